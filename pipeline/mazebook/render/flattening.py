"""Printers refuse transparency, so a shadow or a glow in a user's image is blended with what lies under it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from PIL import Image, ImageChops

from mazebook.drawing.geometry import Transform
from mazebook.drawing.marks import Colour, Document, Group, Mark, Page, Pixels, Shape, Stamp, Symbol, Text, ungrouped
from mazebook.render.pdf import to_pdf

_UNSEEN = 3  # an opacity, of 255


def flattened(document: Document) -> Document:
    return replace(document, pages=list(map(_page, document.pages))) if document.is_opaque else document


def _page(page: Page) -> Page:
    if not any(isinstance(mark, Pixels) and mark.is_veiled for mark in ungrouped(page.marks)):
        return page
    return replace(page, background=(), content=_blended(page.marks, []), overlay=())


def _blended(marks: Sequence[Mark], ground: list[Mark]) -> list[Mark]:
    """The ground is in the marks' own units."""
    done: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Group):
            mark = mark._replace(marks=_blended(mark.marks, [Group([*ground, *done], mark.transform.inverse)]))
        elif isinstance(mark, Pixels) and mark.is_veiled:
            alpha = Image.frombytes("L", mark.size, mark.alpha)
            image = Image.composite(Image.frombytes(*mark[1:4]), _under(mark, [*ground, *done]), alpha)
            stencil = alpha.point(lambda value: 255 * (value > _UNSEEN))
            mark = mark._replace(data=image.tobytes(), alpha=stencil.tobytes(), is_veiled=False)
        done.append(mark)
    return done


def _under(pixels: Pixels, ground: list[Mark]) -> Image.Image:
    from mazebook.render.png import page_images

    box, (width, height) = pixels.box, pixels.size
    to_pixels = Transform(e=-box.left, f=-box.top).then(Transform(width / box.width, 0, 0, height / box.height))

    def seen(marks: list[Mark]) -> Image.Image:
        (image,) = page_images(to_pdf(Document([Page(pixels.size, [Group(marks, to_pixels)])])), 1)
        return image

    if pixels.mode != "CMYK":
        return seen(ground).convert(pixels.mode)
    # A renderer gives the look of inks, so their amounts are drawn as if they were light.
    coloured, black = (ImageChops.invert(seen(_as_light(ground, plates))) for plates in ((0, 1, 2), (3, 3, 3)))
    return Image.merge("CMYK", [*coloured.split(), black.getchannel(0)])


def _as_light(marks: Sequence[Mark], plates: tuple[int, int, int]) -> list[Mark]:
    def colour(own: Colour | None) -> Colour | None:
        inks = own and (own if len(own) == 4 else (0, 0, 0, 1 - own[0]))
        return inks and tuple(1 - inks[plate] for plate in plates)

    def shape(own: Shape) -> Shape:
        return own._replace(fill=colour(own.fill), stroke=colour(own.stroke))

    symbol: Callable[[Symbol], Symbol] = cache(lambda own: Symbol(list(map(shape, own.shapes)), own.reach))

    def changed(mark: Mark) -> Mark:
        if isinstance(mark, Group):
            return mark._replace(marks=list(map(changed, mark.marks)))
        if isinstance(mark, Stamp):
            return mark._replace(symbol=symbol(mark.symbol))
        if isinstance(mark, Pixels):
            inks = Image.frombytes(*mark[1:4]).convert("CMYK").split()
            return mark._replace(
                mode="RGB", data=ImageChops.invert(Image.merge("RGB", [inks[i] for i in plates])).tobytes()
            )
        return shape(mark.in_outlines() if isinstance(mark, Text) else mark)

    return list(map(changed, marks))
