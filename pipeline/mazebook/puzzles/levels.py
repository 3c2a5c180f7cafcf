"""The five levels of difficulty, each with its band of effort. docs/difficulty.md says how effort is measured."""

import math

LEVELS = {"beginner": (15, 60), "easy": (60, 150), "medium": (150, 400), "hard": (400, 1000), "expert": (1000, 2500)}


def level_of(effort: float) -> str:
    return next((level for level, (_, limit) in LEVELS.items() if effort < limit), "expert")


def grade_of(effort: float) -> float:
    """Return an effort on a scale that rises by one through each level, from 0 to 5."""
    shares = (math.log(max(effort, low) / low) / math.log(high / low) for low, high in LEVELS.values())
    return math.fsum(min(share, 1) for share in shares)
