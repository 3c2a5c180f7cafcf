"""The five levels of difficulty, each with its band of effort. docs/difficulty.md says how effort is measured."""

LEVELS = {"beginner": (15, 60), "easy": (60, 150), "medium": (150, 400), "hard": (400, 1000), "expert": (1000, 2500)}


def level_of(effort: float) -> str:
    return next((level for level, (_, limit) in LEVELS.items() if effort < limit), "expert")
