"""This module traces the borders between labelled pixels along the pixels' edges, and smooths them by averaging."""

from typing import NamedTuple

import numpy as np

from mazebook.drawing.masks import Labels, Points

_HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Border(NamedTuple):
    """A border runs from one meeting of three labels to the next, or round a loop to its first point again."""

    points: Points
    left: int
    right: int  # The higher label is on the right, so that an outline runs clockwise.
    is_loop: bool


def borders_of(labels: Labels, passes: int) -> list[Border]:
    """Return the borders, in pixels, smoothed over about √(passes / 2) of them. No label may touch the array's edge."""
    steps: dict[tuple[int, int], list[tuple[int, int, int]]] = {}  # Each is (heading, left, right).
    meeting: dict[tuple[int, int], int] = {}
    for axis, (before, after) in enumerate(((labels[:-1], labels[1:]), (labels[:, 1:], labels[:, :-1]))):
        rows, columns = np.nonzero(before != after)
        found = (values.tolist() for values in (columns, rows, before[rows, columns], after[rows, columns]))
        for x, y, left, right in zip(*found):
            first, last = (x + axis, y + 1 - axis), (x + 1, y + 1)
            corner, step = (first, (axis, left, right)) if left < right else (last, (axis + 2, right, left))
            steps.setdefault(corner, []).append(step)
            for end in (first, last):
                meeting[end] = meeting.get(end, 0) + 1

    borders = []
    for start in sorted(steps, key=lambda corner: (meeting[corner] == 2, corner)):
        while steps[start]:
            line = [start]
            while len(line) == 1 or (meeting[line[-1]] == 2 and line[-1] != start):
                heading, left, right = steps[line[-1]].pop()
                line.append((line[-1][0] + _HEADINGS[heading][0], line[-1][1] + _HEADINGS[heading][1]))
            is_loop = meeting[start] == 2
            borders.append(Border(smoothed_line(np.array(line, float), passes, is_loop), left, right, is_loop))
    return borders


def smoothed_line(line: Points, passes: int, is_loop: bool) -> Points:
    """Return the line with each point averaged with its neighbours up to `passes` times. Open ends stay put."""
    line = line.copy()
    for _ in range(min(passes, len(line) ** 2 // 150)):  # More passes would shrink a small loop away.
        seam = (line[-2] + 2 * line[0] + line[1]) / 4
        line[1:-1] = (line[:-2] + 2 * line[1:-1] + line[2:]) / 4
        if is_loop:
            line[0] = line[-1] = seam
    return line


def lengths_of(vectors: Points) -> Points:
    """Return each vector's length by a square root, which unlike `hypot` is rounded alike on every platform."""
    return np.asarray(np.sqrt(vectors[..., 0] * vectors[..., 0] + vectors[..., 1] * vectors[..., 1]))


def resampled(line: Points, step: float) -> Points:
    """Return the line with the same ends, and points at even steps of about `step`."""
    walked = np.concatenate([[0], lengths_of(np.diff(line, axis=0)).cumsum()])
    count = max(2, round(walked[-1] / step))
    wanted = np.arange(count) * (walked[-1] / count)
    before = np.searchsorted(walked, wanted, "right") - 1
    share = (wanted - walked[before]) / (walked[before + 1] - walked[before])
    return np.concatenate([line[before] + (line[before + 1] - line[before]) * share[:, None], line[-1:]])
