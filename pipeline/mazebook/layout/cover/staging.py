"""This module chooses what a scene cover shows. A series keeps the composition and the lettering, and no more."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.config.book import COVER_THEME
from mazebook.config.model.batch import in_turn
from mazebook.config.model.outfits import Outfit
from mazebook.config.model.theme import Lettering, Story, Theme
from mazebook.figures.figure import Figure
from mazebook.figures.likeness import look_alike
from mazebook.layout.art import Art
from mazebook.layout.casting import Cast, book_cast, setting_at
from mazebook.layout.cover.compositions import COMPOSITIONS, FEATURING, Composition
from mazebook.layout.cover.palette import volume_turn
from mazebook.layout.gear import geared
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.suiting import outfits_for, suiting
from mazebook.puzzles.catalogue import GRIDS
from mazebook.puzzles.maze import MeasuredMaze, mazes_among
from mazebook.rng import Rng

_FOR_WALLS = ("hedges", "trails")  # These stand for the mazes of a book that has only walls.
_BUSY = ("streets", "rooms", "islands")  # These are hard to make out in a thumbnail, so they wait a round.
_STARS = 3  # Each volume has so many heroes of its own.


class Staging(NamedTuple):
    composition: Composition
    lettering: Lettering
    cast: Cast
    grid: str
    pictures: list[Figure]  # These stand in front, the largest first.


def staging_of(manuscript: Manuscript) -> Staging:
    book, volume, cover = manuscript.book, volume_turn(manuscript.book), manuscript.book.settings.cover
    theme, art = book.theme or book.themes[COVER_THEME], Art(manuscript.style, "colour")
    rng, asked = (
        Rng(f"{book.specs.seed}/{theme.summary}", "cover"),
        [own for own in map(book.specs.filled_in, cover.pictures if cover else ()) if own],
    )
    lettering, skies, is_mirrored = rng.choice(theme.lettering), rng.below(1000), rng.random() < 0.5
    compositions, grids = rng.shuffled(list(COMPOSITIONS.values())), _grids_of(manuscript, rng)
    puzzle = manuscript.puzzle(cover.feature) if cover and cover.feature else None
    if puzzle and isinstance(puzzle.record, MeasuredMaze):
        featured = manuscript.cast_of(puzzle, manuscript.style)
        cast = featured._replace(art=art, setting=featured.setting or setting_at(theme, volume))
        return Staging(COMPOSITIONS["vista"] if asked else FEATURING, lettering, cast, "", asked)
    able = [option for option in compositions if _places_for(option, theme, grids)]
    able = able if book.specs.has_mazes else [COMPOSITIONS["rays"]]  # Its card can show any puzzle.
    able = [option for option in able if _places_for(option, theme, grids)[0][0] not in _BUSY] or able
    sought = asked.pop(1) if book.specs.hero and asked[1:] else None  # The hero's story is about this one.
    if book.specs.hero:
        able = [option for option in able if option.has_a_large_hero] or able
    composition = next((option for option in able if max(1, len(option.cast)) >= len(asked)), None)
    composition = composition or max(able, key=lambda option: len(option.cast))
    grid, outfit = in_turn(_places_for(composition, theme, grids), volume)
    fair = [palette for palette in theme.palettes if palette.sort_of_sky != "rain"] or theme.palettes
    setting = setting_at(theme, volume)._replace(palette=in_turn(fair, skies + volume))
    stories = book.specs.batches[0].stories or theme.stories
    pictures = asked or _heroes(manuscript, stories, volume)
    goal = _goal(stories, pictures, outfit) if book.theme else book_cast(book, manuscript.style).icons[1]
    goal = sought or book.specs.filled_in(goal or _goal(theme.stories, pictures, outfit))
    pictures = [geared(own, setting.words()) if own == book.specs.hero else own for own in pictures]
    icons = None if composition.maze else next(iter(pictures), None), goal
    cast = Cast(art, icons, setting.in_outfit(outfit) if outfit else setting, friends=tuple(pictures))
    return Staging(
        composition.mirrored() if is_mirrored and composition.maze else composition, lettering, cast, grid, pictures
    )


def _grids_of(manuscript: Manuscript, rng: Rng) -> list[str]:
    """Return the grids that the cover may show, so that it promises nothing that the book lacks."""
    held = {maze.recipe.grid for _, maze in mazes_among(manuscript.puzzles)}
    every = rng.shuffled([name for name, grid in GRIDS.items() if not grid.has_walls and name != "tangle"])
    return [grid for grid in every if grid in held] or list(_FOR_WALLS)


def _places_for(composition: Composition, theme: Theme, grids: list[str]) -> list[tuple[str, Outfit | None]]:
    """Return each grid with each outfit that suits a composition. The theme's most telling outfits come first."""
    if not composition.maze:
        return [("trails", None)] * ("trails" in grids)
    found: list[tuple[int, str, Outfit | None]] = []
    for grid in grids:
        outfits = [outfit for outfit in outfits_for(theme, grid) if not outfit.all("only")]
        if composition.backing == "sign":
            found += [(rank, grid, outfit) for rank, outfit in enumerate(outfits) if "above" in outfit.all("seen")]
        elif level := [outfit for outfit in outfits if "level" in (outfit.all("seen") or ["level"])] or outfits[:1]:
            found += [(rank, grid, outfit) for rank, outfit in enumerate(level)]
        else:
            found.append((0, grid, None))
    return [(grid, outfit) for _, grid, outfit in sorted(found, key=lambda entry: entry[0] + (entry[1] in _BUSY))]


def _heroes(manuscript: Manuscript, stories: Sequence[Story], volume: int) -> list[Figure]:
    """Return a volume's heroes. The book's own hero leads them or, with no theme, its start icon."""
    book = manuscript.book
    everyone = list(dict.fromkeys(filter(None, (book.specs.filled_in(story.start) for story in stories))))
    heroes = [in_turn(everyone, _STARS * volume + rank) for rank in range(min(_STARS, len(everyone)))]
    own, _ = book_cast(book, manuscript.style).icons
    if own and (book.specs.hero or not (book.theme and heroes)):
        return [own, *(hero for hero in heroes if not look_alike(hero, own))]
    return heroes


def _goal(stories: Sequence[Story], heroes: Sequence[Figure], outfit: Outfit | None) -> Figure | None:
    """Return a goal that is like none of the heroes. It should suit the place, and be one of theirs."""
    able = [story for story in stories if story.goal and not any(look_alike(story.goal, hero) for hero in heroes)]

    def oddness(story: Story) -> tuple[bool, bool]:
        return bool(outfit and not suiting([outfit], story)), story.start not in heroes[:1]

    return min(able, key=oddness).goal if able else None
