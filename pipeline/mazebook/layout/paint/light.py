"""The colours of one page: its outfit's, in the light of its time of day."""

from mazebook.config.model.outfits import Outfit, usual_colours
from mazebook.config.model.theme import Palette
from mazebook.drawing.marks import Colour
from mazebook.layout.paint.brush import lighter, shaded

_NIGHT, _SUNSET, _RAIN = (0.66, 0.7, 0.92), (1.0, 0.92, 0.86), (0.9, 0.94, 0.98)  # Colours are multiplied by these.
_LAMPLIGHT = (1.0, 0.87, 0.45)
_UNLIT = (
    "way",
    "inland",
    "deck",
    "marking",
    "paper",
    "glow",
    "skin",
)  # These keep their colours, so that a pencil shows on a way by night too.


def colours_for(palette: Palette, outfit: Outfit | None, is_indoors: bool = False) -> dict[str, list[Colour]]:
    colours = {name: list(rgbs) for name, rgbs in {**usual_colours(), **(outfit.colours if outfit else {})}.items()}
    if palette.leaves and not (outfit and "leaf" in outfit.colours):
        colours["leaf"] = [palette.leaves, shaded(palette.leaves, 0.08), lighter(palette.leaves, 0.2)]
    light = _NIGHT if palette.is_night else {"sunset": _SUNSET, "rain": _RAIN}.get(palette.weather)
    if light and not is_indoors:
        lit = {name: [_in_light(rgb, light) for rgb in rgbs] for name, rgbs in colours.items()}
        colours = lit | {name: colours[name] for name in _UNLIT if name in colours}
    if palette.is_night:
        colours["glass"] = [(0.42, 0.47, 0.75) if is_indoors else _LAMPLIGHT]
    return colours | {"sky": [palette.sky], "far": [palette.far], "land": [palette.land]}


def _in_light(rgb: Colour, light: Colour) -> Colour:
    """A warm light would only turn snow and water grey, so it leaves cool colours alone."""
    return rgb if light[0] > light[2] and rgb[0] <= rgb[2] else tuple(a * b for a, b in zip(rgb, light))
