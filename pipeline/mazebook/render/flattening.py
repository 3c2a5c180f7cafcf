"""This module turns what a printer would refuse into plain pixels: shadows and glows in art, and miniature pages.

A translucent image is blended with a rendering of the marks under it. A group's `snapshot` is rendered whole.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from PIL import Image, ImageChops

from mazebook.drawing.geometry import Transform
from mazebook.drawing.marks import Colour, Document, Group, Mark, Page, Pixels, Shape, Stamp, Symbol, Text
from mazebook.drawing.units import INCH
from mazebook.render.pdf import to_pdf

_SNAPSHOT_DPI = 450
_INVISIBLE = 3  # A pixel up to this opacity, of 255, is cut out.


def flattened(document: Document) -> Document:
    if not document.is_opaque:
        return document
    mode = "CMYK" if document.pdfx else "RGB"
    return replace(document, pages=[_flattened_page(page, mode) for page in document.pages])


def _flattened_page(page: Page, mode: str) -> Page:
    if not _needs_flattening(page.marks):
        return page
    return replace(page, background=(), content=_blended(page.marks, [], mode), overlay=())


def _needs_flattening(marks: Sequence[Mark]) -> bool:
    if any(isinstance(mark, Pixels) and mark.is_translucent for mark in marks):
        return True
    return any(mark.snapshot or _needs_flattening(mark.marks) for mark in marks if isinstance(mark, Group))


def _blended(marks: Sequence[Mark], backdrop: list[Mark], mode: str) -> list[Mark]:
    """Return the marks with no translucency. The backdrop is what lies under them, in the marks' own units."""
    done: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Group) and (box := mark.snapshot):
            width, height = (
                round(side * mark.transform.stretch * _SNAPSHOT_DPI / INCH) for side in (box.width, box.height)
            )
            empty = Pixels(box, mode, (width, height), b"")
            mark = Group([empty._replace(data=_rendered_backdrop(empty, list(mark.marks)).tobytes())], mark.transform)
        elif isinstance(mark, Group):
            mark = mark._replace(marks=_blended(mark.marks, [Group([*backdrop, *done], mark.transform.inverse)], mode))
        elif isinstance(mark, Pixels) and mark.is_translucent:
            alpha = Image.frombytes("L", mark.size, mark.alpha)
            image = Image.composite(Image.frombytes(*mark[1:4]), _rendered_backdrop(mark, [*backdrop, *done]), alpha)
            stencil = alpha.point(lambda value: 255 * (value > _INVISIBLE))
            mark = mark._replace(data=image.tobytes(), alpha=stencil.tobytes(), is_translucent=False, jpeg=b"")
        done.append(mark)
    return done


def _rendered_backdrop(pixels: Pixels, backdrop: list[Mark]) -> Image.Image:
    from mazebook.render.png import page_images

    box, (width, height) = pixels.box, pixels.size
    to_pixels = Transform(e=-box.left, f=-box.top).then(Transform(width / box.width, 0, 0, height / box.height))

    def seen(marks: list[Mark]) -> Image.Image:
        (image,) = page_images(to_pdf(Document([Page(pixels.size, [Group(marks, to_pixels)])])), 1)
        return image

    if pixels.mode != "CMYK":
        return seen(backdrop).convert(pixels.mode)
    # A renderer gives the look of inks, so their amounts are drawn as if they were light.
    coloured, black = (ImageChops.invert(seen(_as_light(backdrop, plates))) for plates in ((0, 1, 2), (3, 3, 3)))
    return Image.merge("CMYK", [*coloured.split(), black.getchannel(0)])


def _as_light(marks: Sequence[Mark], plates: tuple[int, int, int]) -> list[Mark]:
    def light(colour: Colour | None) -> Colour | None:
        inks = colour and (colour if len(colour) == 4 else (0, 0, 0, 1 - colour[0]))
        return inks and tuple(1 - inks[plate] for plate in plates)

    def lit_shape(shape: Shape) -> Shape:
        return shape._replace(fill=light(shape.fill), stroke=light(shape.stroke))

    lit_symbol = cache(lambda symbol: Symbol(list(map(lit_shape, symbol.shapes)), symbol.reach))

    def changed(mark: Mark) -> Mark:
        if isinstance(mark, Group):
            return mark._replace(marks=list(map(changed, mark.marks)))
        if isinstance(mark, Stamp):
            return mark._replace(symbol=lit_symbol(mark.symbol))
        if isinstance(mark, Pixels):
            inks = Image.frombytes(*mark[1:4]).convert("CMYK").split()
            image = ImageChops.invert(Image.merge("RGB", [inks[plate] for plate in plates]))
            return mark._replace(mode="RGB", jpeg=b"", data=image.tobytes())
        return lit_shape(mark.in_outlines() if isinstance(mark, Text) else mark)

    return list(map(changed, marks))
