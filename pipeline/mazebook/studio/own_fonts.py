"""A font belongs to a page design. So the user's fonts are kept in a small design of their own, over a built-in one.

Each choice of design and fonts is a new file, so that an undo needs only the config.
"""

from pathlib import Path
from typing import Any, NamedTuple

from mazebook.drawing.font_files import open_font
from mazebook.errors import Refusal, as_advice
from mazebook.files import Files
from mazebook.studio.book_folder import BookFolder, keys_of
from mazebook.studio.editing.draft import Draft, value_at

_KEYS = {"text": ("fonts", "regular"), "headings": ("fonts", "bold"), "cover": ("cover", "font")}
_MOST_EXTENDED = 20


class Design(NamedTuple):
    base: str  # This is a built-in design, or one that the user wrote.
    fonts: dict[str, Any]  # These are files, by their use.


def design_of(name: str, folder: BookFolder) -> Design:
    """Return the fonts of the design with this name, and the first design beneath it that sets more than fonts."""
    base, fonts, has_only_fonts = name, dict[str, Any](), True
    for _ in range(_MOST_EXTENDED):
        if not (path := next((path for path in folder.yaml_files() if path.name == name), None)):
            break
        keys = keys_of(path)
        found = {use: font for use, loc in _KEYS.items() if _is_a_file(font := value_at(keys, loc))}
        fonts, name = found | fonts, str(keys.get("extend") or "classic")
        has_only_fonts &= bool(found) and Draft(_text_of(Design(name, found))).data == keys
        base = name if has_only_fonts else base
    return Design(base, fonts)


def with_font(name: str, font: str, use: str, folder: BookFolder) -> str:
    """Return the name of a design that is this one with the font in that use, or with "" none of the user's."""
    base, fonts = design_of(name, folder)
    uses = ("text", "headings") if use == "text" and font else (use,)
    if font:
        try:
            open_font(Path(font).name, Files().read(folder.file(font, "fonts"), 100), 400, False, "")
        except Refusal as refusal:
            raise Refusal(as_advice(refusal.reason).about(f'"{Path(font).name}"')) from None
    return _stored(
        Design(base, {key: file for key, file in (fonts | dict.fromkeys(uses, font)).items() if file}), folder
    )


def keeping_fonts(old: str, new: str, folder: BookFolder) -> str:
    """Return the name of a design that is the `new` one, with the user's fonts from the `old`."""
    return new if Path(new).suffix else _stored(Design(new, design_of(old, folder).fonts), folder)


def _stored(design: Design, folder: BookFolder) -> str:
    if not design.fonts:
        return design.base
    first = next(iter(design.fonts.values()))
    font = Path(first if isinstance(first, str) else first["file"]).stem
    return folder.store("", f"{Path(design.base).stem}-with-{font}", ".yaml", _text_of(design).encode())


def _text_of(design: Design) -> str:
    (draft := Draft("")).set(("extend",), design.base)
    for use in filter(design.fonts.get, _KEYS):
        draft.set(_KEYS[use], design.fonts[use])
    return draft.text


def _is_a_file(font: Any) -> bool:
    name = font.get("file") if isinstance(font, dict) else font
    return isinstance(name, str) and bool(Path(name).suffix)
