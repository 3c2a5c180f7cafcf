"""Seeds, repeats and rerolls decide which mazes a book gets."""

import shutil
from itertools import pairwise

import numpy as np
import pytest
from scipy.spatial import KDTree

import mazebook
from mazebook.mazes.grids import TILING_TYPES
from mazebook.puzzles.size import Size
from support import ROOT, build, planned, refusal, slow

A, B, C = {"size": 8, "count": 3}, {"algorithm": "wilson", "size": 9, "count": 2}, {"size": 7, "seed": 4}


def prints(*batches, **keys):
    return [maze.fingerprint for maze in planned({"answers": "none", "batches": list(batches), **keys})]


def test_a_seeded_batch_begins_with_that_seed_and_shares_nothing():
    built = build({"batches": [{"seed": 7, "count": 5}, {"seed": 8, "count": 5}]})
    assert built.mazes[0]["keys"] == {
        "algorithm": "recursive-backtracker",
        "grid": "square",
        "size": "20x25",
        "seed": "7",
    }
    assert len(set(built.values())) == 10


def test_edits_stay_local():
    before = prints(A, B, C)
    assert prints(C, B, A) == before[5:] + before[3:5] + before[:3]
    assert prints(A | {"count": 5}, B, C)[:3] == before[:3]
    assert prints(A | {"size": 10}, B, C)[3:] == before[3:]
    restyled = {
        "template": "kids",
        "page": {"size": "a5"},
        "language": "de",
        "title": "Other",
        "answers": "back",
    }
    plain = A | {"name": "Renamed", "per_page": 2, "start_goal": False, "algorithm": "DFS", "weave": 0}
    assert prints(plain, B | {"grid": "square"}, C, **restyled) == before
    assert prints({"count": 3}, B, C, defaults={"size": 8}) == before


def test_the_books_seed_and_the_edition():
    before = prints(A, C)
    assert [a == b for a, b in zip(before, prints(A, C, seed="other"))] == [False, False, False, True]
    assert not set(before) & set(prints(A, C, edition="vol-2"))


@pytest.mark.thorough
def test_an_image_counts_by_its_content():
    for name in ("one.svg", "two.svg"):
        shutil.copy(ROOT / "configs/art/kite.svg", name)
    assert prints({"shape": "one.svg", "size": 40}) == prints({"shape": "two.svg", "size": 40})


def test_equal_explicit_seeds_print_one_maze_twice_with_a_warning():
    built = build({"batches": [C, C | {"start_goal": False}]})
    assert len(set(built.values())) == 1
    assert "batch 1 has this seed too" in built.warnings[0]


def test_a_name_that_is_missing_is_given_as_the_cause():
    config = {"batches": [{"shape": {"text": "{name}"}, "difficulty": "beginner"}]}
    assert "Use --name, or mazebook run" in refusal(config)


def up_to_symmetry(maze, turns):
    """The passages' midpoints, laid down in every way; the least is the same for all."""
    points = np.array([complex(*maze.cells[a]) + complex(*maze.cells[b]) for a, b in maze.passages])
    points -= 2 * np.mean([complex(*cell) for cell in maze.cells])
    views = (flipped * np.exp(2j * np.pi * k / turns) for flipped in (points, points.conj()) for k in range(turns))
    return min(tuple(sorted((round(p.real * 9.7), round(p.imag * 9.7)) for p in view)) for view in views)


@pytest.mark.parametrize(
    ("grid", "size", "turns"),
    [
        slow("square", (3, 3), 4),
        ("square", (2, 3), 4),
        ("hex", (3, 2), 6),
        slow("circle", (3, 3), 6),
        slow("triangle", (5, 3), 6),
    ],
)
@pytest.mark.thorough
def test_patterns_are_equal_exactly_for_turned_and_mirrored_mazes(grid, size, turns):
    tiling, pairs = TILING_TYPES[grid](Size(*size)), set()
    for seed in range(400):
        maze = mazebook.generate(algorithm="wilson", grid=grid, size=size, seed=seed)
        pairs.add((tiling.pattern(maze.passages), up_to_symmetry(maze, turns)))
    assert len(pairs) == len({pattern for pattern, _ in pairs}) == len({view for _, view in pairs}) > 2


