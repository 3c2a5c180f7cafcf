"""A picture that is only a head gets a body, in one of a few poses. Any other is drawn as it is."""

from mazebook.bundled import bundled_data
from mazebook.config.model.outfits import read_colours, usual_colours
from mazebook.drawing.geometry import Placing, Point
from mazebook.drawing.marks import Mark
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name
from mazebook.layout.art import Art, foot_of

# These lengths are in radii of the whole figure.
_HEAD, _BODY, _FEET = 0.6, 0.9, 0.98
_NECK = 0.07  # The head reaches so far down over the body.
_HAND = 0.61  # A raised hand is so far to the side.
_POSES = {"stand": ("stand", "stand"), "walk": ("walk", "walk"), "wave": ("stand", "wave"), "hold": ("stand", "wave")}
_WITH_LEGS = ("pony",)  # These trunks are whole bodies.
_COLOURS = ("skin", "shirt", "trim", "trousers", "shoes")


def has_a_body(figure: Figure) -> bool:
    return library_name(figure) in bundled_data("places", "bodies")


def feet_of(figure: Figure) -> float:
    """Return how far below its middle the whole figure stands, as a share of its radius."""
    return _FEET if has_a_body(figure) else foot_of(figure)


def whole_figure(
    art: Art, figure: Figure, centre: Point, radius: float, mirrored: bool, pose: str = "stand", quiet: bool = False
) -> list[Mark]:
    """Draw a figure. In the pose "hold", it stands aside so that its raised hand is in the middle."""
    if not has_a_body(figure):
        return art.picture(figure, centre, radius, mirrored, quiet=quiet)
    from mazebook.layout.paint.canvas import Canvas  # A plain book need not load Shapely.

    trunk, *codes = bundled_data("places", "bodies")[library_name(figure)].split()
    (x, y), (legs, arms) = centre, _POSES[pose]
    x, mirrored = (x - _HAND * radius, False) if pose == "hold" else (x, mirrored)
    canvas = Canvas(art, Placing(radius, x, y), usual_colours() | read_colours(dict(zip(_COLOURS, codes))))
    for name in (trunk,) if trunk in _WITH_LEGS else (f"legs-{legs}", f"arms-{arms}", trunk):
        canvas.piece(name, (0, _FEET), _BODY, mirrored=mirrored, weight=0 if quiet else 0.7)
    head = x, y + radius * (_FEET - _BODY + _NECK - _HEAD * foot_of(figure))
    return canvas.marks + art.picture(figure, head, _HEAD * radius, mirrored, quiet=quiet)
