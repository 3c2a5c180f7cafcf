"""The words at the top of a scene."""

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import BLACK, Mark
from mazebook.layout.scene.scene import Scene


def headline(
    scene: Scene, box: Box, title: str, sentence: str, title_size: float, sentence_size: float
) -> tuple[list[Mark], Box]:
    """Sizes are in units. With the box that the words take; on the user's image they stand on a plate."""
    style, brush, unit = scene.cast.art.style, scene.brush, scene.stage.unit
    on_plate = scene.setting.background is not None
    box = box.inset(2 * unit, unit) if on_plate else box
    below, size = style.regular.fit(sentence, box.band(0.45, 1), sentence_size * unit, 1.2)
    for_sentence = len(below) * size * 1.2 + 0.8 * unit if sentence else 0
    upper = box._replace(bottom=box.bottom - for_sentence)
    above, larger = style.bold.fit(title, upper, title_size * unit, 1.12)
    width = max(
        [*(style.bold.width(line, larger) for line in above), *(style.regular.width(line, size) for line in below)]
    )
    taken = Box.around(box.centre, width + 2 * unit, len(above) * larger * 1.12 + for_sentence)
    marks = [brush.plate(taken.inset(-unit), 2.5 * unit)] if on_plate else []
    split = taken.bottom - for_sentence
    marks += style.bold.block(
        title,
        box._replace(top=taken.top, bottom=split),
        larger,
        brush.accent if on_plate else brush.headline,
        leading=1.12,
    )
    if sentence:
        marks += style.regular.block(
            sentence,
            box._replace(top=split, bottom=taken.bottom),
            size,
            BLACK if on_plate else brush.sentence,
            (0.5, 1),
            1.2,
        )
    return marks, taken
