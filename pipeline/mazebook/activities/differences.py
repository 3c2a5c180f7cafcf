"""One scene is set out twice. Each change has a box of its own, and nothing hides it."""

import math
from collections.abc import Iterator
from itertools import cycle, islice

from mazebook.activities.brief import Brief, Subject
from mazebook.bundled import bundled_data
from mazebook.figures.figure import Figure
from mazebook.figures.library import entries, library_name
from mazebook.figures.likeness import look_alike
from mazebook.figures.outlines import fullness, likeness
from mazebook.puzzles.activities import PANEL, PANEL_HORIZON, Differences, Thing
from mazebook.rng import Rng

_COVERED = 0.76  # The things' circles cover about this share of the land.
_HUDDLE = 0.97  # Few pictures fill their circles, so at the first try those may overlap a little.
_LEAST_CHANGED, _LEAST_INK = 3.3, 4.5  # What changes has this radius, and covers so many times pi square units.
_SMALLER, _MOST_ALIKE = 0.62, 0.66
_TRIES, _THROWS, _CHANCE = 30, 60, 16
_Change = tuple[Thing | None, Thing | None]


def candidates(brief: Brief, rng: Rng) -> Iterator[Differences]:
    wanted = brief.graded(3, 5, 7, 9, 12, 14)
    for attempt in range(_TRIES if len(brief.subjects) > 1 else 0):
        things = _arranged(_cast(brief, 7 + 2 * wanted, rng), bool(brief.scenery), _HUDDLE + attempt / 60, rng)
        shown = [thing.figure for thing in things]
        spare = [own for own in brief.subjects if own.figure not in shown and _is_whole(own.figure)]
        landmarks = {own.figure for own in brief.scenery if own.role == "landmark"}
        spare_of = {side: [own.figure for own in spare if (own.figure in landmarks) == side] for side in (True, False)}
        # The plainest changes are the commonest at the lowest levels.
        ways = cycle(("remove", "swap", "remove", "mirror", "swap", "resize")[min(int(brief.grade), 2) :])
        changes: dict[Thing, _Change] = {}
        # Twins change in the same picture. If one went and the other came, it would seem to have moved.
        is_first = {figure: rng.random() < 0.6 for figure in shown}
        # At the higher levels the smaller things change.
        for thing in sorted(things, key=lambda thing: brief.grade * thing.radius + _CHANCE * rng.random()):
            is_large = thing.radius >= _LEAST_CHANGED and thing.radius**2 * fullness(thing.figure) >= _LEAST_INK
            if len(changes) < wanted and is_large and not any(thing.box.overlaps(it.box) for it in changes):
                other = _changed(thing, next(ways), spare_of[thing.figure in landmarks])
                changes[thing] = (thing, other) if is_first[thing.figure] else (other, thing)
        if len(changes) == wanted:
            yield Differences(brief.grade, tuple(own for own in things if own not in changes), tuple(changes.values()))
    raise brief.too_few("a scene with differences")


def _cast(brief: Brief, count: int, rng: Rng) -> list[Subject]:
    """Return the things of one scene, the largest first. Some come twice, and so leave others to swap them for."""
    landmarks, plants = ([own for own in brief.scenery if own.role == role] for role in ("landmark", "plant"))
    chosen = [*rng.shuffled(landmarks)[: 2 + count // 10], *islice(cycle(rng.shuffled(plants)), count // 4)]
    props = [own for own in brief.subjects if own.role == "prop" and _is_whole(own.figure)] or list(brief.subjects)
    chosen += islice(cycle(props[: max(6, 2 * count // 5)]), count - len(chosen))
    return sorted(chosen, key=lambda own: -own.size)


def _is_whole(figure: Figure) -> bool:
    """Return False for a picture that is only a head."""
    return library_name(figure) not in bundled_data("places", "bodies")


def _arranged(cast: list[Subject], has_a_horizon: bool, spacing: float, rng: Rng) -> list[Thing]:
    """Throw each thing at the land many times, and keep the throw that lands furthest from the others."""
    top = PANEL_HORIZON if has_a_horizon else 0
    sizes = [round(0.3 + own.size, 2) for own in cast]  # This evens them out, since a chick must still be seen.
    scale = math.sqrt(_COVERED * PANEL.width * (PANEL.bottom - 0.7 * top) / math.pi / math.fsum(n * n for n in sizes))
    things: list[Thing] = []
    for own, size in zip(cast, sizes):
        radius = round(scale * size * _HUDDLE / spacing, 1)
        room = PANEL.inset(1.08 * radius + 0.6)
        highest = max(room.top, top + 3 - 0.8 * radius)  # Its foot stands on the land.
        lowest = highest + 5 if own.role == "landmark" and has_a_horizon else room.bottom
        throws = [
            (room.left + rng.random() * room.width, highest + rng.random() * (lowest - highest)) for _ in range(_THROWS)
        ]
        gaps = [min((math.dist(at, it.centre) / spacing - it.radius for it in things), default=radius) for at in throws]
        gap, (x, y) = max(zip((round(min(gap, 1.5 * radius), 3) for gap in gaps), throws), key=lambda pair: pair[0])
        if gap >= 0.75 * radius:
            things.append(Thing(own.figure, (round(x, 1), round(y, 1)), round(min(radius, gap), 1), rng.random() < 0.5))
    return things


def _changed(thing: Thing, way: str, spare: list[Figure]) -> Thing | None:
    """Return the thing changed in this way or, if that would be hard to see, in a plainer one. None is its absence."""
    figure, name = thing.figure, library_name(thing.figure)
    if way == "mirror" and name and entries()[name].may_mirror and likeness(figure, figure, True) < _MOST_ALIKE:
        return thing._replace(mirrored=not thing.mirrored)
    if way == "resize" and thing.radius * _SMALLER >= 0.8 * _LEAST_CHANGED:
        x, y = thing.centre
        return Thing(
            figure,
            (x, round(y + 0.8 * (1 - _SMALLER) * thing.radius, 1)),
            round(_SMALLER * thing.radius, 1),
            thing.mirrored,
        )
    unlike = (other for other in spare if not look_alike(other, figure) and likeness(other, figure) < _MOST_ALIKE)
    if way != "remove" and (other := next(unlike, None)):
        spare.remove(other)
        return thing._replace(figure=other)
    return None
