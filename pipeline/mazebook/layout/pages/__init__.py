"""The design of each type of page."""
