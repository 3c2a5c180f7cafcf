"""A user's SVG file as coloured areas. Only its own bytes are read: no link in it is followed."""

import io
from functools import cache
from typing import Any
from xml.etree import ElementTree

import shapely
import shapely.affinity
import svgelements

from mazebook.drawing.areas import Area, filled
from mazebook.drawing.geometry import Stroke, flatten
from mazebook.errors import Refusal

Rgb = tuple[float, float, float]
_MOST_ELEMENTS = 5_000
_REMEDY = "Save it as a PNG, or as a plain SVG of filled paths."


def painted_areas(data: bytes) -> list[tuple[Area, Rgb]]:
    """Fills and strokes, from the bottom up."""
    try:
        _refuse_bombs(ElementTree.fromstring(data))
        elements = list(svgelements.SVG.parse(io.BytesIO(data), reify=False).elements())
        return [layer for element in elements for layer in _layers(element) if not layer[0].is_empty]
    except Refusal:
        raise
    except Exception as error:  # the parser has no error class of its own
        raise Refusal(f"it is not an SVG file that can be read ({error}). {_REMEDY}") from None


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
            contours[-1] += [
                (float(p[0]), float(p[1])) for p in map(segment.point, (i / pieces for i in range(1, pieces + 1)))
            ]
    return contours


def _layers(element: Any) -> list[tuple[Area, Rgb]]:
    if isinstance(element, svgelements.Image) or (isinstance(element, svgelements.Text) and element.text):
        raise Refusal(f"it holds live text or an embedded picture. {_REMEDY}")
    if not isinstance(element, svgelements.Shape) or element.values.get("visibility") == "hidden":
        return []
    if float(element.values.get("opacity", 1)) < 0.1:
        return []
    # Strokes are widened before the transform, which may stretch them.
    own = svgelements.Path(list(element.segments(transformed=False)))
    contours = path_contours(own)
    layers = []
    if _shows(element.fill):
        layers.append((filled(contours, element.values.get("fill-rule") == "evenodd"), element.fill))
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


def _refuse_bombs(root: ElementTree.Element) -> None:
    """A few nested <use> elements can stand for billions of shapes."""
    by_id = {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}

    @cache
    def count(element: ElementTree.Element) -> int:
        used = [by_id[link] for key, link in element.items() if key.endswith("href") and link in by_id]
        return 1 + sum(map(count, [*element, *used]))

    if count(root) > _MOST_ELEMENTS:
        raise Refusal(f"it has more than {_MOST_ELEMENTS:,} elements. {_REMEDY}")
