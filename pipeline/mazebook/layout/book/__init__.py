"""The order of pages, and what is checked of a whole book."""
