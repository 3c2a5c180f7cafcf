"""A theme holds the scenery, cast, stories and colours of illustrated pages."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import model_validator

from mazebook.bundled import bundled_names
from mazebook.config.model.outfits import outfit_names
from mazebook.config.reading import values
from mazebook.config.reading.fields import (
    Colour,
    Cycle,
    Flag,
    Line,
    Many,
    Parsed,
    Section,
    Text,
    Version,
    key,
    number,
    one_of,
    suggesting,
)
from mazebook.config.reading.figures import Background, Icon, NeededIcon, font_file
from mazebook.config.reading.spellings import words_schema
from mazebook.drawing.fonts import BOLD, Font
from mazebook.drawing.ink import lightness
from mazebook.figures.figure import Figure

GROUNDS = ("hills", "fields", "woods", "jungle", "mountains", "town", "night", "sea", "space", "craters", "paper")
TEXTURES = ("grass", "pebbles", "snow", "bubbles", "stars", "none")
PATHS = ("track", "road", "river", "rails", "tunnel", "stones", "ice", "current", "beam")
WALLS = ("hedge", "fence", "ice", "stone", "coral", "glow")
WEATHERS = ("fair", "sun", "sunset", "rainbow", "rain", "snow", "underwater")
SKIES = ("day", "night", "rain")
ART_MODES = ("colour", "grey", "line", "plain")

_LINE_SPELLINGS = ("lines", "line-art", "outline", "outlines", "colouring", "coloring", "black-and-white")
_ART_SPELLINGS = {"color": "colour", "gray": "grey", **dict.fromkeys(_LINE_SPELLINGS, "line")}

PathName = Annotated[str, one_of("a kind of path", PATHS)]
ArtMode = Annotated[str, one_of("a way to print pictures", ART_MODES, _ART_SPELLINGS)]
ThemeName = Annotated[str, Parsed(values.text, lambda: suggesting([*built_in_themes(), "none"]))]


def built_in_themes() -> list[str]:
    return [name for name in bundled_names("themes") if name != "base"]


def _all_outfits() -> list[str]:
    return list(dict.fromkeys(name for place in Outfits.model_fields for name in outfit_names(place)))


def _any_outfit(name: Any) -> str:
    return values.choice("an outfit", _all_outfits(), {})(name)


class WordsAndCast(Section):
    title: Line = key("", "The headline.")
    text: Line = key("", "One sentence under it.")
    start: Icon = key(None, "The hero: a picture's name, an emoji or an image.")
    goal: Icon = key(None, "What the hero is looking for.")


class Story(WordsAndCast):
    path: PathName = key("", "The kind of path, on trails (the theme's, in turn).")
    sky: Annotated[str, one_of("a sky", SKIES)] = key("", "day, night or rain, if its words need one (any).")
    outfit: Annotated[str, Parsed(_any_outfit, lambda: words_schema(_all_outfits()))] = key(
        "", "What its place is made of, such as lava or tree-house (the theme's, in turn)."
    )
    question: Flag = key(False, 'true closes it with a line such as "Can the duck find the way?" (false).')


class Palette(Section):
    ground: Annotated[str, one_of("a ground", GROUNDS, {"sea-bed": "sea"})] = "hills"
    texture: Annotated[str, one_of("a texture", TEXTURES, {"false": "none"})] = "grass"
    sky: Colour = (0.8, 0.92, 0.98)
    far: Colour = (0.55, 0.8, 0.45)
    land: Colour = (0.72, 0.88, 0.55)
    accent: Colour = (0.82, 0.27, 0.18)
    weather: Annotated[str, one_of("a kind of weather", WEATHERS)] = "fair"
    leaves: Colour = ()  # type: ignore[assignment]

    @property
    def is_night(self) -> bool:
        return lightness(self.sky) < 0.5 and self.ground not in ("space", "craters", "sea")

    @property
    def sort_of_sky(self) -> str:
        is_dark = self.is_night or self.ground == "space" or (self.ground == "sea" and lightness(self.sky) < 0.5)
        return "night" if is_dark else "rain" if self.weather == "rain" else "day"


class Prop(Section):
    picture: NeededIcon
    size: Annotated[float, number(0.1, 1.5)] = 0.5  # This is a share of the hero's size.
    floats: Flag = False  # What floats, as a planet does, is left out where there is land.

    @model_validator(mode="before")
    @classmethod
    def _picture_alone(cls, data: Any) -> Any:
        return {"picture": data} if isinstance(data, str) else data


class Task(Section):
    picture: NeededIcon
    text: Line
    also_in: Many[NeededIcon] = ()  # These pictures would spoil the count.


class Lettering(Section):
    font: Annotated[Font, font_file(BOLD)] = Font("baloo")
    colours: Cycle[Colour] = ((1.0, 0.84, 0.16),)  # Each letter takes the next.
    edge: Colour = (0.45, 0.1, 0.1)
    bounce: Flag = False


def _outfit_of(place: str) -> Parsed:
    """Outfits are looked up only when one is read, so that a plain book loads none."""
    return Parsed(
        lambda name: values.choice(f"an outfit for {place}", outfit_names(place), {})(name),
        lambda: words_schema(outfit_names(place)),
    )


class Outfits(Section):
    ramparts: Cycle[Annotated[str, _outfit_of("ramparts")]] = ()
    streets: Cycle[Annotated[str, _outfit_of("streets")]] = ()
    rooms: Cycle[Annotated[str, _outfit_of("rooms")]] = ()
    hedges: Cycle[Annotated[str, _outfit_of("hedges")]] = ()
    islands: Cycle[Annotated[str, _outfit_of("islands")]] = ()
    tangle: Cycle[Annotated[str, _outfit_of("tangle")]] = ()
    trails: Cycle[Annotated[str, _outfit_of("trails")]] = ()


class Theme(Section):
    """Every key may be left out of a file; themes/base.yaml gives them all a value."""

    version: Version = 1
    summary: Text = ""
    extend: Text = "base"
    palettes: Cycle[Palette] = ()
    paths: Cycle[PathName] = ()
    walls: Cycle[Annotated[str, one_of("a kind of wall", WALLS)]] = ()
    places: Outfits = Outfits.model_construct()
    landmarks: Many[Prop] = ()
    props: Many[Prop] = ()
    plants: Many[Prop] = ()
    horizon: Many[Prop] = ()
    sky: Many[Prop] = ()
    tasks: Many[Task] = ()
    stories: Many[Story] = ()
    collect: Cycle[NeededIcon] = ()
    avoid: Cycle[NeededIcon] = ()
    background: Background = None
    lettering: Cycle[Lettering] = (Lettering.model_construct(),)

    def pictures(self) -> Iterator[Figure]:
        for props in (self.landmarks, self.props, self.plants, self.horizon, self.sky, self.tasks):
            yield from (prop.picture for prop in props)
        yield from (*self.collect, *self.avoid)
        yield from (figure for story in self.stories for figure in (story.start, story.goal) if figure)
