"""What a printer would refuse, made into plain pixels: shadows and glows in users' art, and pages in miniature."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from PIL import Image, ImageChops

from mazebook.drawing.geometry import Transform
from mazebook.drawing.marks import Colour, Document, Group, Mark, Page, Pixels, Shape, Stamp, Symbol, Text
from mazebook.drawing.units import INCH
from mazebook.render.pdf import to_pdf

_SNAPSHOT_DPI = 450
_UNSEEN = 3  # an opacity, of 255


def flattened(document: Document) -> Document:
    mode = "CMYK" if document.pdfx else "RGB"
    return replace(document, pages=[_page(page, mode) for page in document.pages]) if document.is_opaque else document


def _page(page: Page, mode: str) -> Page:
    marks = page.marks
    return replace(page, background=(), content=_blended(marks, [], mode), overlay=()) if _needs_it(marks) else page


def _needs_it(marks: Sequence[Mark]) -> bool:
    return any(
        own.snapshot or _needs_it(own.marks) if isinstance(own, Group) else isinstance(own, Pixels) and own.is_veiled
        for own in marks
    )


def _blended(marks: Sequence[Mark], ground: list[Mark], mode: str) -> list[Mark]:
    """The ground is in the marks' own units."""
    done: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Group) and (box := mark.snapshot):
            width, height = (
                round(side * mark.transform.stretch * _SNAPSHOT_DPI / INCH) for side in (box.width, box.height)
            )
            empty = Pixels(box, mode, (width, height), b"")
            mark = Group([empty._replace(data=_under(empty, list(mark.marks)).tobytes())], mark.transform)
        elif isinstance(mark, Group):
            mark = mark._replace(marks=_blended(mark.marks, [Group([*ground, *done], mark.transform.inverse)], mode))
        elif isinstance(mark, Pixels) and mark.is_veiled:
            alpha = Image.frombytes("L", mark.size, mark.alpha)
            image = Image.composite(Image.frombytes(*mark[1:4]), _under(mark, [*ground, *done]), alpha)
            stencil = alpha.point(lambda value: 255 * (value > _UNSEEN))
            mark = mark._replace(data=image.tobytes(), alpha=stencil.tobytes(), is_veiled=False, jpeg=b"")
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
                mode="RGB", jpeg=b"", data=ImageChops.invert(Image.merge("RGB", [inks[i] for i in plates])).tobytes()
            )
        return shape(mark.in_outlines() if isinstance(mark, Text) else mark)

    return list(map(changed, marks))
