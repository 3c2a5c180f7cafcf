"""Grids whose walls flow. Posts are set along guide lines, and joined into a mesh whose faces are the cells."""
