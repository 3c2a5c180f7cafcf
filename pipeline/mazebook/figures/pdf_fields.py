"""This module reads those form fields of a user's PDF whose text is left for a viewer to draw.

PDF libraries draw such text in a font that is not embedded, and lose most letters beyond English. So the text is read
here, and set in the book's font.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import BLACK, Colour

_HIDDEN, _PRINTED = 2 | 32, 4  # These are flags of an annotation.
_MULTILINE, _PASSWORD = 1 << 12, 1 << 13  # These are flags of a field.
_MOST_PARENTS, _LONGEST = 30, 5000


class FormField(NamedTuple):
    box: Box  # It is in points from the top left of the page's trim.
    text: str
    size: float  # It is 0 where the text takes the size of its box.
    align: float
    is_multiline: bool
    colour: Colour
    background: Colour | None
    border: Colour | None


def fields_of(pdf: Any, page: Any, to_the_trim: Any) -> Iterator[FormField]:
    """Yield the fields that the page does not draw. `to_the_trim` maps the page onto the space of `FormField.box`."""
    import pikepdf

    form = pdf.Root.get("/AcroForm", {})
    for widget in _undrawn_widgets(pdf, page):
        value, flags = _inherited(widget, "/V"), int(_inherited(widget, "/Ff") or 0)
        value = value[0] if isinstance(value, pikepdf.Array) and len(value) else value
        labels = {str(pair[0]): pair[1] for pair in _inherited(widget, "/Opt") or () if isinstance(pair, pikepdf.Array)}
        text = str(labels.get(str(value), value)) if isinstance(value, pikepdf.String) and not flags & _PASSWORD else ""
        style = str(_inherited(widget, "/DA") or form.get("/DA", ""))
        size, colour = re.search(r"(\d*\.?\d+)\s+Tf", style), re.search(r"((?:\d*\.?\d+\s+){1,3})r?g\b", style)
        box, look = to_the_trim.transform(pikepdf.Rectangle(widget.Rect)), widget.get("/MK", {})
        yield FormField(
            Box(box.llx, box.lly, box.urx, box.ury),
            "\n".join(text[:_LONGEST].splitlines()),
            float(size[1]) if size else 0,
            min(int(_inherited(widget, "/Q") or form.get("/Q", 0)) / 2, 1),
            bool(flags & _MULTILINE),
            _rgb(colour[1].split() if colour else ()) or BLACK * 3,
            _rgb(look.get("/BG", ())),
            _rgb(look.get("/BC", ())),
        )


def flatten_fields(pdf: Any) -> None:
    """Make all that a viewer shows of the other fields, and all comments that print, part of their pages."""
    for page in pdf.pages:
        for widget in list(_undrawn_widgets(pdf, page)):
            widget.F = _HIDDEN
        for widget in _visible_widgets(page):
            if "/V" in widget or "/V" in widget.get("/Parent", {}):
                widget.F = int(widget.get("/F", 0)) | _PRINTED
    if "/NeedAppearances" in pdf.Root.get("/AcroForm", {}):  # Otherwise no field would be flattened.
        del pdf.Root.AcroForm.NeedAppearances
    pdf.flatten_annotations("print")


def _visible_widgets(page: Any) -> Iterator[Any]:
    widgets = (note for note in page.obj.get("/Annots", ()) if note is not None and note.get("/Subtype") == "/Widget")
    return (widget for widget in widgets if not int(widget.get("/F", 0)) & _HIDDEN)


def _undrawn_widgets(pdf: Any, page: Any) -> Iterator[Any]:
    are_stale = pdf.Root.get("/AcroForm", {}).get("/NeedAppearances", False)
    for widget in _visible_widgets(page):
        if _inherited(widget, "/FT") in ("/Tx", "/Ch") and (are_stale or "/AP" not in widget):
            yield widget


def _inherited(field: Any, key: str) -> Any:
    for _ in range(_MOST_PARENTS):
        if key in field or "/Parent" not in field:
            break
        field = field.Parent
    return field.get(key)


def _rgb(parts: Any) -> Colour | None:
    return tuple(map(float, parts)) * (3 // len(parts)) if len(parts) in (1, 3) else None
