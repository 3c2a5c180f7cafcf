"""The fills and strokes of a drawing in tools/drawings, each as an area. They use no clip, mask or gradient."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapely
import shapely.affinity
import svgelements

from mazebook.drawing.areas import Area, filled
from mazebook.drawing.geometry import flatten
from mazebook.figures.svg_path import path_contours
from tools.colour_glyphs import Layer


def drawn_layers(path: Path) -> Iterator[Layer]:
    """Yield the layers from the bottom up."""
    for element in svgelements.SVG.parse(str(path), reify=False).elements():
        if isinstance(element, svgelements.Shape):
            m = element.transform
            for area, paint in _painted_areas(element):
                placed = shapely.make_valid(shapely.affinity.affine_transform(area, [m.a, m.c, m.b, m.d, m.e, m.f]))
                if not placed.is_empty:
                    yield Layer(placed, (paint.red / 255, paint.green / 255, paint.blue / 255))


def _painted_areas(element: Any) -> Iterator[tuple[Area, Any]]:
    # Strokes are widened before the transform, which may stretch them.
    contours = path_contours(svgelements.Path(list(element.segments(transformed=False))))
    if element.fill.value is not None:
        yield filled(contours, element.values.get("fill-rule") == "evenodd"), element.fill
    if element.stroke.value is not None:
        lines = shapely.MultiLineString([flatten(contour) for contour in contours if len(contour) > 1])
        yield lines.buffer(element.stroke_width / 2), element.stroke
