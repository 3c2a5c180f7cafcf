"""Illustrated pages: a ground, the maze dressed for its theme, scenery around it, and a story."""
