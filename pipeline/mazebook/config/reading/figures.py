"""These parsers read the values that name a file or a picture: images, shapes, icons and fonts."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from mazebook.bundled import bundled_names
from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder, Parsed, suggesting
from mazebook.config.reading.spellings import FLAG, TEXT, any_case, words_schema
from mazebook.drawing.fonts import Font
from mazebook.errors import Advice, Refusal, Remedy
from mazebook.figures.figure import HERO, TAKES, UPRIGHT, Figure, built_in_shapes
from mazebook.figures.library import as_svg, entries, library_name, name_in_library
from mazebook.figures.line_art import is_emoji
from mazebook.figures.raster import read_header
from mazebook.files import MEGABYTE
from mazebook.puzzles.catalogue import GRIDS
from mazebook.text import one_line, quoted

_MOST_SVG_MEGABYTES = 10
_SEE_ART = 'see "mazebook list art"'
_SHAPE_SPELLINGS = {"aeroplane": "airplane", "plane": "airplane", "boat": "sailboat", "trex": "t-rex"}


def image_file(value: Any, folder: Folder) -> Figure:
    path = folder.find(value)
    if not path.suffix and (name := name_in_library(values.word(value))):
        return Figure("image", name, as_svg(name))
    if not path.suffix and not path.is_file():
        finding = f"{quoted(value)} is not a picture of the library, or a file's whole name."
        raise Refusal(Advice(one_line(f"{finding} {values.nearest(values.word(value), entries())}"), hint=_SEE_ART))
    found = Figure("image", folder.name_of(path), folder.files.read(path, 200))
    try:
        if not found.is_svg:
            read_header(found.data)
        elif len(found.data) > _MOST_SVG_MEGABYTES * MEGABYTE:
            raise ValueError(f"it is over the limit of {_MOST_SVG_MEGABYTES} MB for an SVG. Save it as a PNG.")
    except ValueError as refusal:
        raise ValueError(f"{found}: {refusal}") from None
    return found


def figure(value: Any, folder: Folder) -> Figure | None:
    if isinstance(value, dict) and {*value} & {"image", "take"}:
        if {*value} - {"take"} != {"image"}:
            remedy = "Add take: dark, light or all to choose its part."
            raise ValueError(f'an image is written as {{image: "cat.png"}}. {remedy}')
        take = values.choice("a part of an image", TAKES)(value["take"]) if value.get("take") else "auto"
        return replace(image_file(value["image"], folder), take=take)
    if isinstance(value, dict):
        if {*value} - {"wrap"} != {"text"} or not 0 < len(letters := values.text(value["text"])) <= 100:
            remedy = "Add wrap: true to fill a page."
            raise ValueError(f'a word is written as {{text: "ANNA"}}, with 1 to 100 characters. {remedy}')
        wraps = values.flag(value.get("wrap") or "false")
        return Figure("text", letters, wrap=UPRIGHT * wraps, may_wrap=not value.get("wrap"))
    typed, name = values.text(value), values.word(value)
    name = _SHAPE_SPELLINGS.get(name, name)
    if name in ("none", "false"):
        return None
    if name in built_in_shapes():
        return Figure("name", name)
    if Path(typed).suffix:
        return replace(image_file(typed, folder), take="auto")
    if not typed.isascii():
        from mazebook.figures.glyphs import plain_emoji

        if emoji := plain_emoji(typed):
            return Figure("emoji", emoji)
    finding = f"{quoted(typed)} is not a built-in shape, an emoji of the font, or an image."
    if "," in typed:
        raise ValueError(f"{finding} Write a list in brackets: [{typed[:60]}].")
    if name in GRIDS:
        raise Refusal(Advice(finding, [Remedy({"grid": name}, "for this kind of cell, write")]))
    hint = f"For letters, write {{text: {quoted(typed)}}}"
    if guess := values.did_you_mean(name, built_in_shapes()):
        raise Refusal(Advice(f"{finding} {guess}", hint=hint))
    raise Refusal(Advice(finding, hint=f'see "mazebook list shapes", or paste an emoji. {hint}'))


def icon(value: Any, folder: Folder) -> Figure | None:
    """Read whatever can be a shape, or else a picture of the art library, or the word for the book's hero."""
    if isinstance(value, str) and values.word(value) == HERO.value:
        return HERO
    if isinstance(value, dict) and {*value} == {"image"} and (name := name_in_library(values.word(value["image"]))):
        return Figure("art", name)
    try:
        return figure(value, folder)
    except ValueError:
        if not isinstance(value, str) or Path(value).suffix or "," in value:
            raise
    if name := name_in_library(values.word(value)):
        return Figure("art", name)
    guess = values.nearest(values.word(value), {*entries(), *built_in_shapes()})
    finding = f"{quoted(value)} is not a picture, an emoji of the font, or an image."
    raise Refusal(Advice(one_line(f"{finding} {guess}"), hint=_SEE_ART))


