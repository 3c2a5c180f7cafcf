"""Casting gives each maze its pictures and level and, in a themed book, its story and scenery."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.config.model.batch import Batch, Edit, in_turn
from mazebook.config.model.outfits import Outfit
from mazebook.config.model.theme import Palette, Task, Theme
from mazebook.figures.figure import HERO, Figure
from mazebook.figures.library import library_name
from mazebook.figures.likeness import look_alike
from mazebook.layout.art import PLAIN_TOKENS, Art, Icons, Tokens
from mazebook.layout.gear import geared
from mazebook.layout.style import Style
from mazebook.layout.turns import Turn
from mazebook.puzzles.activities import Activity
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.puzzle import Puzzle

_TASK_EVERY = 3  # mazes


class Setting(NamedTuple):
    """A setting is the part of a theme that one page uses."""

    theme: Theme
    palette: Palette
    path: str
    walls: str
    background: Figure | None
    outfit: Outfit | None = None  # This dresses the maze's place.

    @property
    def has_scenery(self) -> bool:
        return self.palette.ground != "paper" and not self.background

    def words(self, grid: str = "") -> set[str]:
        """Return the words that describe a page, by which the hero's gear is chosen."""
        palette, outfit = self.palette, self.outfit
        path = self.path if grid in ("trails", "first") else outfit.one("path") if outfit else ""
        return {grid, path, outfit.name if outfit else "", palette.ground, palette.texture, palette.weather}

    def under(self, sky: str, turn: int) -> "Setting":
        """Return the setting with this sort of sky, if the theme has such a one."""
        palettes = [palette for palette in self.theme.palettes if palette.sort_of_sky == sky]
        return self._replace(palette=in_turn(palettes, turn)) if palettes and self.palette not in palettes else self

    def in_outfit(self, outfit: Outfit) -> "Setting":
        palette = self.palette.model_copy(update=outfit.palette) if self.has_scenery else self.palette
        return self._replace(outfit=outfit, palette=palette, path=outfit.one("path") or self.path)


class Cast(NamedTuple):
    art: Art
    icons: Icons
    setting: Setting | None  # A page that is not illustrated has none.
    level: str = ""  # It is empty if no level is printed.
    tokens: Tokens = PLAIN_TOKENS
    friends: tuple[Figure, ...] = ()  # They take the hero's place at several starts.
    phrase: str = ""  # A word maze spells this.
    holds_strings: bool = False  # In a tangle, the friends hold the strings and there is no story.
    tasks: Sequence[Task] = ()  # The page has the first of these, in an order from its seed, that it can show.
    scenery: int = 0  # Each number gives another arrangement.
    title: str = ""
    text: str = ""

    @property
    def has_horizon(self) -> bool:
        setting = self.setting
        return bool(setting and setting.palette.ground not in ("space", "paper") and not setting.background)


def cast_of(book: Book, style: Style, puzzle: Puzzle, turn: Turn, edit: Edit) -> Cast:
    """Return a puzzle's cast, which has no words yet."""
    batch, outfit = book.specs.batches[puzzle.batch], turn.outfit
    theme, stories = book.theme_of(batch), book.stories_of(batch)
    level = batch.level or (puzzle.record.level if book.template.captions.level else "none")
    level = "" if level == "none" else level
    setting = setting_at(theme, turn.tick + edit.scenery, batch.background) if theme else None
    if isinstance(puzzle.record, Activity):  # Other pages show its subject where they would show a maze's goal.
        subject = next(iter(puzzle.record.pictures), None)
        return Cast(_art(book, style, batch), (None, subject), setting, level, scenery=edit.scenery)
    story = None if turn.story is None else stories[turn.story]
    start, goal = _icons(book, batch, puzzle.rank)
    hero = None if batch.start_icon else book.specs.hero
    if story:  # A story that closes with a question does not name its own hero, who can therefore give way.
        own = None if hero and story.question and not batch.stories else book.specs.filled_in(story.start)
        start, goal = own or start, book.specs.filled_in(story.goal) or goal
    start, goal = book.specs.filled_in(edit.start) or start, book.specs.filled_in(edit.goal) or goal
    maze = puzzle.record.geometry if isinstance(puzzle.record, MeasuredMaze) else None
    starts = len(maze.starts) if maze else 0
    heroes = [] if batch.stories else [in_turn(stories, turn.tick + step).start for step in range(len(stories))]
    if setting and story:
        setting = setting.under(story.sky, turn.tick + edit.scenery)._replace(path=story.path or setting.path)
    holds_strings = bool(stories and not story)
    if setting and outfit:
        setting = setting.in_outfit(outfit)
        if holds_strings:
            holders = [Figure("art", name) for name in outfit.all("holders")]
            heroes = [in_turn(holders, turn.tick + rank) for rank in range(len(holders))]
            start, goal = start if edit.start or hero else None, None
    if setting and start and start == book.specs.hero:
        grid = puzzle.record.recipe.grid if isinstance(puzzle.record, MeasuredMaze) else ""
        start = geared(start, setting.words(grid))
    friends = _friends([start, *heroes], goal, starts) if heroes else ()
    is_task_due = bool(maze and maze.look == "trails") and turn.tick % _TASK_EVERY == 0
    return Cast(
        _art(book, style, batch),
        (None, None) if holds_strings else (start, goal),
        setting,
        level=level,
        tokens=_tokens(theme, (start, goal), turn.tick),
        friends=friends,
        phrase=book.specs.phrase_at(batch, puzzle.rank),
        holds_strings=holds_strings,
        tasks=_tasks(book, theme, edit, is_task_due) if theme else (),
        scenery=edit.scenery,
    )


