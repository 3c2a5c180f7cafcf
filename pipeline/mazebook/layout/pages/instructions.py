"""The instructions explain each sort of maze that the book has, with a small solved example."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.layout.casting import book_cast
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.maze.legend import Legend
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.maze.signs import Signs
from mazebook.layout.pages.captions import stars, stars_width
from mazebook.layout.pages.text_pages import Flow, TextPages, TextRow
from mazebook.puzzles.catalogue import FEATURES, FLOWING, GRIDS, RULES, TILINGS
from mazebook.puzzles.rules import RuleSpec

Paint = Callable[[Box], list[Mark]]

_GRID_EXAMPLES = {name: {"size": grid.example, "grid": name} for name, grid in GRIDS.items() if grid.example}
_EXAMPLES: dict[str, Mapping[str, Any]] = {
    # A grid without walls comes first, since a book that has one is mostly made of it.
    **{name: keys for name, keys in _GRID_EXAMPLES.items() if not GRIDS[name].has_walls},
    "to_solve": {"size": (5, 4)},
    "closed": {"size": (5, 4)},
    "centre": {"size": (5, 5), "ends": "centre"},
    **_GRID_EXAMPLES,
    **{key: feature.example for key, feature in FEATURES.items() if feature.example},
    **{name: {"size": rule.example[0], "rule": RuleSpec(name, rule.example[1])} for name, rule in RULES.items()},
}
_FLOWING_EXAMPLE = {"grid": "contour", "size": (11, 10)}
_SAMPLE_WIDTHS = (0.36, 0.3, 0.25, 0.21, 0.18)  # The widest of these shares that costs no extra page is used.


def instructions(flow: Flow, manuscript: Manuscript) -> TextPages:
    cast, examples, style = book_cast(manuscript.book, flow.style), _examples_for(manuscript), flow.style

    def three_stars(box: Box) -> list[Mark]:
        size = min(box.width / 6, flow.size * 1.4)
        return stars("medium", box.centre[0] + stars_width(size) / 2, box.centre[1], size, style)

    def example(topic: str, box: Box) -> list[Mark]:
        has_heroes = topic == "to_solve" or (topic in GRIDS and not GRIDS[topic].has_walls)
        maze, icons = manuscript.ornament(topic, **examples[topic]), cast.icons if has_heroes else (None, None)
        return MazePainter(maze, cast.art, topic != "closed", icons, cast.tokens).draw_in(box, 1)

    samples: dict[str, Paint] = {topic: partial(example, topic) for topic in examples}
    if any(drawing.cast.level for drawing in manuscript.drawings.values()):
        samples["levels"] = three_stars
    if manuscript.book.settings.answers.placement != "none":
        samples["answers"] = lambda box: style.bold.block("?", box, flow.size * 2.2, style.accent)

    def with_samples_of(share: float) -> TextPages:
        side, rows = share * flow.width, []
        width = flow.width - side - 1.5 * flow.size
        for topic, sample in samples.items():
            if topic in RULES:
                legend = Legend(Signs(cast.art, cast.tokens), flow.words, examples[topic]["rule"], width, flow.size)
                rows.append(_row(flow, sample, side, partial(legend.marks, align=0), max(side * 0.85, legend.height)))
            else:
                lines = style.regular.wrap(text := flow.words.string(f"how_{topic}"), width, flow.size)
                height = max(side * 0.85 * (topic in examples), (len(lines) + 1) * flow.size * flow.leading)
                rows.append(_row(flow, sample, side, partial(_text, flow, text, lines), height))
        return flow.paged(flow.words.string("instructions"), rows)

    return min(map(with_samples_of, _SAMPLE_WIDTHS), key=lambda text: len(text.pages))


def _examples_for(manuscript: Manuscript) -> dict[str, Mapping[str, Any]]:
    """Return the topics that this book's instructions explain, each with the keys of an example like its mazes."""
    walled: set[str] = set()
    unwalled: dict[str, str] = {}  # Each topic has the grid that shows it.
    for drawing in manuscript.drawings.values():
        if isinstance(drawing, MazeDrawing):
            grid, maze = drawing.record.recipe.grid, drawing.maze
            topics = {grid, *drawing.record.features, *["closed"] * (not drawing.painter.opened)}
            walled |= {maze.placed_rule.name} if maze.placed_rule and "rule" in topics else set()
            if not GRIDS[grid].has_walls:
                unwalled |= dict.fromkeys(topics, grid)
            elif drawing.painter.opened:
                walled |= {*topics, "to_solve", *["centre"] * (not maze.ends.exit)}
            else:
                walled |= topics
    like_the_book = _FLOWING_EXAMPLE if walled & set(FLOWING) and not walled & set(TILINGS) else {}
    examples = {topic: keys for topic, keys in _EXAMPLES.items() if topic in walled or topic in unwalled}
    for topic in examples.keys() - RULES.keys():
        examples[topic] = {**examples[topic], **(like_the_book if topic in walled else _EXAMPLES[unwalled[topic]])}
    return examples


def _text(flow: Flow, text: str, lines: list[str], box: Box) -> list[Mark]:
    ragged = "\n".join(lines) if len(lines) * flow.size * flow.leading < box.height else text
    return flow.style.regular.block(ragged, box, flow.size, flow.style.text, (0, 0.5), flow.leading)


def _row(flow: Flow, sample: Paint, side: float, words: Paint, height: float) -> TextRow:
    def draw(box: Box) -> list[Mark]:
        picture = sample(box._replace(right=box.left + side).inset(0, flow.size * 0.3))
        return picture + words(box._replace(left=box.left + side + 1.5 * flow.size))

    return TextRow(min(height + flow.size * 0.6, flow.height), draw)
