"""A print run makes many copies of one book, on this machine or on a cluster."""
