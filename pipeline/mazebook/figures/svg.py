"""The fills and strokes of an SVG as areas, as released mazes read them. It knows no clip, mask or gradient."""

import io
from typing import Any, NamedTuple

import shapely
import shapely.affinity
import svgelements

from mazebook.drawing.areas import Area, filled
from mazebook.drawing.geometry import Stroke, Transform, flatten

Rgb = tuple[float, float, float]
MOST_ELEMENTS = 5_000
MANY_LAYERS = 400  # over this, quicker ways are taken, which give the same area with its corners in another order


class Painting(NamedTuple):
    layers: list[tuple[Area, Rgb]]  # from the bottom up
    to_own_units: Transform  # from those of its viewBox


def painting_of(data: bytes) -> Painting | None:
    """None if it holds live text or a picture, or cannot be read."""
    try:
        root = svgelements.SVG.parse(io.BytesIO(data), reify=False)
        elements = list(root.elements())
        if any(
            isinstance(own, svgelements.Image) or (isinstance(own, svgelements.Text) and own.text) for own in elements
        ):
            return None
        m = svgelements.Matrix(root.viewbox_transform)
        layers = [
            layer
            for element in elements
            for layer in _layers(element, len(elements) > MANY_LAYERS)
            if not layer[0].is_empty
        ]
        return Painting(layers, Transform(m.a, m.b, m.c, m.d, m.e, m.f))
    except Exception:  # the parser has no error class of its own
        return None


def path_contours(path: Any) -> list[Stroke]:
    """From SVG path data, or a parsed path."""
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


def _layers(element: Any, quickly: bool) -> list[tuple[Area, Rgb]]:
    if not isinstance(element, svgelements.Shape) or element.values.get("visibility") == "hidden":
        return []
    if float(element.values.get("opacity", 1)) < 0.1:
        return []
    # Strokes are widened before the transform, which may stretch them.
    own = svgelements.Path(list(element.segments(transformed=False)))
    contours = path_contours(own)
    layers = []
    if _shows(element.fill):
        ring = shapely.polygons(contours[0]) if quickly and len(contours) == 1 and len(contours[0]) > 3 else None
        is_even_odd = element.values.get("fill-rule") == "evenodd"
        layers.append((ring if ring and ring.is_valid else filled(contours, is_even_odd), element.fill))
    if _shows(element.stroke) and element.stroke_width:
        lines = shapely.MultiLineString([flatten(contour) for contour in contours if len(contour) > 1])
        layers.append((lines.buffer(element.stroke_width / 2), element.stroke))
    m = element.transform
    return [
        (
            shapely.make_valid(shapely.affinity.affine_transform(area, [m.a, m.c, m.b, m.d, m.e, m.f])),
            (paint.red / 255, paint.green / 255, paint.blue / 255),
        )
        for area, paint in layers
    ]


def _shows(paint: Any) -> bool:
    return paint is not None and paint.value is not None and paint.alpha > 25
