"""A story must suit the outfit of its place, so that a tractor is never sent up a ladder."""

from functools import cache

from mazebook.bundled import bundled_data
from mazebook.config.model.outfits import Outfit, outfit_names, outfit_of
from mazebook.config.model.theme import Outfits, Story, Theme
from mazebook.errors import Refusal
from mazebook.figures.library import library_name

_NOT_WALKED = ("river", "rails", "tunnel")
_QUIET_VIEWS = ("", "open")  # The rivers and ledges of the others would pass for paths in a first maze.


def outfits_for(theme: Theme | None, grid: str) -> list[Outfit]:
    """Return the outfits that a grid may have. One with walls stands in the first landscape of the theme's trails."""
    if not theme:
        return []
    if grid == "first":
        views = outfits_for(theme, "trails")
        quiet = [outfit for outfit in views if outfit.one("view") in _QUIET_VIEWS]
        return 2 * quiet + [outfit for outfit in views if outfit.one("view") == "burrow"] or views
    if grid in Outfits.model_fields:
        return [outfit_of(grid, name) for name in getattr(theme.places, grid)]
    return [outfit_of("trails", name) for name in theme.places.trails[:1]]


def outfit_named(name: str, grid: str) -> Outfit:
    place = grid if grid in Outfits.model_fields else "trails"
    if name not in (names := outfit_names(place)):
        raise Refusal(
            f"{name} is not an outfit for {grid}, the grid of this story's maze. Use one of: {', '.join(names)}."
        )
    return outfit_of(place, name)


def suiting(outfits: list[Outfit], story: Story | None) -> list[Outfit]:
    """Return the outfits that have the path which a story asks for, or else all that suit it."""
    path, traits = "", frozenset[str]()
    if story:
        path, outfits = story.path, [outfit for outfit in outfits if story.outfit in ("", outfit.name)]
        traits = _traits("heroes", story.start and library_name(story.start))
        traits |= _traits("goals", story.goal and library_name(story.goal))
    found = [outfit for outfit in outfits if _suits(outfit.place, outfit.name, path, traits)]
    return [outfit for outfit in found if path and outfit.one("path") == path] or found


@cache
def _traits(role: str, picture: str | None) -> frozenset[str]:
    return frozenset(trait for trait, names in bundled_data("places", "needs")[role].items() if picture in names)


@cache
def _suits(place: str, name: str, path: str, traits: frozenset[str]) -> bool:
    own = (outfit := outfit_of(place, name)).one("path")
    # Trails can be any sort of path, but a place cannot become a river, a railway or a tunnel.
    takes_the_path = path in ("", own) or (not own and (place == "trails" or path not in _NOT_WALKED))
    return takes_the_path and traits.isdisjoint(outfit.all("refuses")) and traits.issuperset(outfit.all("only"))
