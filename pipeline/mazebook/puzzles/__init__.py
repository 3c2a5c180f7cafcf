"""Puzzles as plain data: what can be asked for, and what has been made. Nothing here chooses or draws anything."""
