"""This module turns SVG path data, or a parsed path, into contours of straight lines, for the built-in shapes."""

from typing import Any

import svgelements

from mazebook.drawing.geometry import Stroke


def path_contours(path: Any) -> list[Stroke]:
    contours: list[Stroke] = []
    for segment in svgelements.Path(path).segments():
        if isinstance(segment, svgelements.Move):
            contours.append([(segment.end.x, segment.end.y)])
        elif isinstance(segment, svgelements.Linear):
            contours[-1].append((segment.end.x, segment.end.y))
        else:
            pieces = 96 if isinstance(segment, svgelements.Arc) else 24
            contours[-1] += map(tuple, segment.npoint([i / pieces for i in range(1, pieces + 1)]).tolist())
    return contours
