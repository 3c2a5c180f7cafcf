"""Changing a config as a careful person would: only the characters that must change."""
