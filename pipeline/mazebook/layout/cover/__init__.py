"""This package draws the wrap-around cover."""
