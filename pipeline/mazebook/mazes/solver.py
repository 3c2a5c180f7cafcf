"""These searches find routes through a finished maze."""

from collections.abc import Callable
from functools import partial

from mazebook.mazes.graph import Links
from mazebook.puzzles.geometry import Passage


def find_route(links: Links, start: int, goal: int) -> list[int]:
    """Return a route from the start to the goal. It is the stack of a depth-first search that stops at the goal."""
    visited = bytearray(len(links))
    visited[start] = True
    stack = [start]
    while (cell := stack[-1]) != goal:
        for other in links[cell]:
            if not visited[other]:
                visited[other] = True
                stack.append(other)
                break
        else:
            stack.pop()
    return stack


def router(links: Links) -> Callable[[int, int], list[int]]:
    """Return a function that does what `find_route` does for many pairs of cells, but searches a tree only once."""
    parents, depths, order = [0] * len(links), [0] * len(links), [0]
    for cell in order:
        for other in links[cell]:
            if other and not depths[other]:
                parents[other], depths[other] = cell, depths[cell] + 1
                order.append(other)
    if len(order) < len(links) or sum(map(len, links)) > 2 * (len(links) - 1):
        return partial(find_route, links)

    def route(start: int, goal: int) -> list[int]:
        there, back = [start], [goal]
        while start != goal:
            if depths[start] > depths[goal]:
                there.append(start := parents[start])
            else:
                back.append(goal := parents[goal])
        return there + back[-2::-1]

    return route


def breadth_first_tree(links: Links, start: int) -> list[Passage]:
    """Return the passages of the shortest routes from the start. Solving this tree solves a maze with loops."""
    visited = bytearray(len(links))
    visited[start] = True
    queue = [start]
    tree: list[Passage] = []
    for cell in queue:
        for other in sorted(links[cell]):
            if not visited[other]:
                visited[other] = True
                queue.append(other)
                tree.append((cell, other))
    return tree
