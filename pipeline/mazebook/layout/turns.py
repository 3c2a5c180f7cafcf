"""Whose turn it is: each maze of a themed book gets the story and the outfit that have waited longest.

A story must suit its place, so a tractor is never sent up a ladder. One that does not suit waits for a later maze.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.bundled import bundled_data
from mazebook.config.book import Book
from mazebook.config.model.batch import in_turn
from mazebook.config.model.outfits import Outfit, outfit_of
from mazebook.config.model.theme import Story, Theme
from mazebook.figures.library import library_name
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.puzzle import Puzzle

_NOT_WALKED = ("river", "rails", "tunnel")
_QUIET_VIEWS = ("", "open", "burrow")  # The rivers and ledges of the others would pass for paths in a first maze.


class Turn(NamedTuple):
    story: int  # This counts through the stories, and may run past the last.
    outfit: Outfit | None


def turns_of(book: Book, puzzles: Sequence[Puzzle]) -> dict[int, Turn]:
    """Return each puzzle's turn by its number. A theme's stories and outfits run on from batch to batch."""
    turns: dict[int, Turn] = {}
    queues: dict[int, list[int]] = {}  # Each theme has one, of the next turn of each of its stories.
    last_worn: dict[tuple[str, str], int] = {}
    for puzzle in puzzles:
        batch = book.specs.batches[puzzle.batch]
        theme, stories = book.theme_of(batch), book.stories_of(batch)
        grid = puzzle.record.recipe.grid if isinstance(puzzle.record, MeasuredMaze) else ""
        outfits, story = _outfits_for(theme, grid), puzzle.place
        if stories and not batch.stories:
            queue = queues.setdefault(id(stories), list(range(len(stories))))
            # Where there is a choice, a story also waits until it need not have the outfit of the page before.
            before = turns.get(puzzle.number - 1)
            fresh = [outfit for outfit in outfits if not before or outfit != before.outfit] or outfits
            best = ((turn, _best_for(in_turn(stories, turn), outfits)) for turn in queue)
            story = next((turn for turn, suiting in best if any(outfit in fresh for outfit in suiting)), queue[0])
            if grid != "tangle":  # A tangle has a story of its own.
                queue.remove(story)
                queue.append(story + len(stories))
        choices = _best_for(in_turn(stories, story) if stories else None, outfits) or outfits
        outfit = min(choices, key=lambda outfit: last_worn.get((grid, outfit.name), 0), default=None)
        if outfit:
            last_worn[grid, outfit.name] = puzzle.number
        turns[puzzle.number] = Turn(story, outfit)
    return turns


def _outfits_for(theme: Theme | None, grid: str) -> list[Outfit]:
    """Return the outfits that a grid may have. One with walls stands in the first landscape of the theme's trails."""
    if not theme:
        return []
    if grid == "first":
        views = _outfits_for(theme, "trails")
        return [outfit for outfit in views if outfit.one("view") in _QUIET_VIEWS] or views
    if grid in type(theme.places).model_fields:
        return [outfit_of(grid, name) for name in getattr(theme.places, grid)]
    return [outfit_of("trails", name) for name in theme.places.trails[:1]]


def _best_for(story: Story | None, outfits: list[Outfit]) -> list[Outfit]:
    """Return the outfits that have the path which a story asks for, or else all that suit it."""
    suiting = [outfit for outfit in outfits if _suits(outfit, story)]
    return [outfit for outfit in suiting if story and story.path and outfit.one("path") == story.path] or suiting


def _suits(outfit: Outfit, story: Story | None) -> bool:
    needs, (hero, goal) = bundled_data("places", "needs"), (story.start, story.goal) if story else (None, None)
    traits = {trait for trait, names in needs["heroes"].items() if hero and library_name(hero) in names}
    traits |= {trait for trait, names in needs["goals"].items() if goal and library_name(goal) in names}
    path, own = story.path if story else "", outfit.one("path")
    # Trails can be any sort of path, but a place cannot become a river, a railway or a tunnel.
    takes_the_path = path in ("", own) or (not own and (outfit.place == "trails" or path not in _NOT_WALKED))
    return takes_the_path and traits.isdisjoint(outfit.all("refuses")) and traits.issuperset(outfit.all("only"))
