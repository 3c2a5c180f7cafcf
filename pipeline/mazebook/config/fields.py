"""The parts that the config and template models are built from, and their errors as plain sentences."""

import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from mazebook.bundled import bundled_names
from mazebook.config import values
from mazebook.config.files import Files
from mazebook.config.source import Loc, Source
from mazebook.drawing.fonts import Font
from mazebook.figures.figure import Figure, built_in_shapes
from mazebook.figures.raster import read_header
from mazebook.mazes.grids import GRIDS
from mazebook.text import quoted

_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_HINTS = {
    ("Batch", "title"): 'A batch\'s heading is its "name".',
    ("PageSetup", "orientation"): 'Write it in the size: "a4 landscape".',
}
_SHAPE_SPELLINGS = {"aeroplane": "airplane", "plane": "airplane", "boat": "sailboat", "trex": "t-rex"}


@dataclass(frozen=True)
class Folder:
    """Where a file's relative paths begin."""

    path: Path
    files: Files

    def find(self, typed: Any) -> Path:
        return self.path / values.text(typed).replace("\\", "/")  # so that a Windows config works anywhere


@dataclass(frozen=True, eq=False)
class Parsed:
    """Marks a field as read by one of our parsers, and says what editors should offer for it."""

    parse: Callable[..., Any]
    schema: Mapping[str, Any]
    needs_folder: bool = False

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._validate)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return dict(self.schema)

    def _validate(self, value: Any, info: ValidationInfo) -> Any:
        return self.parse(value, info.context) if self.needs_folder else self.parse(value)


