"""Users' text, as it is compared and shown in messages."""

from itertools import groupby
from typing import Any


def one_line(value: str) -> str:
    return " ".join(value.split())


def quoted(value: Any) -> str:
    shown = one_line(str(value))
    return f'"{shown[:60]}…"' if len(shown) > 60 else f'"{shown}"'


def spans(numbers: list[int]) -> str:
    """1, 2, 3, 7 as "1-3, 7"."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
