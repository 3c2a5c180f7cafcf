"""This package holds the design of each type of page."""
