"""The studio: a local page on which a book is made. The config file stays the only truth."""
