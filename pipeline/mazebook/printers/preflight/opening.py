"""This module opens a PDF for checking, with a plain answer for whatever goes wrong."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import pikepdf
import pypdfium2

from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.files import Files


class Opened(NamedTuple):
    pdf: pikepdf.Pdf
    pixels: Any  # This is the same file in PDFium.
    size: int  # bytes


@contextmanager
def opened(path: Path) -> Iterator[Opened]:
    data = Files().read(path, 2000)
    try:
        if b"%PDF-" not in data[:1024]:
            raise Refusal("this is not a PDF. Give the book's PDF.")
        if b"%%EOF" not in data[-2048:]:
            raise Refusal("this PDF is truncated: its end is missing. Copy or export it again.")
        with pikepdf.open(io.BytesIO(data), attempt_recovery=False) as pdf:
            if pdf.is_encrypted:
                raise pikepdf.PasswordError
            with pypdfium2.PdfDocument(data) as pixels:
                yield Opened(pdf, pixels, len(data))
        return
    except pikepdf.PasswordError:
        message = "this PDF is encrypted, which printers refuse. Export it again with no password or security."
    except Refusal as refusal:
        message = refusal.message
    except (pikepdf.PdfError, pypdfium2.PdfiumError):
        message = "this PDF is damaged, and cannot be read to its end. Export it again."
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError) as error:
        message = (
            f"mazebook could not finish checking it ({error!r}). The file may well be sound: "
            "use the printer's own previewer, and report this as a fault of mazebook."
        )
    raise ConfigError(Problem(message, str(path)))