class _OneOrMany:
    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(listed, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        many = handler(schema)
        return {"anyOf": [many["items"], many]}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _not_empty(value: Any) -> Any:
    if value == []:
        raise ValueError("the list is empty. Put something in it, or remove the line.")
    return value


def one_of(what: str, names: Collection[str], spellings: Mapping[str, str] = {}) -> Parsed:
    return Parsed(values.choice(what, names, spellings), {"enum": list(names)})


def whole(least: int, most: int) -> Parsed:
    return Parsed(values.whole(least, most), {"type": "integer", "minimum": least, "maximum": most})


def number(least: float, most: float) -> Parsed:
    return Parsed(values.number(least, most), {"type": "number", "minimum": least, "maximum": most})


def length(least: float, most: float) -> Parsed:
    return Parsed(values.length(least, most), {"type": "string", "examples": ["0.6in", "15mm", "2pt"]})


def suggesting(names: Collection[str]) -> dict[str, Any]:
    """Any text, with these offered for completion."""
    return {"anyOf": [{"enum": list(names)}, {"type": ["string", "number"]}]}


def _format_version(value: Any) -> int:
    if values.whole(1, 10**6)(value) != 1:
        raise ValueError("this file is for a newer mazebook. Upgrade mazebook, or write version: 1.")
    return 1


def image_file(value: Any, folder: Folder) -> Figure:
    path = folder.find(value)
    if path.suffix.lower() not in _IMAGE_SUFFIXES:
        raise ValueError(f"{quoted(value)} is not a PNG, JPEG or SVG file. Save it as one of these.")
    data = folder.files.read(path, 10 if path.suffix.lower() == ".svg" else 200)
    found = Figure("image", Path(os.path.relpath(path, folder.path)).as_posix(), data)
    try:
        if not found.is_svg:
            read_header(data)
    except ValueError as refusal:
        raise ValueError(f"{found}: {refusal}") from None
    return found


def figure(value: Any, folder: Folder) -> Figure | None:
    if isinstance(value, dict):
        if list(value) != ["text"] or not 0 < len(letters := values.text(value["text"])) <= 100:
            raise ValueError('a word is written as {text: "ANNA"}, with 1 to 100 characters.')
        return Figure("text", letters)
    typed, name = values.text(value), values.word(value)
    name = _SHAPE_SPELLINGS.get(name, name)
    if name in ("none", "false"):
        return None
    if name in built_in_shapes():
        return Figure("name", name)
    if Path(typed).suffix:
        return image_file(typed, folder)
    if not typed.isascii():
        from mazebook.figures.glyphs import plain_emoji

        if emoji := plain_emoji(typed):
            return Figure("emoji", emoji)
    if "," in typed:
        remedy = f"Write a list in brackets: [{typed[:60]}]."
    elif name in GRIDS:
        remedy = f"For this kind of cell, write grid: {name}."
    else:
        remedy = values.did_you_mean(name, built_in_shapes()) or 'See "mazebook list shapes", or paste an emoji.'
        remedy += f" For letters, write {{text: {quoted(typed)}}}."
    raise ValueError(f"{quoted(typed)} is not a built-in shape, an emoji of the font, or an image. {remedy}")


def _font(value: Any, folder: Folder) -> Font:
    path = folder.find(value)
    if not path.suffix:
        return Font(values.choice("a bundled font or a .ttf file", bundled_names("fonts", ".ttf"))(value))
    data = folder.files.read(path, 100)
    if data[:4] not in (b"\0\1\0\0", b"true"):
        raise ValueError(f"{quoted(value)} is not a TrueType font. Use the font's static .ttf file.")
    return Font(path.name, data)


T = TypeVar("T")
Many = Annotated[tuple[T, ...], _OneOrMany()]
Cycle = Annotated[tuple[T, ...], _OneOrMany(), BeforeValidator(_not_empty)]
Text = Annotated[str, Parsed(values.text, {"type": ["string", "number"]})]
Flag = Annotated[bool, Parsed(values.flag, {"type": "boolean"})]
Share = Annotated[float, number(0, 1)]
PerPage = Annotated[int, Parsed(values.per_page, {"enum": [1, 2, 4, 6, 9, 12]})]
Version = Annotated[int, Parsed(_format_version, {"enum": [1]})]
Colour = Annotated[tuple[float, float, float], Parsed(values.colour, {"type": "string"})]
FontFile = Annotated[Font, Parsed(_font, {"type": "string"}, needs_folder=True)]
_LETTERS = {"type": "object", "properties": {"text": {"type": ["string", "number"]}}, "required": ["text"]}
AnyFigure = Annotated[
    Figure | None, Parsed(figure, {"anyOf": [suggesting(built_in_shapes()), _LETTERS]}, needs_folder=True)
]


class Section(BaseModel):
    """A group of keys. An unknown key is an error, and an empty one counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, protected_namespaces=())

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}

    def given(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in type(self).model_fields if key in self.model_fields_set}


S = TypeVar("S", bound=Section)


def validate(model: type[S], data: Any, source: Source, folder: Folder, at: Loc = ()) -> S | None:
    """The model, or None with every fault added to the source's problems."""
    try:
        return model.model_validate(data, context=folder)
    except ValidationError as error:
        for fault in error.errors():
            loc = (*at, *fault["loc"])
            if isinstance(loc[-1] if loc else "", int) and loc not in source.lines and not loc[-1]:
                loc = loc[:-1]  # one value where a list may stand
            source.complain(loc, _sentence(model, fault))
        return None


def _sentence(model: type[Section], fault: Any) -> str:
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if fault["type"] == "extra_forbidden":
        return _unknown_key(model, fault["loc"])
    if fault["type"] == "missing":
        return "it is missing. Add it."
    keys = list(_section_at(model, fault["loc"]).model_fields)
    return (
        f'a group of keys is needed here, each on its own indented line, such as "{keys[keys[0] == "version"]}: ...".'
    )


def _unknown_key(model: type[Section], loc: Loc) -> str:
    key, own = str(loc[-1]), _section_at(model, loc[:-1])
    if ":" in key:
        return "a colon needs a space after it."
    if hint := _HINTS.get((own.__name__, key)):
        return f"there is no such key here. {hint}"
    homes = [name for name in model.model_fields if key in _section_at(model, (name,)).model_fields]
    homes = [name for name in homes if _section_at(model, (name,)) not in (model, own)]
    if homes:
        return f"this key does not belong here. Put it under {' or '.join(homes)}, and check its indentation."
    if key in model.model_fields:
        return "this key belongs at the top level. Remove its indentation."
    return f"there is no such key. {values.did_you_mean(key, own.model_fields)}"


def _section_at(model: type[Section], loc: Loc) -> type[Section]:
    for key in loc:
        if isinstance(key, str) and key in model.model_fields:
            model = _section_in(model.model_fields[key].annotation) or model
    return model


def _section_in(annotation: Any) -> type[Section] | None:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation
    return next(filter(None, map(_section_in, get_args(annotation))), None)
