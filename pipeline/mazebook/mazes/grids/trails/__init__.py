"""A maze of trails has winding paths in place of walls, between round *clearings* for its ends and its scenery.

Its cells are *sites*: points about a cell apart. A *way* joins two sites, and is a passage that an algorithm may
choose. No way crowds another or meets one sharply, so any choice of them can be drawn as smooth paths.
"""
