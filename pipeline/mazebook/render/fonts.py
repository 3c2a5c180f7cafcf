"""Fonts for ReportLab, and their widths for layout."""

import hashlib
import io
import re
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from mazebook.bundled import bundled_font
from mazebook.drawing.fonts import Font
from mazebook.errors import Refusal


class _Font(TTFont):  # type: ignore[misc]
    def addObjects(self, doc: Any) -> None:
        """ReportLab maps emoji back to text as code points, where PDF wants UTF-16."""
        super().addObjects(doc)
        for name, cmap in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                cmap.content = re.sub("<([0-9A-F]{5})>", _as_utf16, cmap.content)


def _as_utf16(code: re.Match[str]) -> str:
    return f"<{chr(int(code[1], 16)).encode('utf-16-be').hex()}>"


@cache
def loaded(font: Font) -> Any:
    # Named by content, since ReportLab ignores a second font under a name that it knows.
    name = f"mazebook-{hashlib.sha256(font.data).hexdigest()[:16] if font.data else font.name}"
    try:
        face = _Font(
            name, io.BytesIO(font.data or bundled_font(font.name).read_bytes()), asciiReadable=False, shapable=False
        )
    except Exception as error:  # a damaged file can fail anywhere in the parser
        raise Refusal(f"it cannot be embedded ({error}). Use a static TrueType font that allows embedding.") from None
    if font.data:
        face.face.name += f"-{name[-6:]}".encode()
    pdfmetrics.registerFont(face)
    return face


@cache
def measure(font: Font) -> dict[str, float]:
    face = loaded(font).face
    return {chr(code): width / 1000 for code, width in face.charWidths.items() if face.charToGlyph.get(code)}
