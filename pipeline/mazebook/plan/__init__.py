"""From a book to its numbered puzzles: seeds, sizes, difficulty and repeats."""
