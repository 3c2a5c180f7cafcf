"""Compositions for a cover."""
