"""This module gives the contours of a built-in shape, an emoji or a text."""

from mazebook.drawing.geometry import Stroke
from mazebook.figures.figure import Figure, built_in_shapes


def is_emoji(figure: Figure) -> bool:
    return figure.kind in ("name", "emoji") and not _art(figure).isascii()


def line_art(figure: Figure) -> list[Stroke]:
    from mazebook.figures import glyphs, lettering

    if figure.wrap:
        return lettering.wrapped(figure.value, figure.wrap)
    if figure.kind == "text":
        return glyphs.text_strokes(figure.value)
    if is_emoji(figure):
        return glyphs.emoji_strokes(_art(figure))
    from mazebook.figures.svg_path import path_contours

    return path_contours(_art(figure))


def _art(figure: Figure) -> str:
    return built_in_shapes()[figure.value] if figure.kind == "name" else figure.value
