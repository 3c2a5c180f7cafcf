"""A finished PDF in, findings out. Only the file is read, so any program's PDF can be judged."""
