"""This module opens and checks a user's font file: TTF, OTF, variable, a collection, WOFF or WOFF2."""

import io

import uharfbuzz

from mazebook.drawing.fonts import Font
from mazebook.errors import Refusal

_REMEDY = "Use the .ttf, .otf, .ttc or .woff2 file that came with the font."
_RESTRICTED, _WHOLE_OR_BITMAPS_ONLY = 0x0002, 0x0300  # These are embedding rights, in the OS/2 table's fsType.
_NAME = uharfbuzz.OTNameIdPredefined


def open_font(name: str, data: bytes, weight: int, italic: bool, wanted: str = "") -> Font:
    """Return the font. From a collection, take the face named `wanted`, or else the nearest in weight and slope."""
    if data[:4] in (b"wOFF", b"wOF2"):
        data = _unpacked(data)
    faces = [uharfbuzz.Face(data, index) for index in range(uharfbuzz.Face(data).count)]
    if not faces or not all(face.glyph_count and len(face.unicodes) for face in faces) or _is_cut_short(data):
        raise Refusal(f"it is not a whole TrueType or OpenType font. {_REMEDY}")
    names = [face.get_name(_NAME.FULL_NAME) or "" for face in faces]

    def distance(index: int) -> tuple[bool, float]:
        style = uharfbuzz.Font(faces[index]).get_style_value
        return bool(style(uharfbuzz.StyleTag.ITALIC)) != italic, abs(style(uharfbuzz.StyleTag.WEIGHT) - weight)

    matching = [index for index, full_name in enumerate(names) if wanted.casefold() in ("", full_name.casefold())]
    if not matching:
        raise Refusal(f'it has no face "{wanted}". Write one of: {", ".join(names[:12])}.')
    face = faces[index := min(matching, key=distance)]
    if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags) or face.has_color_png:
        raise Refusal("its letters are pictures, not outlines, and cannot be printed as text. Use another font.")
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if rights == _RESTRICTED or rights & _WHOLE_OR_BITMAPS_ONLY:
        raise Refusal("its maker does not allow it to be embedded in a PDF. Ask them for a file that does.")
    return Font(name, data, index, weight)


def _unpacked(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
        font.flavor = None
        font.save(file := io.BytesIO())
    except Exception:  # A damaged file can fail anywhere in the parser.
        raise Refusal(f"it is not a whole WOFF font. {_REMEDY}") from None
    return file.getvalue()


def _is_cut_short(data: bytes) -> bool:
    """Return whether the file ends early. HarfBuzz would take the missing tables as empty, and print nothing."""
    from fontTools.ttLib import TTLibError
    from fontTools.ttLib.sfnt import SFNTReader

    try:
        tables = SFNTReader(io.BytesIO(data), fontNumber=0).tables.values()
    except TTLibError:
        return True
    return any(table.offset + table.length > len(data) for table in tables)
