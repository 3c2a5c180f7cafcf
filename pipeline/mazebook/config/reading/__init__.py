"""This package reads files into plain values with their lines, and parses those values."""
