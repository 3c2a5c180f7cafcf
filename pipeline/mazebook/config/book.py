"""A Book is a config with everything that it refers to read in, so that it can be sent to any worker."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import accumulate, pairwise, starmap

from mazebook.config.ages import ANY_AGE, Ages
from mazebook.config.model.batch import Batch, in_turn
from mazebook.config.model.settings import Settings
from mazebook.config.model.template import Template
from mazebook.config.model.theme import Story, Theme, WordsAndCast
from mazebook.config.reading import values
from mazebook.config.reading.source import Source
from mazebook.errors import ConfigError, Loc, Problem, Reason, as_advice
from mazebook.figures.figure import HERO, Figure
from mazebook.printers.printer import Printer
from mazebook.puzzles.catalogue import TILINGS
from mazebook.puzzles.kinds import MAZE, PUZZLE_KINDS
from mazebook.text import phrase_of

DEFAULT_SEED = "mazebook"
COVER_THEME = "garden"  # A scene on the cover has this theme if the book has none.
_IN_BRACES = r" ?[^\W\d][\w -]{0,30}"
PLACEHOLDER = re.compile(rf"\{{(?P<literal>\{{{_IN_BRACES}\}})\}}|\{{(?P<word>{_IN_BRACES})\}}")


@dataclass(frozen=True)
class Avoided:
    """This is an earlier book, whose mazes must not be repeated."""

    file: str
    patterns: frozenset[str]  # These are of its mazes, and of those that it turned down.
    seed: str
    edition: str

    @property
    def digest(self) -> str:
        return hashlib.sha256(" ".join(sorted(self.patterns)).encode()).hexdigest()


@dataclass(frozen=True)
class PuzzleSpecs:
    """This is the part of a book that decides its puzzles."""

    batches: tuple[Batch, ...]  # The defaults are applied to them.
    source: Source
    seed: str = DEFAULT_SEED
    edition: str = ""
    avoid: tuple[Avoided, ...] = ()
    copy: int | None = None
    name: str = ""
    hero: Figure | None = None
    hero_name: str = ""  # It may hold {name}.
    # These three may change an activity, but no maze.
    themes: Mapping[str, Theme] = field(default_factory=dict)  # These are by a batch's own `theme`, which may be "".
    language: str = "en"
    ages: Ages | None = None

    @cached_property
    def count(self) -> int:
        return sum(batch.count for batch in self.batches)

    @cached_property
    def numbers(self) -> list[range]:
        """Return the numbers of each batch's puzzles."""
        return list(starmap(range, pairwise(accumulate((batch.count for batch in self.batches), initial=1))))

    @cached_property
    def activities(self) -> list[str]:
        """Return the kind of each puzzle."""
        return [in_turn(batch.activity, place) for batch in self.batches for place in range(batch.count)]

    @cached_property
    def unanswered(self) -> frozenset[int]:
        """Return the numbers of the puzzles that have no key."""
        return frozenset(number for number, kind in enumerate(self.activities, 1) if not PUZZLE_KINDS[kind].has_a_key)

    @property
    def has_activities(self) -> bool:
        return {*self.activities} != {MAZE}

    @property
    def noun(self) -> str:
        """Return what messages call one of the book's puzzles."""
        return "puzzle" if self.has_activities else "maze"

    @property
    def has_mazes(self) -> bool:
        return MAZE in self.activities

    @property
    def is_intricate(self) -> bool:
        """Return whether the mazes are slow to make for their geometry, whatever their number of cells."""
        intricate = (batch for batch in self.batches if any(batch.figures()) or {*batch.grid} - TILINGS.keys())
        return sum(batch.count + 2 * bool(batch.difficulty) for batch in intricate) > 2

    def avoiding(self, pattern: str) -> Avoided | None:
        return next((earlier for earlier in self.avoid if pattern in earlier.patterns), None)

    def fill(self, text: str, /, **words: object) -> str:
        """Replace {name}, {copy}, {hero} and the given words. Doubled braces print as single ones."""
        words = {"name": self.name, "copy": self.copy or 1} | words
        if self.hero_name and "hero" not in words:
            words["hero"] = self.fill(self.hero_name, hero="")
        return PLACEHOLDER.sub(lambda hit: hit["literal"] or str(words.get(hit["word"].lower()) or hit[0]), text)

    def filled_in(self, figure: Figure | None) -> Figure | None:
        if figure == HERO:
            return self.hero
        return replace(figure, value=self.fill(figure.value)) if figure and figure.kind == "text" else figure

    def phrase_at(self, batch: Batch, place: int) -> str:
        """Return what this maze spells, with its spaces and hyphens. A list of words moves on each time it is used."""
        rule = in_turn(batch.rule, place)
        words = rule and rule.value
        if isinstance(words, tuple):
            words = in_turn(words, sum(in_turn(batch.rule, earlier) == rule for earlier in range(place)))
        return phrase_of(self.fill(words)) if isinstance(words, str) else ""

    def loc(self, batch: int, key: str) -> Loc:
        return batch_loc(self.source, batch, key)

    def problem(self, batch: int, key: str, reason: Reason) -> Problem:
        return self.source.problem(self.loc(batch, key), replace(as_advice(reason), batch=batch))


