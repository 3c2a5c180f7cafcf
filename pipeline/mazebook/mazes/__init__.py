"""Grids, algorithms, ends, solvers and effort. Nothing here knows of pages."""
