"""One maze as marks."""
