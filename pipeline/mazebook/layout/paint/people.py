"""A picture that is only a head gets a body, in one of a few poses. The book's hero may also have gear."""

from typing import TYPE_CHECKING

from mazebook.bundled import bundled_data
from mazebook.config.model.outfits import read_colours, usual_colours
from mazebook.drawing.geometry import Placing, Point
from mazebook.drawing.marks import Mark
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name
from mazebook.layout.art import Art, foot_of, is_alive

if TYPE_CHECKING:
    from mazebook.layout.paint.canvas import Canvas

# These lengths are in radii of the whole figure.
_HEAD, _BODY, _FEET = 0.6, 0.9, 0.98
_NECK = 0.07  # The head reaches so far down over the body.
_BROW = 0.36  # A hat is placed so far above the neck, whatever the hair.
_HAND = 0.61  # A raised hand is so far to the side.
_RIDER, _SEAT = 0.8, 0.02  # One who rides is so much smaller, and has their middle so far down.
_POSES = {
    "stand": ("stand", "stand"),
    "walk": ("walk", "walk"),
    "leap": ("leap", "walk"),
    "wave": ("stand", "wave"),
    "hold": ("stand", "wave"),
}
_WITH_LEGS = ("pony",)  # These trunks are whole bodies.
_COLOURS = ("skin", "shirt", "trim", "trousers", "shoes")


def has_a_body(figure: Figure) -> bool:
    return _body_of(figure) is not None


def feet_of(figure: Figure) -> float:
    """Return how far below its middle the whole figure stands, as a share of its radius."""
    return _FEET if has_a_body(figure) or "rides" in _gear_of(figure) else foot_of(figure)


def whole_figure(
    art: Art, figure: Figure, centre: Point, radius: float, mirrored: bool, pose: str = "stand", quiet: bool = False
) -> list[Mark]:
    """Draw a figure. In the pose "hold", it stands aside so that its raised hand is in the middle."""
    (x, y), gear = centre, _gear_of(figure)
    if pose == "hold" and has_a_body(figure):
        x, mirrored = x - _HAND * radius, False
    elif pose == "walk":
        pose = gear.get("pose", pose)
    if "rides" not in gear:
        return _person(art, figure, (x, y), radius, mirrored, pose, quiet)
    vehicle = _canvas(art, figure, Placing(radius, x, y))
    vehicle.piece(gear["rides"], (0, _FEET), 1, mirrored=mirrored, weight=0.7)
    seat = y + radius * (_SEAT if has_a_body(figure) else -_SEAT)
    return _person(art, figure, (x, seat), _RIDER * radius, mirrored, pose, quiet) + vehicle.marks


def _person(
    art: Art, figure: Figure, centre: Point, radius: float, mirrored: bool, pose: str, quiet: bool
) -> list[Mark]:
    if not (body := _body_of(figure)):
        return art.picture(figure, centre, radius, mirrored, quiet=quiet)
    (x, y), (legs, arms), gear, trunk = centre, _POSES[pose], _gear_of(figure), body.split()[0]
    canvas, neck = _canvas(art, figure, Placing(radius, x, y)), _FEET - _BODY + _NECK
    limbs = [f"legs-{legs}"] * ("rides" not in gear) + [f"arms-{arms}"]
    for name in filter(None, (gear.get("back"), *(() if trunk in _WITH_LEGS else limbs), trunk)):
        canvas.piece(name, (0, _FEET), _BODY, mirrored=mirrored, weight=0 if quiet else 0.7)
    head = 0, neck - _HEAD * foot_of(figure)
    if "behind" in gear:
        canvas.piece(gear["behind"], head, _HEAD, weight=0.7)
    canvas.marks += art.picture(figure, canvas.placing.of(head), _HEAD * radius, mirrored, quiet=quiet)
    if "over" in gear and figure.tints:  # Other heads have ears, or hats of their own.
        canvas.piece(gear["over"], (0, neck - _BROW), _HEAD, mirrored=mirrored, weight=0.7)
    return canvas.marks


def _body_of(figure: Figure) -> str | None:
    body: str | None = bundled_data("places", "bodies").get("photo" if figure.is_a_face else library_name(figure))
    return body


def _gear_of(figure: Figure) -> dict[str, str]:
    """Return the figure's gear. A thing such as a tractor rides in nothing."""
    may_have_any = figure.gear and (has_a_body(figure) or is_alive(figure) or not library_name(figure))
    return dict(bundled_data("places", "gear")[figure.gear]) if may_have_any else {}


def _canvas(art: Art, figure: Figure, placing: Placing) -> "Canvas":
    from mazebook.layout.paint.canvas import Canvas  # A plain book need not load Shapely.

    colours = usual_colours() | read_colours(dict(zip(_COLOURS, (_body_of(figure) or "").split()[1:])))
    return Canvas(art, placing, colours | ({"skin": figure.tints[:1]} if figure.tints else {}))
