"""Casting gives each maze its pictures and level and, in a themed book, its story and scenery."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.config.model.batch import Batch, in_turn
from mazebook.config.model.outfits import Outfit
from mazebook.config.model.theme import Palette, Story, Theme
from mazebook.figures.figure import Figure
from mazebook.figures.likeness import look_alike
from mazebook.layout.art import PLAIN_TOKENS, Art, Icons, Tokens
from mazebook.layout.style import Style
from mazebook.layout.turns import Turn
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.puzzle import Puzzle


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


class Cast(NamedTuple):
    art: Art
    icons: Icons
    setting: Setting | None  # A page that is not illustrated has none.
    turn: int = 0  # This chooses among the stories.
    level: str = ""  # It is empty if no level is printed.
    tokens: Tokens = PLAIN_TOKENS
    friends: tuple[Figure, ...] = ()  # They take the hero's place at several starts, and have a story of their own.
    phrase: str = ""  # A word maze spells this.
    question: str = ""  # A tangle is headed by the string with this key, in place of a story.

    @property
    def has_horizon(self) -> bool:
        setting = self.setting
        return bool(setting and setting.palette.ground not in ("space", "paper") and not setting.background)


def cast_of(book: Book, style: Style, puzzle: Puzzle, its_turn: Turn) -> Cast:
    batch, (turn, outfit) = book.specs.batches[puzzle.batch], its_turn
    theme, stories = book.theme_of(batch), book.stories_of(batch)
    story = in_turn(stories, turn) if stories else None
    start, goal = _icons(book, batch, puzzle.place)
    if story:
        start, goal = book.specs.filled_in(story.start) or start, book.specs.filled_in(story.goal) or goal
    starts = len(puzzle.record.geometry.starts) if isinstance(puzzle.record, MeasuredMaze) else 0
    friends = _friends(stories, turn, goal, starts) if not batch.stories else ()
    setting = setting_at(theme, puzzle.number - 1, batch.background) if theme else None
    if setting and story and story.path:
        setting = setting._replace(path=story.path)
    question = ""
    if setting and outfit:
        palette = setting.palette.model_copy(update=outfit.palette) if setting.has_scenery else setting.palette
        setting = setting._replace(outfit=outfit, palette=palette, path=outfit.one("path") or setting.path)
        if stories and not batch.stories and setting.has_scenery and (question := outfit.one("question")):
            holders = [Figure("art", name) for name in outfit.all("holders")]
            start, goal, friends = None, None, tuple(in_turn(holders, puzzle.number + rank) for rank in range(starts))
    level = batch.level or (puzzle.record.level if book.template.captions.level else "none")
    art, icons, phrase = _art(book, style, batch), (start, goal), book.specs.phrase_at(batch, puzzle.place)
    tokens = _tokens(theme, icons, turn)
    return Cast(art, icons, setting, turn, "" if level == "none" else level, tokens, friends, phrase, question)


def book_cast(book: Book, style: Style, turn: int = 0) -> Cast:
    """Return the cast for a page with no puzzles. Each turn has other heroes and colours."""
    theme, first = book.theme, book.specs.batches[0]
    icons = _icons(book, first, 0)
    if theme and (stories := first.stories or theme.stories):
        story = in_turn(stories, turn)
        icons = story.start or icons[0], story.goal or icons[1]
    setting = setting_at(theme, turn) if theme else None
    return Cast(_art(book, style, None), icons, setting, turn, tokens=_tokens(theme, icons, turn))


def _friends(stories: Sequence[Story], turn: int, goal: Figure | None, count: int) -> tuple[Figure, ...]:
    """Return the heroes of this story and of the next ones, none of whom looks like another or like the goal."""
    friends: list[Figure] = []
    for hero in filter(None, (in_turn(stories, turn + step).start for step in range(len(stories)))):
        if len(friends) < count and not any(other and look_alike(hero, other) for other in (goal, *friends)):
            friends.append(hero)
    return tuple(friends)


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
    start, goal = batch.start_icon or book.template.start_icon, batch.goal_icon or book.template.goal_icon
    return book.specs.filled_in(in_turn(start, place)), book.specs.filled_in(in_turn(goal, place))


def setting_at(theme: Theme, turn: int, background: Figure | None = None) -> Setting:
    """Return a turn's setting. Neighbours never share a palette, and a story that recurs meets another one."""
    count, stories = len(theme.palettes), len(theme.stories)
    skipped = turn // stories if count > 2 and stories and stories % count == 0 else 0
    palette = in_turn(theme.palettes, turn + skipped)
    path, walls = in_turn(theme.paths, turn), in_turn(theme.walls, turn)
    return Setting(theme, palette, path, walls, background or theme.background)
