"""The one solver of mazes with rules. It counts answers, so that it can prove that there is only one."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from mazebook.mazes.graph import Links
from mazebook.mazes.rules.rule import BARRED, Rule

_MOST_STEPS = 2_000  # for each cell; the ways round nine loops need fewer


class TooManyWays(Exception):
    """They could not all be tried."""


def only_answer(rule: Rule, links: Links, start: int, goal: int) -> list[int] | None:
    if rule.may_go_back:
        return _only_shortest_walk(rule, links, start, goal)
    try:
        found = list(islice(ways(links, start, goal, rule), 2))
    except TooManyWays:
        return None
    return found[0] if len(found) == 1 else None


def ways(links: Links, start: int, goal: int, rule: Rule | None = None) -> Iterator[list[int]]:
    """Each that enters no cell twice, and keeps to the rule."""
    links = _without_dead_ends(links, start, goal)
    way, on_way, states, choices = [start], {start}, [rule and rule.begin], [iter(links[start])]
    for _ in range(_MOST_STEPS * len(links)):
        if (cell := next(choices[-1], None)) is None:
            on_way.remove(way.pop())
            del states[-1], choices[-1]
            if not way:
                return
        elif cell not in on_way and (state := rule and rule.step(states[-1], way[-1], cell)) is not BARRED:
            if cell != goal:
                way.append(cell)
                on_way.add(cell)
                states.append(state)
                choices.append(iter(links[cell]))
            elif not rule or rule.is_done(state):
                yield [*way, goal]
    raise TooManyWays


def _without_dead_ends(links: Links, start: int, goal: int) -> Links:
    left = [list(linked) for linked in links]
    for cell in range(len(left)):
        while len(left[cell]) == 1 and cell not in (start, goal):
            other = left[cell].pop()
            left[other].remove(cell)
            cell = other
    return left


def _only_shortest_walk(rule: Rule, links: Links, start: int, goal: int) -> list[int] | None:
    """Breadth first over cells and states, counting the walks that reach each soonest."""
    level: dict[tuple[int, Any], int] = {(start, rule.begin): 1}
    came_from: dict[tuple[int, Any], tuple[int, Any] | None] = dict.fromkeys(level)
    while level:
        if arrived := [place for place in level if place[0] == goal and rule.is_done(place[1])]:
            walk = [arrived[0]]
            while before := came_from[walk[-1]]:
                walk.append(before)
            return [cell for cell, _ in reversed(walk)] if sum(level[place] for place in arrived) == 1 else None
        following: dict[tuple[int, Any], int] = {}
        for place, count in level.items():
            for other in links[place[0]]:
                onwards = (other, rule.step(place[1], place[0], other))
                if onwards[1] is not BARRED and (onwards in following or onwards not in came_from):
                    following[onwards] = following.get(onwards, 0) + count
                    came_from.setdefault(onwards, place)
        level = following
    return None
