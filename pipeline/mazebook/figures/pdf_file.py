"""This module opens and measures a user's PDF, whose pages go into the book as they are."""

import io
from dataclasses import dataclass, field
from typing import Any

from mazebook.drawing.geometry import Point
from mazebook.errors import Refusal
from mazebook.figures.pdf_fields import FormField, fields_of

_MOST_PAGES = 1000


@dataclass(frozen=True)
class PdfFile:
    name: str
    data: bytes = field(repr=False)
    trims: tuple[Point, ...]  # These are the pages' sizes as a viewer shows them.
    fields: tuple[tuple[FormField, ...], ...] = ()  # For each page, they are those whose text the file does not draw.

    def __str__(self) -> str:
        return f'"{self.name}"'


def open_pdf(name: str, data: bytes) -> PdfFile:
    import pikepdf

    try:
        if b"%%EOF" not in data[-2048:]:
            raise pikepdf.PdfError
        with pikepdf.open(io.BytesIO(data)) as pdf:
            if not 0 < len(pdf.pages) <= _MOST_PAGES:
                raise Refusal(f"it has {len(pdf.pages):,} pages. Use a file of 1 to {_MOST_PAGES:,}.")
            trims, fields = [], []
            for page in pdf.pages:
                (form := page.as_form_xobject()).read_bytes()
                box = upright_box(form)
                trims.append((box.width, box.height))
                upright = pikepdf.Matrix(form.get("/Matrix", pikepdf.Matrix()))
                fields.append(tuple(fields_of(pdf, page, upright @ pikepdf.Matrix(1, 0, 0, -1, -box.llx, box.ury))))
    except pikepdf.PasswordError:
        raise Refusal("it needs a password. Export it again with none.") from None
    except Refusal:
        raise
    except (pikepdf.PdfError, ValueError, TypeError, AttributeError, LookupError, RuntimeError):
        trims = [(0, 0)]
    if not min(map(min, trims)) > 0:
        raise Refusal("it is not a whole PDF file. Export it again.")
    return PdfFile(name, data, tuple(trims), tuple(fields))


def upright_box(form: Any) -> Any:
    """Return the trim of a page's form XObject, turned and scaled as a viewer shows it."""
    import pikepdf

    return pikepdf.Matrix(form.get("/Matrix", pikepdf.Matrix())).transform(pikepdf.Rectangle(form.BBox))
