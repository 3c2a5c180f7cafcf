"""An illustrated page has a landscape, the maze dressed for its theme, scenery around it, and a story."""
