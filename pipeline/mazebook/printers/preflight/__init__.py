"""The preflight finds the faults of a finished PDF. Only the file is read, so any program's PDF can be judged."""
