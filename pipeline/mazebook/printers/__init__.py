"""This package holds the printers' rules, and checks a finished file against them."""
