"""Puzzles, a template and a printer in; pages as plain data out."""
