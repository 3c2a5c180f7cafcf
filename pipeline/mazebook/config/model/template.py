"""A template is a page design. It sets a few keys and takes the rest from the one it extends."""

from typing import Annotated, Any

from mazebook.config.model.theme import ArtMode, ThemeName
from mazebook.config.reading.fields import Colour, Cycle, Flag, PerPage, Section, Text, Version, length, number, one_of
from mazebook.config.reading.figures import Icon, font_file
from mazebook.drawing.fonts import BOLD, REGULAR, Font

# Every key may be left out of a file; base.yaml gives them all a value.
INHERITED: Any = None
COVER_DESIGNS = {
    "scene": "the book's theme all round, with its heroes and one of its places",
    "bold": "huge type and one striking maze",
    "gallery": "an illustration or a flowing maze as the art",
    "minimal": "a quiet title and a small maze, on paper white",
    "cards": "a title on a panel, and a fan of mazes from the book",
}
CoverDesign = Annotated[str, one_of("a cover design", COVER_DESIGNS)]


class Fonts(Section):
    regular: Annotated[Font, font_file(REGULAR)] = INHERITED
    bold: Annotated[Font, font_file(BOLD)] = INHERITED
    italic: Annotated[Font | None, font_file(REGULAR, italic=True)] = INHERITED


class Colours(Section):
    text: Colour = INHERITED
    muted: Colour = INHERITED
    accent: Colour = INHERITED
    tint: Colour = INHERITED
    walls: Colour = INHERITED
    route: Colour = INHERITED
    start: Colour = INHERITED
    goal: Colour = INHERITED


class WallStyle(Section):
    weight: Annotated[float, number(0.01, 0.2)] = INHERITED
    thinnest: Annotated[float, length(0.1, 20)] = INHERITED
    thickest: Annotated[float, length(0.1, 40)] = INHERITED
    outline: Annotated[float, number(1, 2)] = INHERITED
    corners: Annotated[str, one_of("a kind of corner", ("round", "square"))] = INHERITED
    hand_drawn: Flag = INHERITED


class RouteStyle(Section):
    style: Annotated[str, one_of("a route style", ("solid", "dashed", "dotted"))] = INHERITED
    weight: Annotated[float, number(0.05, 0.7)] = INHERITED


class Captions(Section):
    number: Annotated[str, one_of("a number style", ("plain", "badge"))] = INHERITED
    place: Annotated[str, one_of("a place for captions", ("above", "below"))] = INHERITED
    level: Flag = INHERITED
    page_references: Flag = INHERITED


class KeyLayout(Section):
    packed: Flag = INHERITED
    dense_corridor: Annotated[float, length(0, 144)] = INHERITED
    per_page: PerPage = INHERITED
    least_corridor: Annotated[float, length(0, 144)] = INHERITED


class CoverStyle(Section):
    design: CoverDesign = INHERITED
    font: Annotated[Font | None, font_file(BOLD)] = INHERITED
    background: Colour = INHERITED
    pattern: Colour = INHERITED
    text: Colour = INHERITED
    accent: Colour = INHERITED
    route: Colour = INHERITED


class Template(Section):
    version: Version = 1
    summary: Text = ""
    extend: Text = "classic"
    fonts: Fonts = INHERITED
    type_size: Annotated[float, length(7, 36)] = INHERITED
    least_type: Annotated[float, length(4, 36)] = INHERITED
    colours: Colours = INHERITED
    walls: WallStyle = INHERITED
    route: RouteStyle = INHERITED
    frame: Annotated[str, one_of("a frame", ("none", "line", "rounded"), {"false": "none"})] = INHERITED
    captions: Captions = INHERITED
    art: ArtMode = INHERITED
    theme: ThemeName = INHERITED
    right_hand_starts: Flag = INHERITED
    facing_pages: Flag = INHERITED
    links: Flag = INHERITED
    name_line: Flag = INHERITED
    start_icon: Cycle[Icon] = INHERITED
    goal_icon: Cycle[Icon] = INHERITED
    margin: Annotated[float, length(0, 720)] = INHERITED
    gutter: Annotated[float, length(0, 144)] = INHERITED
    section_openers: Flag = INHERITED
    running_heads: Flag = INHERITED
    full_page: Flag = INHERITED
    least_corridor: Annotated[float, length(0, 144)] = INHERITED
    answers: KeyLayout = INHERITED
    cover: CoverStyle = INHERITED
