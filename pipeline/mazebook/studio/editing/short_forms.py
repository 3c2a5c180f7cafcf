"""A config's short forms, such as `cover: true`, are written out as the groups and lists that forms show."""

from pathlib import PurePath
from typing import Any

from mazebook.config.reading.values import FLAG_WORDS, word
from mazebook.errors import Loc

_PAGE_LISTS = ("front_matter", "back_matter", "pages_before")


def long_form(value: Any, loc: Loc) -> Any:
    """Return the value written out, but not those inside it."""
    last = loc[-1] if loc else ""
    if last in (*_PAGE_LISTS, "batches", "stories") and isinstance(value, str | dict):
        return [value]
    if not isinstance(value, str):
        return value
    if last == "cover" and FLAG_WORDS.get(word(value)):
        return {}
    if loc == ("hero",):
        return {"picture": value}
    if last == "answers" and "strings" not in loc:
        return {"placement": value}
    if isinstance(last, int) and loc[-2] in _PAGE_LISTS and PurePath(value).suffix:
        return {"markdown" if value.lower().endswith(".md") else "file": value}
    return value


def written_out(value: Any, loc: Loc = ()) -> Any:
    value = long_form(value, loc)
    if isinstance(value, dict):
        return {key: written_out(child, (*loc, key)) for key, child in value.items()}
    if isinstance(value, list):
        return [written_out(child, (*loc, index)) for index, child in enumerate(value)]
    return value
