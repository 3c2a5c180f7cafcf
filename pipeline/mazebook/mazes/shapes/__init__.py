"""Figures as outlines, and grids cut to them."""
