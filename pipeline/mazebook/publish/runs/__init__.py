"""Print runs: many copies of one book, on this machine or a cluster."""
