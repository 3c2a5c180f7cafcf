"""Finding mazes whose effort rises through a batch."""