@pytest.mark.parametrize(("grid", "size"), [("square", 21), ("hex", 21), ("triangle", 21), ("circle", 22)])
def test_a_large_maze_and_its_mirror_image_have_one_pattern(grid, size):
    maze, other = (mazebook.generate(grid=grid, size=size, seed=seed) for seed in (1, 2))
    cells, tiling = np.array(maze.cells), TILING_TYPES[grid](Size(size, size))
    _, mirror = KDTree(cells).query(cells * (-1, 1) + (maze.bounds[2], 0))
    mirrored = [tuple(sorted(map(int, mirror[list(passage)]))) for passage in maze.passages]
    assert set(mirrored) != set(maze.passages)
    assert tiling.pattern(mirrored) == tiling.pattern(maze.passages) != tiling.pattern(other.passages)


@pytest.mark.thorough
def test_no_repeats_even_across_batches_that_are_turned():
    small = {"algorithm": "wilson", "count": 3, "per_page": 4}
    built = build({"batches": [small | {"size": "2x3"}, small | {"size": "3x2"}]})  # 15 trees, 6 up to symmetry
    assert len({up_to_symmetry(mazebook.generate(**keys), 4) for keys in built.values("keys")}) == 6
    assert "too small" in refusal({"batches": [small | {"size": "2x3"}, small | {"size": "3x2", "count": 4}]})
    assert "too small" in refusal({"batches": [{"size": "1x30", "count": 2}]})


@pytest.mark.thorough
def test_avoid_keeps_out_earlier_volumes():
    batch = {"algorithm": "wilson", "size": "3x4", "count": 60, "per_page": 12}
    first = build({"batches": [batch]})
    second = build({"avoid": [first.paths[-1]], "batches": [batch | {"size": "4x3"}, batch]})
    seen = [{up_to_symmetry(mazebook.generate(**keys), 4) for keys in book.values("keys")} for book in (first, second)]
    assert len(seen[1]) == 120
    assert not seen[0] & seen[1]


def test_a_size_range_grows():
    sizes = [keys["size"] for keys in build({"batches": [{"size": "10x12..30x38", "count": 5}]}).values("keys")]
    assert sizes == ["10x12", "15x19", "20x25", "25x32", "30x38"]


@pytest.mark.parametrize("batch", [{"size": 9}, {"difficulty": "easy"}, {"difficulty": "medium", "size": 16}], ids=str)
def test_reroll_replaces_one_maze_and_keeps_the_order(batch):
    books = [
        planned({"batches": [batch | {"count": 10, "reroll": reroll}, A]}) for reroll in ([], [3], [3, 3], [4, 3], [4])
    ]
    plain, once, twice, both, fourth = ([maze.fingerprint for maze in book] for book in books)
    assert [i for i in range(13) if plain[i] != once[i]] == [i for i in range(13) if once[i] != twice[i]] == [2]
    assert twice[2] != plain[2]
    assert both == once[:3] + fourth[3:]
    if "difficulty" in batch:
        assert all(a.effort <= b.effort for book in books for a, b in pairwise(book[:10]))


def test_the_smallest_shares_are_recorded_in_a_form_that_is_read_back():
    batch = {"algorithm": "hunt-and-kill", "options": {"hunt_chance": "0.00005"}, "loops": "0.000001", "size": 9}
    (entry,) = build({"batches": [batch]}).mazes
    assert (entry["keys"]["options"], entry["keys"]["loops"]) == ({"hunt_chance": 5e-05}, 1e-06)
    assert build({"batches": [entry["keys"]]}).values() == [entry["fingerprint"]]
