"""Problems as the page shows them."""

import re
from typing import Any

from mazebook.errors import Problem

_FOR_THE_TERMINAL = re.compile(r' ?(See "mazebook list \w+"[^.]*\.|,? or see "mazebook list \w+"(?=\.))')


def shown(problem: Problem, config: str) -> dict[str, Any]:
    """`path` leads to the setting. A fault in another file leads nowhere."""
    is_elsewhere = problem.file not in ("", config)
    steps = re.findall(r"\[(\d+)\]|([^.\[\]]+)", problem.key)
    message = _FOR_THE_TERMINAL.sub("", str(problem) if is_elsewhere else problem.message)
    is_a_word = re.match(r"[a-z]+[ ,]", message)
    return {
        "message": message[0].upper() + message[1:] if is_a_word else message,
        "path": [] if is_elsewhere else [name or int(place) - 1 for place, name in steps],
        "line": None if is_elsewhere else problem.line,
    }
