"""Users' text, as it is compared and shown in messages."""

from typing import Any


def one_line(value: str) -> str:
    return " ".join(value.split())


def quoted(value: Any) -> str:
    shown = one_line(str(value))
    return f'"{shown[:60]}…"' if len(shown) > 60 else f'"{shown}"'
