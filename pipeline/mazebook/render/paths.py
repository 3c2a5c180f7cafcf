"""This module writes geometry as text. Workers do this for large books, so it imports little."""

from collections.abc import Iterable

from mazebook.drawing.geometry import Stroke, is_closed

# The numbers of a curve or of a long outline seldom come twice, so they are not cached.
_LINE, _CURVE = "%.3f %.3f l", "%.3f " * 6 + "c"
_LONG = 12


def short(number: float, places: int = 3) -> str:
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


class _NumberTexts(dict[float, str]):
    """This caches the text of each number, since a maze has thousands of coordinates but few different ones."""

    def __missing__(self, number: float) -> str:
        self[number] = text = short(number)
        return text


def operators(strokes: Iterable[Stroke]) -> str:
    """Return the strokes as PDF's path operators m, l, c and h."""
    n = _NumberTexts()
    parts = []
    for stroke in strokes:
        first, last = stroke[0], stroke[-1]
        if len(stroke) == 2 == len(last):
            parts.append(f"{n[first[0]]} {n[first[1]]} m {n[last[0]]} {n[last[1]]} l")
            continue
        parts.append(f"{n[first[0]]} {n[first[1]]} m")
        closed = is_closed(stroke)
        if closed and len(stroke) > _LONG:
            parts += [(_LINE if len(step) == 2 else _CURVE) % step for step in stroke[1:]]
        else:
            parts += [f"{n[step[0]]} {n[step[1]]} l" if len(step) == 2 else _CURVE % step for step in stroke[1:]]
        if closed:
            parts.append("h")
    return " ".join(parts)
