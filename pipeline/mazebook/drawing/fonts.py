"""This module describes a font as plain data, which layout chooses and the renderer embeds."""

from dataclasses import dataclass, field, replace

from mazebook.bundled import bundled_font

REGULAR, BOLD = 400, 700


@dataclass(frozen=True)
class Font:
    name: str  # It names a bundled font or the user's file.
    data: bytes = field(default=b"", repr=False)
    index: int = 0  # It picks a face in a collection.
    weight: int = REGULAR  # It counts only in a variable font.
    slanted: bool = False  # A font with no italic is slanted instead.


EMOJI = Font("noto-emoji")


def fallback_fonts(bold: bool) -> tuple[Font, ...]:
    """Return the fallback fonts for what a book's font lacks. The first has Latin, Greek, Cyrillic and Devanagari."""
    scripts = (Font(f"noto-sans{script}{'-bold' * bold}") for script in ("", "-arabic", "-hebrew", "-thai"))
    return (*scripts, Font("noto-symbols"))


def italic_of(font: Font) -> Font:
    if not font.data and bundled_font(name := f"{font.name}-italic").exists():
        return Font(name)
    return replace(font, slanted=True)
