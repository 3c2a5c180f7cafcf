"""Each module here draws one kind of activity, and its key."""