def book_cast(book: Book, style: Style, turn: int = 0) -> Cast:
    """Return the cast for a page with no puzzles. Each turn has other heroes and colours."""
    theme, first = book.theme, book.specs.batches[0]
    icons = _icons(book, first, 0)
    if theme and (stories := first.stories or theme.stories):
        story = in_turn(stories, turn)
        icons = (
            book.specs.hero or book.specs.filled_in(story.start) or icons[0],
            book.specs.filled_in(story.goal) or icons[1],
        )
    if book.specs.hero and (others := [own for own in leading_cast(book) if own != book.specs.hero]):
        icons = book.specs.hero, in_turn(others, turn)
    setting = setting_at(theme, turn) if theme else None
    return Cast(_art(book, style, None), icons, setting, tokens=_tokens(theme, icons, turn))


def leading_cast(book: Book) -> list[Figure]:
    """Return whom the user chose for the cover of a book with a hero. They are who its story is about."""
    cover = book.settings.cover
    return list(filter(None, map(book.specs.filled_in, cover.pictures))) if cover and book.specs.hero else []


def _friends(heroes: Sequence[Figure | None], goal: Figure | None, count: int) -> tuple[Figure, ...]:
    """Return the first heroes of whom none looks like another or like the goal."""
    friends: list[Figure] = []
    for hero in filter(None, heroes):
        if len(friends) < count and not any(other and look_alike(hero, other) for other in (goal, *friends)):
            friends.append(hero)
    return tuple(friends)


def _tasks(book: Book, theme: Theme, edit: Edit, is_due: bool) -> Sequence[Task]:
    if "task" not in edit.given():
        return theme.tasks * is_due
    if not (picture := book.specs.filled_in(edit.task)):
        return ()
    name = library_name(picture)
    worded = [task for task in theme.tasks if name and library_name(task.picture) == name]
    return worded or [Task.model_construct(picture=picture, text="")]


def _tokens(theme: Theme | None, icons: Icons, turn: int) -> Tokens:
    """Return what to collect and what to avoid, neither of which looks like the hero or the goal."""

    def is_distinct(figure: Figure) -> bool:
        return not any(icon and look_alike(figure, icon) for icon in icons)

    def one_of(themed: Sequence[Figure], plain: Figure, *spares: str) -> Figure:
        if distinct := list(filter(is_distinct, themed)):
            return in_turn(distinct, turn)
        return next(filter(is_distinct, (plain, *(Figure("art", name) for name in spares))))

    collect, avoid = (theme.collect, theme.avoid) if theme else ((), ())
    return one_of(collect, PLAIN_TOKENS[0], "gem", "cherries"), one_of(avoid, PLAIN_TOKENS[1], "ghost", "flame")


def _art(book: Book, style: Style, batch: Batch | None) -> Art:
    return Art(style, book.art_of(batch, in_black=style.ink.space == "grey"))


def _icons(book: Book, batch: Batch, place: int) -> Icons:
    start, goal = (
        batch.start_icon or ((HERO,) if book.specs.hero else book.template.start_icon),
        batch.goal_icon or book.template.goal_icon,
    )
    return book.specs.filled_in(in_turn(start, place)), book.specs.filled_in(in_turn(goal, place))


def setting_at(theme: Theme, turn: int, background: Figure | None = None) -> Setting:
    palette, path, walls = in_turn(theme.palettes, turn), in_turn(theme.paths, turn), in_turn(theme.walls, turn)
    return Setting(theme, palette, path, walls, background or theme.background)
