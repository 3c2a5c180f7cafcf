"""Each module here makes one kind of activity from a `Brief`. It knows nothing of configs or pages.

Its `candidates` yields puzzles, the most wanted first, and raises a `Refusal` when it has no more.
"""
