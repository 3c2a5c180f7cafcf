"""This module deals out a theme's stories, outfits and headlines, so that none repeats and pages stay put.

Each puzzle ranks the stories by its own seed, and takes the best that suits its place and is still free. All first
puzzles of the batches choose, then all second ones, and so on. So the order of the batches plays no part, and a puzzle
that is added to the end of a batch seldom takes a story from another.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazebook.bundled import bundled_data
from mazebook.config.book import Book
from mazebook.config.model.batch import in_turn
from mazebook.config.model.outfits import Outfit
from mazebook.config.model.theme import Story
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name
from mazebook.layout.suiting import outfit_named, outfits_for, suiting
from mazebook.puzzles.kinds import MAZE
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.puzzle import Puzzle
from mazebook.rng import Rng

_HEROES_APART = 3  # Where there is a choice, a hero comes again only after so many other pages of a batch.


class Turn(NamedTuple):
    tick: int  # It rises by one through a batch, and chooses all that is used in turn.
    story: int | None = None  # This is its place among the batch's stories.
    outfit: Outfit | None = None
    headline: str = ""  # This heads the page if no story does.


def turns_of(book: Book, puzzles: Sequence[Puzzle]) -> dict[int, Turn]:
    """Return each puzzle's turn by its number."""
    dealer = _Dealer(book, puzzles)
    order = sorted(puzzles, key=lambda puzzle: (puzzle.place, puzzle.seed, puzzle.record.fingerprint))
    for puzzle in sorted(order, key=lambda puzzle: puzzle.rank):
        dealer.deal_story(puzzle)
    return {puzzle.number: dealer.turn_of(puzzle) for puzzle in order}


def repeat_warnings(book: Book, puzzles: Sequence[Puzzle], turns: dict[int, Turn]) -> Iterator[Problem]:
    """Yield a warning for each theme whose stories do not go round."""
    told: dict[int, list[tuple[Puzzle, int]]] = {}
    for puzzle in puzzles:
        batch = book.specs.batches[puzzle.batch]
        if (story := turns[puzzle.number].story) is not None and not batch.stories:
            told.setdefault(id(book.theme_of(batch)), []).append((puzzle, story))
    for pages in told.values():
        if (different := len({story for _, story in pages})) < len(pages):
            finding = f"the theme has {different} stories that suit its {len(pages)} mazes, so some come again."
            remedy = "For more, give a batch another theme, or stories of its own."
            yield book.problem(book.theme_loc(pages[-1][0].batch), f"{finding} {remedy}")