def actor(value: Any, folder: Folder) -> Figure:
    if not (found := icon(value, folder)):
        raise ValueError("a picture is needed here. Name one, or remove this entry.")
    return found


def picture(value: Any, folder: Folder) -> Figure:
    if (found := actor(value, folder)) == HERO:
        raise ValueError("the hero cannot stand here. Name a picture, or your own image.")
    return found


def illustration(value: Any, folder: Folder) -> Figure | None:
    """Read a coloured picture. One of the library comes before a shape of the same name."""
    if isinstance(value, dict) and "take" in value:
        raise ValueError("an illustration keeps the whole picture. Remove take, or use the image as a shape.")
    if isinstance(value, dict) and "image" in value:
        return replace(picture(value, folder), take="")
    if isinstance(value, dict):
        raise ValueError('letters have no colours to keep. Write shape: {text: "ANNA"}.')
    if name := name_in_library(values.word(value)):
        return Figure("art", name)
    found = icon(value, folder) and picture(value, folder)
    if found and (name := library_name(found)):
        return Figure("art", name)
    if found and found.kind == "name" and not is_emoji(found):
        raise Refusal(Advice(f"{found} is a plain outline.", [Remedy({"shape": found.value}, "write")], _SEE_ART))
    return found and replace(found, take="")


def background(value: Any, folder: Folder) -> Figure | None:
    return None if values.word(value) in ("none", "false") else image_file(value, folder)


def _font(value: Any, folder: Folder, weight: int, italic: bool) -> Font:
    keys = value if isinstance(value, dict) else {"file": value}
    if {*keys} - {"weight", "face"} != {"file"}:
        examples = '{file: "font.ttf", weight: 600}, or {file: "fonts.ttc", face: "Name"}'
        raise ValueError(f"write the file's name, or {examples}.")
    path = folder.find(keys["file"])
    if not path.suffix:
        return Font(values.choice("a bundled font or a font file", bundled_names("fonts", ".ttf"))(keys["file"]))
    from mazebook.drawing.font_files import open_font

    weight = values.whole(1, 1000)(keys["weight"]) if keys.get("weight") else weight
    data = folder.files.read(path, 100)
    try:
        return open_font(path.name, data, weight, italic, values.text(keys.get("face") or ""))
    except Refusal as refusal:
        raise ValueError(f"{quoted(keys['file'])}: {refusal}") from None


def font_file(weight: int, italic: bool = False) -> Parsed:
    return Parsed(partial(_font, weight=weight, italic=italic), {"type": ["string", "object"]}, needs_folder=True)


def _one_of(parse: Callable[..., Figure | None], names: Callable[[], Collection[str]]) -> Parsed:
    """Return a field for which editors suggest these names, or the keys of a text or an image."""
    keys = {"text": TEXT, "wrap": FLAG, "image": TEXT, "take": words_schema(TAKES)}
    with_keys = {"type": "object", "properties": keys, "propertyNames": {"pattern": any_case(keys)}}
    return Parsed(parse, lambda: {"anyOf": [suggesting(names()), with_keys]}, needs_folder=True)


AnyFigure = Annotated[Figure | None, _one_of(figure, built_in_shapes)]
Icon = Annotated[Figure | None, _one_of(icon, lambda: sorted({*entries(), *built_in_shapes()}))]
ColouredPicture = Annotated[Figure | None, _one_of(illustration, lambda: sorted(entries()))]
ImageFile = Annotated[Figure | None, Parsed(image_file, {"type": "string"}, needs_folder=True)]
NeededIcon = Annotated[Figure, Parsed(picture, TEXT, needs_folder=True)]
Actor = Annotated[Figure, Parsed(actor, TEXT, needs_folder=True)]
Background = Annotated[Figure | None, Parsed(background, {"type": ["string", "boolean"]}, needs_folder=True)]
