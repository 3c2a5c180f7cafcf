"""Lengths are in points."""

INCH = 72.0
MM = INCH / 25.4
