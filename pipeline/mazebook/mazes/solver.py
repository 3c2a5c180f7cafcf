"""Routes through a finished maze."""

from mazebook.mazes.graph import Links, Passage


def backtrack(links: Links, start: int, goal: int) -> list[int]:
    """Depth-first search, stopped at the goal: the stack then holds the route."""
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


def breadth_first_tree(links: Links, start: int) -> list[Passage]:
    """The passages of shortest routes from the start. Solving this tree solves a maze with loops."""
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
