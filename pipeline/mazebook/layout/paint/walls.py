"""Walls that have height. A wall's top is painted over its face, and the two straddle its middle line.

So a wall hides nothing: the floor between two is all in sight, and its middle is the middle of the way.
"""

import shapely

from mazebook.config.model.outfits import Outfit
from mazebook.drawing.areas import Area, contours_of
from mazebook.drawing.geometry import Stroke
from mazebook.drawing.marks import WHITE, Colour, Shape
from mazebook.layout.paint.canvas import Canvas
from mazebook.layout.paint.regions import grown, scattered, shifted, spaced_along, swept, widened
from mazebook.rng import Rng

_LEAST_DETAIL, _LEAST_DETAIL_IN_LINES = 4, 10  # A top of fewer points than this has no pattern.


def paint_walls(canvas: Canvas, outfit: Outfit, plan: Area, thickness: float, floor: Area, rng: Rng) -> None:
    """Paint walls that stand on this `plan`, and their shadow on the floor."""
    height, is_leafy = 0.62 * thickness, outfit.one("edge") == "leafy"
    puff = 0.4 * thickness if is_leafy else 0
    top = shifted(grown(plan, -0.75 * puff), 0, -height / 2).simplify(0.004)
    whole = swept(top, height, 4).simplify(0.004)
    canvas.tone(shifted(whole, 0.35 * thickness, 0.3 * thickness) & floor, "way-")
    for area in (whole, top) if puff else (whole,):
        _block(canvas, area, canvas.dark("face"), puff, canvas.bold)
    _block(canvas, whole, canvas.tint_of(0.68) or _ink(canvas, "face"), puff)
    points = canvas.placing.scale * thickness
    has_detail = points >= (_LEAST_DETAIL_IN_LINES if canvas.in_lines else _LEAST_DETAIL)
    if has_detail and (apart := float(outfit.one("joints") or 0)):
        face = whole - top
        feet = spaced_along(whole.boundary & grown(face, 0.001), apart * thickness)
        with canvas.inside(face):
            joints: list[Stroke] = [[(x, y), (x, y - height)] for x, y in feet]
            canvas.lines(joints, "face--")
    if canvas.in_lines:
        _block(canvas, top, canvas.dark("face"), puff, canvas.fine)
    _block(canvas, top, canvas.tint_of(0.88) or _ink(canvas, "top"), puff)
    if has_detail and (sprigs := outfit.all("sprigs")):
        spacing = thickness * float(outfit.one("apart")) * (1.5 if canvas.in_lines else 1)
        inner = grown(top, 0.75 * puff - 0.32 * thickness)
        along_edges = spaced_along(inner.boundary, 2.2 * spacing)
        with canvas.inside(grown(top, 0.55 * puff)):  # A sprig over the edge would make a gap in it.
            for point in (*along_edges, *scattered(grown(inner, -0.6 * thickness), spacing, rng)):
                size = thickness * (1.05 + 0.3 * rng.random())
                canvas.piece(rng.choice(sprigs), point, size, rng.below(5), rng.random() < 0.5)


def _ink(canvas: Canvas, colour: str) -> Colour:
    return WHITE if canvas.in_lines else canvas.art.colour(canvas.rgb(colour))


def _block(canvas: Canvas, area: Area, ink: Colour, puff: float, edge: float = 0) -> None:
    """Paint an area, grown by an `edge` of so many points. With a `puff`, discs of that radius make it leafy."""
    outline, reach, line = contours_of(area), puff * canvas.placing.scale, canvas.art.style.line
    canvas.marks.append(Shape(outline, canvas.placing, ink, ink if edge else None, line(2 * edge)))
    if puff:
        canvas.marks.append(
            Shape(outline, canvas.placing, None, ink, line(2 * (reach + edge)), dash=(0.001, 1.55 * reach))
        )


def plan_of(strokes: list[Stroke], thickness: float, outfit: Outfit) -> Area:
    """Return the plan of walls that have these middle lines."""
    return shapely.make_valid(widened(strokes, thickness, "round" if outfit.one("edge") == "leafy" else "square"))
