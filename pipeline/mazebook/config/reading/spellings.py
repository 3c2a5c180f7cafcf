"""These schemas allow values as people type them, so that an editor rejects nothing that the reader accepts."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from mazebook.config.reading.values import FLAG_WORDS

_BETWEEN = r"[\s_–-]+"
_NUMBER = r"^\s*\+?([0-9]+([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]+)?\s*%?\s*$"


def any_case(words: Iterable[str]) -> str:
    """Return a pattern for these words, whatever their case and separators. JSON Schema has no flag for that."""

    def spelled(character: str) -> str:
        if character in " _-":
            return rf"(['’][sS])?{_BETWEEN}"
        return f"[{character}{character.upper()}]" if character.isalpha() else re.escape(character).replace(r"\&", "&")

    return rf"^\s*({'|'.join(''.join(map(spelled, word)) for word in words)})(['’][sS])?\s*$"


def words_schema(names: Collection[str], spellings: Collection[str] = ()) -> dict[str, Any]:
    """Return a schema that accepts the names and their other spellings. An editor offers only the names."""
    forms: list[dict[str, Any]] = [{"enum": list(names)}, {"type": "string", "pattern": any_case([*names, *spellings])}]
    return {"anyOf": [*forms, {"type": "boolean"}] if "false" in spellings else forms}


def or_as_text(schema: Mapping[str, Any]) -> dict[str, Any]:
    """Return a number's schema widened to text, which may have a decimal comma or a per cent sign."""
    return {"anyOf": [schema, {"type": "string", "pattern": _NUMBER}]}


TEXT = {"type": ["string", "number", "boolean"]}
FLAG = {"anyOf": [{"type": "boolean"}, {"enum": [0, 1]}, {"type": "string", "pattern": any_case(FLAG_WORDS)}]}
