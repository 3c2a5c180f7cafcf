"""A book is begun from three answers: who it is for, what it is about, and where it will be printed."""

from string import Template
from typing import Any

from mazebook.bundled import bundled_data
from mazebook.errors import Refusal
from mazebook.printers.printer import load_printer


def questions() -> dict[str, Any]:
    return {key: value for key, value in bundled_data("studio", "beginnings").items() if key != "books"}


def config_for(reader: str, subject: str, printer: str) -> str:
    data = bundled_data("studio", "beginnings")
    try:
        about, where = data["subjects"][data["readers"][reader]["about"]][subject], data["printers"][printer]
    except KeyError:
        raise Refusal("one of the three answers is not on offer. Choose again.") from None
    is_bound = load_printer(where["printer"]).bound
    words = {
        "subject": subject,
        "is_bound": str(is_bound).lower(),
        "colour": "premium-colour" if is_bound else "colour",
    }
    return Template(data["books"][reader]).substitute(about | where | words)