class _Dealer:
    def __init__(self, book: Book, puzzles: Sequence[Puzzle]) -> None:
        self._book, self._headlines = book, bundled_data("languages/headlines", book.settings.language)
        self._uses: Counter[Story | str] = Counter()
        self._dealt: dict[int, int] = {}  # These stories are by the puzzle's number.
        self._holders: dict[Story, Puzzle] = {}
        self._outfits: dict[int, list[Outfit]] = {}  # Each puzzle has its grid's, beginning with the one that is due.
        self._last_worn: dict[int, Outfit | None] = {}  # These are by the batch.
        worn: Counter[tuple[int, str]] = Counter()
        for puzzle in puzzles:
            grid = puzzle.record.recipe.grid if isinstance(puzzle.record, MeasuredMaze) else ""
            outfits = self._asked_for(puzzle, grid) or outfits_for(
                book.theme_of(book.specs.batches[puzzle.batch]), grid
            )
            due = (worn[puzzle.batch, grid] + _first_tick(puzzle, grid)) % max(1, len(outfits))
            self._outfits[puzzle.number] = outfits[due:] + outfits[:due]
            worn[puzzle.batch, grid] += 1

    def _asked_for(self, puzzle: Puzzle, grid: str) -> list[Outfit]:
        """Return the outfit that the user's own story names, whether or not the theme wears it."""
        stories = self._book.specs.batches[puzzle.batch].stories
        if not (grid and stories and (name := in_turn(stories, puzzle.rank).outfit)):
            return []
        try:
            return [outfit_named(name, grid)]
        except Refusal as refusal:
            loc = (*self._book.specs.loc(puzzle.batch, "stories"), puzzle.rank % len(stories), "outfit")
            raise ConfigError(self._book.problem(loc, str(refusal))) from None

    def deal_story(self, puzzle: Puzzle) -> None:
        if puzzle.activity != MAZE:
            return
        stories = self._stories(puzzle)
        if self._book.specs.batches[puzzle.batch].stories:
            self._dealt[puzzle.number] = puzzle.rank % len(stories)
        elif stories and not self._tangle_subject(puzzle):
            ranked = self._ranked(puzzle)
            has_free = not all(self._uses[story] for story in stories)
            if not (self._uses[stories[ranked[0]]] and has_free and self._trade(puzzle, ranked)):
                self._take(puzzle, ranked[0])

    def turn_of(self, puzzle: Puzzle) -> Turn:
        tick, place = _first_tick(puzzle, "") + puzzle.place, self._dealt.get(puzzle.number)
        outfits, story = self._outfits[puzzle.number], None if place is None else self._stories(puzzle)[place]
        if not self._book.theme_of(self._book.specs.batches[puzzle.batch]):
            return Turn(tick)
        if puzzle.activity != MAZE:
            own = list(self._headlines["activities"].get(puzzle.activity, [""]))
            self._uses[headline := min(_rng(puzzle, "headline").shuffled(own), key=self._uses.__getitem__)] += 1
            return Turn(tick, headline=headline)
        rng, own = _rng(puzzle, "headline"), self._headlines["tangles"].get(self._tangle_subject(puzzle), ())
        headlines = [*rng.shuffled(list(own)), *rng.shuffled(list(self._headlines["general"]))]
        headline = min(headlines, key=self._uses.__getitem__)
        self._uses[headline] += not (story and story.title)
        able, last = suiting(outfits, story) or outfits, self._last_worn.get(puzzle.batch)
        # If the outfit that is due does not suit, one from the middle is least likely to be the next page's.
        first = len(able) // 2 * (able[:1] != outfits[:1])
        outfit = min(able[first:] + able[:first], key=lambda outfit: outfit == last, default=None)
        self._last_worn[puzzle.batch] = outfit
        return Turn(tick, place, outfit, headline)

    def _stories(self, puzzle: Puzzle) -> Sequence[Story]:
        return self._book.stories_of(self._book.specs.batches[puzzle.batch])

    def _tangle_subject(self, puzzle: Puzzle) -> str:
        """Return what is tied to the strings of a tangle, which has no story, or "" for any other puzzle."""
        return next((outfit.one("subject") for outfit in self._outfits[puzzle.number]), "")

    def _ranked(self, puzzle: Puzzle) -> list[int]:
        """Return the places of the stories that suit a puzzle, with the one that it most wants first."""
        stories, outfits = self._stories(puzzle), self._outfits[puzzle.number]
        places = _rng(puzzle, "stories").shuffled(list(range(len(stories))))
        worn = {place: suiting(outfits, stories[place]) for place in places}
        earlier = (puzzle.number - back for back in range(1, min(puzzle.place, _HEROES_APART) + 1))
        heroes = [stories[self._dealt[number]].start for number in earlier if number in self._dealt]

        def reluctance(place: int) -> tuple[int, ...]:
            story = stories[place]
            # The stories of a user's theme may follow on from each other, so each is due at its own place.
            is_due = not story.question and story is in_turn(stories, puzzle.rank)
            return self._uses[story], not is_due, worn[place][:1] != outfits[:1], story.start in heroes

        hero = self._book.specs.hero
        places = [place for place in places if not _is_like(hero, stories[place].goal)] or places
        return sorted([place for place in places if worn[place]] or places, key=reluctance)

    def _take(self, puzzle: Puzzle, place: int) -> None:
        story = self._stories(puzzle)[place]
        self._dealt[puzzle.number], self._holders[story] = place, puzzle
        self._uses[story] += 1

    def _trade(self, puzzle: Puzzle, wanted: list[int]) -> bool:
        """Take a story from a puzzle that a free one suits as well, and return whether there was such a puzzle."""
        for place in wanted:
            holder = self._holders[story := self._stories(puzzle)[place]]
            if self._uses[story] == 1 and not self._uses[self._stories(holder)[other := self._ranked(holder)[0]]]:
                self._uses[story] -= 1
                self._take(holder, other)
                self._take(puzzle, place)
                return True
        return False


def _is_like(hero: Figure | None, goal: Figure | None) -> bool:
    """Return whether the book's hero would be sent to find its own picture."""
    return bool(hero and goal and library_name(hero) == library_name(goal) is not None)


def _rng(puzzle: Puzzle, purpose: str) -> Rng:
    return Rng(f"{puzzle.seed}/{puzzle.rank}", purpose)


def _first_tick(puzzle: Puzzle, purpose: str) -> int:
    """Return the number at which the puzzle's batch begins its turns."""
    return Rng(puzzle.seed, f"turns/{purpose}").below(10**6)
