"""The instructions explain each sort of puzzle that the book has, with a small example."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.layout.casting import Cast, book_cast
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.maze.legend import Legend
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.maze.signs import Signs
from mazebook.layout.pages.captions import stars, stars_width
from mazebook.layout.pages.text_pages import Flow, TextPages, TextRow
from mazebook.layout.samples import one_of_each_kind
from mazebook.puzzles.activities import activities_among
from mazebook.puzzles.catalogue import FEATURES, FLOWING, GRIDS, RULES, TILINGS
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.puzzles.maze import MeasuredMaze, mazes_among
from mazebook.puzzles.puzzle import Puzzle
from mazebook.puzzles.rules import RuleSpec

Paint = Callable[[Box], list[Mark]]

_GRID_EXAMPLES = {name: {"size": grid.example, "grid": name} for name, grid in GRIDS.items() if grid.example}
_EXAMPLES: dict[str, Mapping[str, Any]] = {
    "first": _GRID_EXAMPLES["first"],
    "forks": {"forks": 1},
    # A grid without walls comes early, since a book that has one is mostly made of it.
    **{name: keys for name, keys in _GRID_EXAMPLES.items() if not GRIDS[name].has_walls},
    "to_solve": {"size": (5, 4)},
    "closed": {"size": (5, 4)},
    "centre": {"size": (5, 5), "ends": "centre"},
    **_GRID_EXAMPLES,
    **{key: feature.example for key, feature in FEATURES.items() if feature.example},
    **{name: {"size": rule.example[0], "rule": RuleSpec(name, rule.example[1])} for name, rule in RULES.items()},
}
_FLOWING_EXAMPLE = {"grid": "contour", "size": (11, 10)}
_LEAST_PITCH, _LEAST_DRESSED = 6.5, 105  # A cell of the book's own figure needs so many points, and a scene so many.
_SAMPLE_WIDTHS = (
    0.5,
    0.42,
    0.36,
    0.3,
    0.25,
    0.21,
    0.18,
)  # The widest of these shares that costs no extra page is used.


def instructions(
    flow: Flow, manuscript: Manuscript, in_a_scene: Callable[[Box, Cast, MazeGeometry], list[Mark]]
) -> TextPages:
    cast, style, models = book_cast(manuscript.book, flow.style), flow.style, _models_for(manuscript)
    examples = _examples_for(models)

    def three_stars(box: Box) -> list[Mark]:
        size = min(box.width / 6, flow.size * 1.4)
        return stars("medium", box.centre[0] + stars_width(size) / 2, box.centre[1], size, style)

    def example(topic: str, box: Box) -> list[Mark]:
        keys, (puzzle, like) = dict(examples[topic]), models[topic]
        if topic in ("shape", "illustration") and like.cells * _LEAST_PITCH**2 < box.height**2:
            keys = {"size": like.recipe.size, "grid": like.recipe.grid, topic: like.recipe.value(topic)}
        maze, own = manuscript.ornament(topic, **keys), manuscript.unedited_cast(puzzle)
        has_heroes = topic in ("to_solve", "forks") or (topic in GRIDS and not GRIDS[topic].has_walls)
        if has_heroes and own.setting and min(box.width, box.height) > _LEAST_DRESSED:
            return in_a_scene(box, own, maze)
        icons = cast.icons if has_heroes else (None, None)
        return MazePainter(maze, cast.art, topic != "closed", icons, cast.tokens).draw_in(box, 1)

    samples: dict[str, Paint] = {topic: partial(example, topic) for topic in examples}
    texts = {}
    for puzzle in activities_among(one_of_each_kind(manuscript.puzzles, len(manuscript.puzzles))):
        drawing = manuscript.unedited_drawing(puzzle)
        samples[puzzle.activity], texts[puzzle.activity] = drawing.draw, drawing.question
    if any(drawing.cast.level for drawing in manuscript.drawings.values()):
        samples["levels"] = three_stars
    if manuscript.book.has_answers:
        samples["answers"] = lambda box: style.bold.block("?", box, flow.size * 2.2, style.accent)

    def with_samples_of(share: float) -> TextPages:
        side, rows = share * flow.width, []
        width = flow.width - side - 1.5 * flow.size
        for topic, sample in samples.items():
            if topic in RULES:
                legend = Legend(Signs(cast.art, cast.tokens), flow.words, examples[topic]["rule"], width, flow.size)
                rows.append(_row(flow, sample, side, partial(legend.marks, align=0), max(side * 0.85, legend.height)))
            else:
                lines = style.regular.wrap(
                    text := texts.get(topic) or flow.words.string(f"how_{topic}"), width, flow.size
                )
                height = max(side * 0.85 * (topic in {*examples, *texts}), (len(lines) + 1) * flow.size * flow.leading)
                rows.append(_row(flow, sample, side, partial(_text, flow, text, lines), height))
        return flow.paged(flow.words.string("instructions"), rows)

    return min(map(with_samples_of, _SAMPLE_WIDTHS), key=lambda text: len(text.pages))


def _models_for(manuscript: Manuscript) -> dict[str, tuple[Puzzle, MeasuredMaze]]:
    """Return all that the book's mazes have, each with the smallest maze that has it. One with walls comes first."""
    models: dict[str, tuple[Puzzle, MeasuredMaze]] = {}
    mazes = mazes_among(manuscript.puzzles)
    for puzzle, maze in sorted(mazes, key=lambda pair: (not GRIDS[pair[1].recipe.grid].has_walls, pair[1].cells)):
        grid, rule = maze.recipe.grid, maze.geometry.placed_rule
        is_open = manuscript.book.specs.batches[puzzle.batch].start_goal or bool(rule)
        topics = [grid, *maze.features, *["closed"] * (not is_open), *["forks"] * bool(maze.recipe.value("forks"))]
        topics += [rule.name] if rule and "rule" in topics else []
        if is_open and GRIDS[grid].has_walls:
            topics += ["to_solve", *["centre"] * (not maze.geometry.ends.exit)]
        models = dict.fromkeys(topics, (puzzle, maze)) | models
    return models


def _examples_for(models: Mapping[str, tuple[Puzzle, MeasuredMaze]]) -> dict[str, Mapping[str, Any]]:
    """Return the topics that the instructions explain, each with the keys of an example like the book's mazes."""
    all_flow = models.keys() & FLOWING.keys() and not models.keys() & TILINGS.keys()
    examples = {topic: keys for topic, keys in _EXAMPLES.items() if topic in models}
    for topic in examples.keys() - RULES.keys():
        if not GRIDS[grid := models[topic][1].recipe.grid].has_walls:
            examples[topic] = {**examples[topic], **_EXAMPLES[grid]}
        elif all_flow:
            examples[topic] = {**examples[topic], **_FLOWING_EXAMPLE}
    return examples


def _text(flow: Flow, text: str, lines: list[str], box: Box) -> list[Mark]:
    ragged = "\n".join(lines) if len(lines) * flow.size * flow.leading < box.height else text
    return flow.style.regular.block(ragged, box, flow.size, flow.style.text, (0, 0.5), flow.leading)


def _row(flow: Flow, sample: Paint, side: float, words: Paint, height: float) -> TextRow:
    def draw(box: Box) -> list[Mark]:
        picture = sample(box._replace(right=box.left + side).inset(0, flow.size * 0.3))
        return picture + words(box._replace(left=box.left + side + 1.5 * flow.size))

    return TextRow(min(height + flow.size * 0.6, flow.height), draw)