@dataclass(frozen=True)
class Book:
    specs: PuzzleSpecs
    settings: Settings
    template: Template
    printer: Printer
    themes: Mapping[str, Theme]  # These are by the name as it was typed.
    formats: "Mapping[str, Book]" = field(default_factory=dict)
    format: str = ""  # If the book is a format of another, this is its name.
    config: str = ""  # Its manifest records this path, so that another config does not overwrite it.

    @property
    def ages(self) -> Ages:
        return self.settings.ages or ANY_AGE

    @property
    def least_corridor(self) -> float:
        """Return the narrowest corridor that passes without a warning. Ages on the cover alone are a promise too."""
        promised = self.settings.ages or Ages.read(self.settings.cover.ages if self.settings.cover else "") or ANY_AGE
        return max(self.template.least_corridor, promised.least_corridor)

    @property
    def theme(self) -> Theme | None:
        """Return the theme of the pages with no mazes: the book's, or else a batch's, or else the template's."""
        if self.settings.theme:
            return self.themes.get(self.settings.theme)
        names = [*(batch.theme for batch in self.specs.batches), self.template.theme]
        return next((self.themes[name] for name in names if name in self.themes), None)

    def theme_of(self, batch: Batch) -> Theme | None:
        """Return the theme of a batch, or None if its pages are not illustrated."""
        theme = self.themes.get(batch.theme or self.settings.theme or self.template.theme)
        return theme or (self.themes["base"] if batch.stories or batch.background else None)

    def stories_of(self, batch: Batch) -> Sequence[Story]:
        """Return a batch's stories, or its theme's. Those would not suit its own icons, or closed mazes."""
        theme, suits = self.theme_of(batch), batch.start_goal and not (batch.start_icon or batch.goal_icon)
        return batch.stories or (theme.stories if theme and suits else ())

    def theme_loc(self, index: int) -> Loc:
        """Return where the theme of a batch is named."""
        return self.specs.loc(index, "theme") if self.specs.batches[index].theme else ("theme",)

    def story_loc(self, index: int, place: int, key: str) -> Loc:
        is_own = self.specs.batches[index].stories
        return (*self.specs.loc(index, "stories"), place, key) if is_own else self.theme_loc(index)

    def edit_loc(self, index: int, place: int, key: str) -> Loc:
        return "batches", index, "edits", str(place + 1), key

    def stories_and_edits(self, index: int) -> Iterator[tuple[Callable[[str], Loc], WordsAndCast]]:
        """Yield all that gives words and a cast to a batch's pages, each after what tells the place of its keys."""
        batch = self.specs.batches[index]
        for place, story in enumerate(self.stories_of(batch)):
            yield partial(self.story_loc, index, place), story
        for number, edit in batch.edits.items():
            yield partial(self.edit_loc, index, number - 1), edit

    def pictures(self) -> Iterator[tuple[Loc, Figure | None]]:
        """Yield each picture that its pages use, with the key that brings it in."""
        yield from self.settings.images()
        for index, batch in enumerate(self.specs.batches):
            at = partial(self.specs.loc, index)
            for key in ("start_icon", "goal_icon"):
                icons = getattr(batch, key)
                yield from (
                    (at(key) if icons else ("template",), icon) for icon in icons or getattr(self.template, key)
                )
            yield at("background"), batch.background
            yield from ((at("subjects"), figure) for figure in batch.subjects)
            for loc_of, story in self.stories_and_edits(index):
                yield from ((loc_of(key), figure) for key, figure in story if isinstance(figure, Figure))
            if theme := self.theme_of(batch):
                yield from ((self.theme_loc(index), figure) for figure in (*theme.pictures(), theme.background))

    def art_of(self, batch: Batch | None, in_black: bool) -> str:
        """Return how pictures print in this batch, or with None on the pages that have no mazes."""
        if asked := (batch and batch.art) or self.settings.art:
            return asked
        is_themed = self.theme_of(batch) if batch else self.theme
        mode = "colour" if is_themed and self.template.art == "plain" else self.template.art
        return "line" if mode == "colour" and in_black else mode

    @property
    def cover_design(self) -> str:
        usual = self.specs.has_mazes and self.template.cover.design  # Most designs are a picture of a maze.
        asked = (self.settings.cover and self.settings.cover.design) or usual
        return asked or ("scene" if self.theme else "cards")

    @property
    def has_answers(self) -> bool:
        return self.settings.answers.placement != "none" and len(self.specs.unanswered) < self.specs.count

    @property
    def has_openers(self) -> bool:
        asked: bool | None = self.settings.section_openers
        return self.template.section_openers if asked is None else asked

    @property
    def ink(self) -> str:
        return self.settings.print.ink or self.printer.inks[0]

    def spine(self, pages: int) -> float:
        settings, typed = self.settings, self.settings.cover.spine if self.settings.cover else None
        if typed is not None and self.printer.cover.has_spine:
            return typed
        return self.printer.spine(settings.page.size, pages, settings.print.paper, self.ink) or 0

    def problem(self, loc: Loc, reason: Reason) -> Problem:
        if loc == ("name",):  # It is given by a flag or a list of names, not by the config.
            return Problem(reason, loc=loc)
        return self.specs.source.problem(loc, reason)

    def for_copy(self, seed: str | None = None, copy: int | None = None, name: str | None = None) -> "Book":
        try:
            seed, name = values.text(seed or ""), " ".join(values.text(name or "").split())
        except ValueError as error:
            raise ConfigError(str(error)) from None
        formats = {key: variant.for_copy(seed, copy, name) for key, variant in self.formats.items()}
        specs = replace(self.specs, seed=seed or self.specs.seed, copy=copy, name=name)
        return replace(self, specs=specs, formats=formats)

    def only(self, name: str | None) -> "Book":
        """Return one of its formats, or with None the book itself."""
        if name is None:
            return self
        if not self.formats:
            raise ConfigError("--only: this config has no formats. Remove the flag, or add formats: to the config.")
        try:
            formats = {values.word(key): variant for key, variant in self.formats.items()}
            return formats[values.choice("one of its formats", formats)(name)]
        except ValueError as error:
            raise ConfigError(f"--only: {error}") from None

    @property
    def with_formats(self) -> list["Book"]:
        return [self, *self.formats.values()]


def batch_loc(source: Source, batch: int, key: str) -> Loc:
    if source.one_maze:
        return (key,)
    loc = ("batches", batch, key) if key else ("batches", batch)
    return ("defaults", key) if loc not in source.lines and ("defaults", key) in source.lines else loc
