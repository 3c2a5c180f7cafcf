"""This module writes a page as SVG with plain attributes: no CSS, fonts or path transforms for an editor to misread."""

import base64
import io
from collections.abc import Iterable, Iterator
from itertools import count

from PIL import Image

from mazebook.drawing.geometry import Transform, is_closed, moved
from mazebook.drawing.marks import Colour, Mark, Outline, Page, Pixels, Shape, Stamp, Text
from mazebook.render.paths import short


def to_svg(page: Page) -> bytes:
    width, height = map(short, page.trim)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">',
        "<!-- mazebook -->",
    ]
    return "\n".join([*lines, *_elements(page.marks, Transform(), count(1)), "</svg>\n"]).encode()


def _elements(marks: Iterable[Mark], transform: Transform, clips: Iterator[int]) -> Iterator[str]:
    """Yield the marks as elements, with each group's transform worked into its coordinates."""
    for mark in marks:
        if isinstance(mark, Text):
            yield from _path(mark.in_outlines(), transform)
        elif isinstance(mark, Shape):
            yield from _path(mark, transform)
        elif isinstance(mark, Stamp):
            shapes = (shape._replace(width=mark.width / mark.transform.stretch) for shape in mark.symbol.shapes)
            yield from _elements(shapes, mark.transform.then(transform), clips)
        elif isinstance(mark, Pixels):
            yield _image(mark, transform)
        elif mark.clip is None:
            yield from _elements(mark.marks, mark.transform.then(transform), clips)
        else:
            name, inner = f"clip-{next(clips)}", mark.transform.then(transform)
            yield f'<clipPath id="{name}"><path d="{_steps(mark.clip, inner)}"/></clipPath><g clip-path="url(#{name})">'
            yield from _elements(mark.marks, inner, clips)
            yield "</g>"


def _steps(outline: Outline, transform: Transform) -> str:
    parts = []
    for stroke in outline:
        for i, step in enumerate(moved(stroke, transform.of)):
            parts.append(("C" if len(step) == 6 else "L" if i else "M") + " ".join(map(short, step)))
        if is_closed(stroke):
            parts.append("Z")
    return "".join(parts)


def _path(shape: Shape, transform: Transform) -> Iterator[str]:
    scale, x, y = shape.placing
    stretch = transform.stretch
    attributes = {"fill": _hex(shape.fill) if shape.fill else "none"}
    if shape.stroke:
        attributes |= {
            "stroke": _hex(shape.stroke),
            "stroke-width": short(shape.width * stretch),
            "stroke-linecap": shape.cap,
            "stroke-linejoin": "round" if shape.cap == "round" else "miter",
        }
    if shape.dash:
        attributes["stroke-dasharray"] = " ".join(short(length * stretch) for length in shape.dash)
    if steps := _steps(shape.outline, Transform(scale, 0, 0, scale, x, y).then(transform)):
        yield "<path " + "".join(f'{name}="{value}" ' for name, value in attributes.items()) + f'd="{steps}"/>'


def _image(pixels: Pixels, transform: Transform) -> str:
    image = Image.frombytes(pixels.mode, pixels.size, pixels.data)
    if pixels.alpha:
        image.putalpha(Image.frombytes("L", pixels.size, pixels.alpha))
    image.save(png := io.BytesIO(), "PNG")
    x, y, width, height = map(short, (*pixels.box[:2], pixels.box.width, pixels.box.height))
    data = base64.b64encode(png.getvalue()).decode()
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    if transform != Transform():
        place += f' transform="matrix({" ".join(short(value, 6) for value in transform)})"'
    return f'<image {place} preserveAspectRatio="none" xlink:href="data:image/png;base64,{data}"/>'


def _hex(colour: Colour) -> str:
    return "#" + "".join(f"{round(value * 255):02x}" for value in (colour * 3)[:3])
