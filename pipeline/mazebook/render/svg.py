"""A page of shapes as SVG with plain attributes: no CSS, fonts or transforms for an editor to misread."""

import base64
import io
import re

from PIL import Image

from mazebook.drawing.marks import Colour, Page, Pixels, Shape, short


def to_svg(page: Page) -> bytes:
    width, height = map(short, page.trim)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">',
    ]
    for mark in page.marks:
        assert isinstance(mark, Shape | Pixels), "single mazes have no text"
        lines.append(_path(mark) if isinstance(mark, Shape) else _image(mark))
    return "\n".join([*lines, "</svg>\n"]).encode()


def _path(shape: Shape) -> str:
    steps = []
    for numbers, operator in re.findall(r"([^mlch]*)([mlch])", shape.path):
        values = [float(value) for value in numbers.split()]
        placed = (short(value) for point in zip(values[::2], values[1::2]) for value in shape.placing.of(point))
        steps.append(("Z" if operator == "h" else operator.upper()) + " ".join(placed))
    attributes = {"fill": _hex(shape.fill) if shape.fill else "none"}
    if shape.stroke:
        attributes |= {
            "stroke": _hex(shape.stroke),
            "stroke-width": short(shape.width),
            "stroke-linecap": shape.cap,
            "stroke-linejoin": "round" if shape.cap == "round" else "miter",
        }
    if shape.dash:
        attributes["stroke-dasharray"] = " ".join(map(short, shape.dash))
    attributes["d"] = "".join(steps)
    return "<path " + " ".join(f'{name}="{value}"' for name, value in attributes.items()) + "/>"


def _image(pixels: Pixels) -> str:
    Image.frombytes(pixels.mode, pixels.size, pixels.data).save(png := io.BytesIO(), "PNG")
    x, y, width, height = map(short, (*pixels.box[:2], pixels.box.width, pixels.box.height))
    data = base64.b64encode(png.getvalue()).decode()
    return f'<image x="{x}" y="{y}" width="{width}" height="{height}" xlink:href="data:image/png;base64,{data}"/>'


def _hex(colour: Colour) -> str:
    return "#" + "".join(f"{round(value * 255):02x}" for value in (colour * 3)[:3])
