"""The title of a scene cover has chunky, outlined letters, which may bounce and differ in colour."""

from itertools import count

from mazebook.config.model.batch import in_turn
from mazebook.config.model.theme import Lettering
from mazebook.drawing.characters import NEEDS_SHAPING
from mazebook.drawing.geometry import Box, Placing, Transform, moved
from mazebook.drawing.ink import Ink
from mazebook.drawing.marks import WHITE, Mark, Shape, Text
from mazebook.layout.cover.titles import CoverTitle

_EDGE, _HALO, _DROP = 0.085, 0.135, 0.045  # ems of the smallest line
_BOUNCES = (
    (-4, 0.02),
    (3, -0.03),
    (-2, 0.03),
    (4, -0.01),
    (-3, -0.025),
)  # Each is a letter's degrees, and its ems down.


def lettered(title: CoverTitle, box: Box, lettering: Lettering, ink: Ink) -> list[Mark]:
    """Draw the title. Its text is kept unseen, so that it can still be searched and its emoji can be coloured."""
    texts = [mark for mark in title.marks(box, [WHITE]) if isinstance(mark, Text)]
    largest, em = max((text.size for text in texts), default=0), min((text.size for text in texts), default=0)
    letters: list[Shape] = []
    turns = count()
    for text in texts:
        is_lesser = text.size < 0.8 * largest and len(lettering.colours) == 1
        is_joined = NEEDS_SHAPING.search(text.run.text)
        for glyphs in [text.run.glyphs] if is_joined else [(glyph,) for glyph in text.run.glyphs]:
            if outline := text.run._replace(glyphs=glyphs).outline():
                degrees, down = in_turn(_BOUNCES, turn := next(turns)) if glyphs[0].text else (0, 0)
                if lettering.bounce and not is_joined:
                    bounce = Transform.turning((glyphs[0].x + 0.3, -0.3), degrees).then(Transform(f=down))
                    outline = [moved(stroke, bounce.of) for stroke in outline]
                colour = WHITE if is_lesser else ink.colour(in_turn(lettering.colours, turn))
                letters.append(Shape(outline, Placing(text.size, text.x, text.baseline), colour))
    edge, under = ink.colour(lettering.edge), list[Mark]()
    for colour, width, drop in ((WHITE, _HALO, _DROP), (WHITE, _HALO, 0), (edge, _EDGE, _DROP), (edge, _EDGE, 0)):
        for strokes, (size, x, y), *_ in letters:
            under.append(Shape(strokes, Placing(size, x, y + drop * em), colour, colour, max(0.8, 2 * width * em)))
    return [*under, *letters, *(text._replace(colour=()) for text in texts)]
