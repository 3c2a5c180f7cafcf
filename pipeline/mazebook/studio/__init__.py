"""The studio is a local web page on which a book is made. The config file stays the only record of the book."""
