"""A headline is the title and the sentence at the top of a scene."""

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import BLACK, Mark
from mazebook.layout.scene.scene import Scene
from mazebook.layout.style import Style

_LONGEST = 2000  # No head holds so many characters.
_TITLE_LEADING, _SENTENCE_LEADING = 1.12, 1.2
FOR_TITLE = 0.45  # This share of a head is kept for its title.


def heights_needed(style: Style, box: Box, title: str, sentence: str, sentence_size: float) -> tuple[float, float]:
    """Return the heights for the title and for the sentence at its full size. Together they fill the box at least."""
    least, size = style.least_type, max(style.least_type, sentence_size)
    above = style.bold.wrap(title[:_LONGEST], box.width, least)
    below = style.regular.wrap(sentence[:_LONGEST], box.width, size)
    for_title = (len(above) * style.bold.leading(_TITLE_LEADING) + 0.3) * least
    for_sentence = len(below) * size * style.regular.leading(_SENTENCE_LEADING)
    if for_sentence > (1 - FOR_TITLE) * box.height:  # The head must grow, so the title keeps its full size too.
        return max(for_title, box.height - _SENTENCE_LEADING * size), for_sentence
    return max(for_title, FOR_TITLE * box.height), (1 - FOR_TITLE) * box.height


def headline(
    scene: Scene,
    box: Box,
    title: str,
    sentence: str,
    title_size: float,
    sentence_size: float,
    for_title: float = 0,
    align: float = 0.5,
) -> tuple[list[Mark], Box]:
    """Return the words, on a plate if there is no sky for them, and their box. Sizes are in the stage's units."""
    style, brush, unit = scene.cast.art.style, scene.brush, scene.stage.unit
    on_plate = scene.setting.background is not None or not scene.stage.has_sky
    box = on_its_plate(box, unit) if on_plate else box
    lower = box._replace(top=box.top + (for_title or FOR_TITLE * box.height))
    below, size = style.regular.fit(sentence, lower, sentence_size * unit, _SENTENCE_LEADING)
    for_sentence = len(below) * size * style.regular.leading(_SENTENCE_LEADING) + 0.8 * unit if sentence else 0
    upper = box._replace(bottom=box.bottom - for_sentence)
    above, larger = style.bold.fit(title, upper, title_size * unit, _TITLE_LEADING)
    width = max(style.bold.width("\n".join(above), larger), style.regular.width("\n".join(below), size))
    height = len(above) * larger * style.bold.leading(_TITLE_LEADING) + for_sentence
    middle = box.centre[0] + (align - 0.5) * (box.width - width)
    taken = Box.around((middle, box.centre[1]), width + 2 * unit, height)
    split = taken.bottom - for_sentence
    upper, lower = box._replace(top=taken.top, bottom=split), box._replace(top=split, bottom=taken.bottom)
    title_colour, sentence_colour = (brush.accent, BLACK) if on_plate else (brush.headline, brush.sentence)
    marks = brush.sign(taken.inset(-2 * unit, -unit), unit) if on_plate else []
    marks += style.bold.block(title, upper, larger, title_colour, (align, 0.5), _TITLE_LEADING)
    marks += style.regular.block(sentence, lower, size, sentence_colour, (align, 1), _SENTENCE_LEADING)
    return marks, taken


def on_its_plate(box: Box, unit: float) -> Box:
    return box.inset(2 * unit, unit)
