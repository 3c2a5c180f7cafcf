"""This is the one solver of mazes with rules. It counts answers, so that it can prove that there is only one."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from mazebook.mazes.graph import Links
from mazebook.mazes.rules.rule import BARRED, Rule

_MOST_STEPS = 2_000  # The search may take this many steps for each cell. The paths round nine loops need fewer.


class TooManyPaths(Exception):
    """The search gave up before it had tried every path."""


def only_answer(rule: Rule, links: Links, start: int, goal: int) -> list[int] | None:
    if rule.may_go_back:
        return _only_shortest_walk(rule, links, start, goal)
    try:
        found = list(islice(simple_paths(links, start, goal, rule), 2))
    except TooManyPaths:
        return None
    return found[0] if len(found) == 1 else None


def simple_paths(links: Links, start: int, goal: int, rule: Rule | None = None) -> Iterator[list[int]]:
    """Yield each path from the start to the goal that enters no cell twice, and keeps to the rule if there is one."""
    links = _without_dead_ends(links, start, goal)
    path, on_path, states, choices = [start], {start}, [rule and rule.initial_state], [iter(links[start])]
    for _ in range(_MOST_STEPS * len(links)):
        if (cell := next(choices[-1], None)) is None:
            on_path.remove(path.pop())
            del states[-1], choices[-1]
            if not path:
                return
        elif cell not in on_path and (state := rule and rule.step(states[-1], path[-1], cell)) is not BARRED:
            if cell != goal:
                path.append(cell)
                on_path.add(cell)
                states.append(state)
                choices.append(iter(links[cell]))
            elif not rule or rule.is_done(state):
                yield [*path, goal]
    raise TooManyPaths


def _without_dead_ends(links: Links, start: int, goal: int) -> Links:
    pruned = [list(linked) for linked in links]
    for cell in range(len(pruned)):
        while len(pruned[cell]) == 1 and cell not in (start, goal):
            other = pruned[cell].pop()
            pruned[other].remove(cell)
            cell = other
    return pruned


def _only_shortest_walk(rule: Rule, links: Links, start: int, goal: int) -> list[int] | None:
    """Return the shortest walk, or None if there is none or a tie. It searches cells and states breadth first."""
    level: dict[tuple[int, Any], int] = {(start, rule.initial_state): 1}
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
