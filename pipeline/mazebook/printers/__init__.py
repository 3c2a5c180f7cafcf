"""Printers' rules, and the check of a finished file against them."""
