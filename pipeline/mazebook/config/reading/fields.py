"""The config and template models are built from these parts."""

import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetCoreSchemaHandler, model_validator
from pydantic_core import CoreSchema, core_schema

from mazebook.config.reading import values
from mazebook.config.reading.spellings import FLAG, TEXT, or_as_text, words_schema
from mazebook.errors import Problem
from mazebook.files import Files


@dataclass(frozen=True)
class Folder:
    """A file's relative paths begin at its folder."""

    path: Path
    files: Files
    opened: dict[tuple[object, str], Any] = field(default_factory=dict)  # A file named often is read once.
    language: str = "en"  # The book's language tells which code page an older list has.
    warnings: list[Problem] = field(default_factory=list)  # These are about the files that were read.

    def find(self, typed: Any) -> Path:
        return self.path / values.text(typed).replace("\\", "/")  # A config from Windows must work anywhere.

    def name_of(self, path: Path) -> str:
        try:
            return Path(os.path.relpath(path, self.path)).as_posix()
        except ValueError:  # On Windows, no relative path leads to another drive.
            return path.as_posix()


@dataclass(frozen=True, eq=False)
class Parsed:
    """This marks a field as read by one of our parsers, and says what editors should offer for it."""

    parse: Callable[..., Any]
    schema: Mapping[str, Any] | Callable[[], Mapping[str, Any]]  # A function puts off slow work.
    needs_folder: bool = False

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._validate)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return dict(self.schema() if callable(self.schema) else self.schema)

    def _validate(self, value: Any, info: core_schema.ValidationInfo) -> Any:
        if not self.needs_folder:
            return self.parse(value)
        folder: Any = info.context
        if (typed := (self.parse, repr(value))) not in folder.opened:
            try:
                folder.opened[typed] = self.parse(value, folder)
            except ValueError as error:  # A file that is refused is read only once too.
                folder.opened[typed] = error
        if isinstance(result := folder.opened[typed], ValueError):
            raise result.with_traceback(None)
        return result


class _OneOrMany:
    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(listed, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        many = handler(schema)
        return {"anyOf": [many["items"], many]}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def not_empty(message: str) -> BeforeValidator:
    def check(value: Any) -> Any:
        if value == []:
            raise ValueError(message)
        return value

    return BeforeValidator(check)


def at_most(count: int) -> BeforeValidator:
    def check(value: Any) -> Any:
        if len(listed(value)) > count:
            raise ValueError(f"{len(value):,} entries is over the limit of {count:,}. Remove some.")
        return value

    return BeforeValidator(check)


def one_of(what: str, names: Collection[str], spellings: Mapping[str, str] = {}) -> Parsed:
    return Parsed(values.choice(what, names, spellings), words_schema(names, spellings))


def whole(least: int, most: int) -> Parsed:
    return Parsed(values.whole(least, most), or_as_text({"type": "integer", "minimum": least, "maximum": most}))


def number(least: float, most: float) -> Parsed:
    return Parsed(values.number(least, most), or_as_text({"type": "number", "minimum": least, "maximum": most}))


def length(least: float, most: float) -> Parsed:
    schema = {"anyOf": [{"type": "string"}, {"const": 0}], "examples": ["0.6in", "15mm", "2pt"]}
    return Parsed(values.length(least, most), schema)


def suggesting(names: Collection[str]) -> dict[str, Any]:
    """Return a schema that accepts any text, and offers these names for completion."""
    return {"anyOf": [{"enum": list(names)}, TEXT]}


def _format_version(value: Any) -> int:
    if values.whole(1, 10**6)(value) != 1:
        raise ValueError("this file is for a newer mazebook. Upgrade mazebook, or write version: 1.")
    return 1


T = TypeVar("T")
Many = Annotated[tuple[T, ...], _OneOrMany()]
Cycle = Annotated[tuple[T, ...], _OneOrMany(), not_empty("the list is empty. Put something in it, or remove the line.")]
Text = Annotated[str, Parsed(values.text, TEXT)]
Line = Annotated[str, Parsed(values.line, TEXT)]
Flag = Annotated[bool, Parsed(values.flag, FLAG)]
Share = Annotated[float, number(0, 1)]
PerPage = Annotated[int, Parsed(values.per_page, or_as_text({"enum": [1, 2, 4, 6, 9, 12]}))]
Version = Annotated[int, Parsed(_format_version, or_as_text({"enum": [1]}))]
Colour = Annotated[tuple[float, float, float], Parsed(values.colour, {"type": "string"})]


class Section(BaseModel):
    """A section is a group of keys. An unknown key is an error, and an empty one counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, protected_namespaces=())

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}

    def given(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in type(self).model_fields if key in self.model_fields_set}


def key(default: Any, description: str) -> Any:
    return Field(default, description=description)
