"""Building books for tests, and reading them back with tools that share no code with mazebook."""

import io
import json
import math
import os
import subprocess
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

import networkx as nx
import numpy as np
import pikepdf
import pypdfium2
import pytest
from scipy import ndimage

import mazebook
from forked import CAN_FORK, run_forked

ROOT = Path(__file__).parents[1]
THOROUGH = bool(os.environ.get("MAZEBOOK_THOROUGH"))

COMMAND = [sys.executable, "-m", "mazebook"]


def slow(*values, **options):
    """Return a case for `parametrize` that only a thorough run tries."""
    return pytest.param(*values, marks=pytest.mark.thorough, **options)


def one_in(step, cases):
    """Return all the cases for `parametrize`, of which a quick run tries the first of every `step`."""
    return [slow(case) if place % step else case for place, case in enumerate(cases)]


def cli(*arguments, env=None, **options):
    """Run a command: in this process in a quick run, and in one of its own in a thorough run.

    `env`, even an empty one, gives it a fresh interpreter.
    """
    arguments = list(map(str, arguments))
    if env is None and not options:
        if not THOROUGH:
            return _run_here(arguments)
        if CAN_FORK:
            return run_forked(arguments, timeout=200)
    environment = os.environ | (env or {})
    return subprocess.run(
        [*COMMAND, *arguments], capture_output=True, encoding="utf-8", timeout=200, env=environment, **options
    )


def _run_here(arguments):
    """Run a command with this process's caches. It starts no workers, which take a second each, without --jobs."""
    from mazebook.cli.app import run

    with (
        patch("sys.argv", ["mazebook", *arguments]),
        patch("mazebook.publish.workers.every_core", lambda: 1),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
        pytest.raises(SystemExit) as ended,
    ):
        run()
    return subprocess.CompletedProcess(arguments, ended.value.code, out.getvalue(), err.getvalue())


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@dataclass
class Built:
    paths: list
    warnings: list

    @property
    def pdf(self):
        return self.paths[0]

    @cached_property
    def manifest(self):
        return json.loads(self.file(".manifest.json").read_bytes())

    @property
    def mazes(self):
        return self.manifest["mazes"]

    def values(self, key="fingerprint"):
        return [maze[key] for maze in self.mazes]

    def file(self, ending):
        return self.pdf.with_name(self.pdf.stem + ending)

    @cached_property
    def texts(self):
        return texts_of(self.pdf)


def build(config, output=None):
    """A mapping gets a seed unless it has one. Every build gets a file of its own."""
    if isinstance(config, dict):
        config = {"seed": "tests"} | config
    output = output or Path(f"built-{len(list(Path().glob('built-*.json')))}.pdf").resolve()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        paths = mazebook.build(config, output)
    return Built(paths, [str(warning.message) for warning in caught if issubclass(warning.category, UserWarning)])


def refusal(config):
    with pytest.raises(mazebook.ConfigError) as caught:
        build(config)
    return str(caught.value)


def planned(config):
    """Return the mazes of a book, for a test that needs no pages. A mapping gets a seed unless it has one."""
    from mazebook.config.loading import load_book
    from mazebook.plan.puzzles import plan

    book = load_book({"seed": "tests"} | config if isinstance(config, dict) else config)
    return [puzzle.record for puzzle in plan(book.specs)]


def texts_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def pixels(pdf, page, scale, box=None):
    """A page, or a box of it in PDF points, in greys from 0 (black) to 255."""
    with pypdfium2.PdfDocument(pdf) as document:
        sheet = document[page - 1]
        width, height = sheet.get_size()
        crop = (box[0], box[1], width - box[2], height - box[3]) if box else (0, 0, 0, 0)
        return np.array(sheet.render(scale=scale, crop=crop, grayscale=True).to_pil())


def colours(pdf, page, scale):
    with pypdfium2.PdfDocument(pdf) as document:
        return np.array(document[page - 1].render(scale=scale).to_pil().convert("RGB"), int)


def ink_margins(pdf, page, scale=2):
    """Left, top, right and bottom, in points from the sheet's edges; None on a blank page."""
    ink = pixels(pdf, page, scale) < 250
    if not ink.any():
        return None
    columns, rows = np.flatnonzero(ink.any(axis=0)), np.flatnonzero(ink.any(axis=1))
    return np.array([columns[0], rows[0], ink.shape[1] - 1 - columns[-1], ink.shape[0] - 1 - rows[-1]]) / scale


class View:
    """A maze as printed, addressed in its own units."""

    def __init__(self, pdf, place, maze, per_cell=24, border=12):
        left, bottom, right, top = place["box"]
        x0, y0, x1, _ = maze.bounds
        self.unit = (right - left) / (x1 - x0)
        self.scale = per_cell / self.unit
        with pypdfium2.PdfDocument(pdf) as document:
            width, height = document[place["page"] - 1].get_size()
        crop = (
            max(0, left - border),
            max(0, bottom - border),
            min(width, right + border),
            min(height, top + border),
        )
        self.grey = pixels(pdf, place["page"], self.scale, crop)
        # pdfium crops whole pixels, rounding inwards.
        first_column, first_row = (math.ceil(edge * self.scale) for edge in (crop[0], height - crop[3]))
        self._offset = (left * self.scale - first_column, (height - top) * self.scale - first_row)
        self._origin, self.per_cell = (x0, y0), per_cell

    def index(self, point):
        x, y = (self._offset[i] + (point[i] - self._origin[i]) * self.per_cell for i in (0, 1))
        return int(y), int(x)

    def at(self, point):
        return self.grey[self.index(point)]

    def darkest_near(self, point, radius=2):
        y, x = self.index(point)
        return self.grey[max(0, y - radius) : y + radius + 1, max(0, x - radius) : x + radius + 1].min()


def graph_of(maze):
    graph = nx.Graph(list(maze.passages))
    graph.add_nodes_from(range(len(maze.cells)))
    assert graph.number_of_edges() == len(maze.passages)
    return graph


def assert_sound(maze, loops=False):
    """Connected, with no loop unless asked, and solved by a shortest route."""
    graph = graph_of(maze)
    assert nx.is_connected(graph) if loops else nx.is_tree(graph)
    assert maze.start != maze.goal
    assert (maze.solution[0], maze.solution[-1]) == (maze.start, maze.goal)
    assert nx.is_path(graph, maze.solution)
    assert len(maze.solution) == nx.shortest_path_length(graph, maze.start, maze.goal) + 1


SMALL = 'title: "T"\nseed: 1\nbatches:\n  - {size: 6, count: 3}\n  - {size: 7, seed: 2}\n'
in_both_browsers = pytest.mark.parametrize("page", ["chromium", "firefox"], indirect=True)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pseudo-terminal")


def everything_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def book_of(pages, printer, size="6x9in", **keys):
    """One small maze to a page, in a template with no gutter to hide behind."""
    write("tight.yaml", "gutter: 0\nmargin: 0\nframe: line")
    keys["print"] = {"printer": printer} | keys.get("print", {})
    batches = [{"size": 6, "count": pages}]
    return {
        "title": "Title",
        "front_matter": [],
        "template": "tight.yaml",
        "page": {"size": size},
        "answers": "none",
        "batches": batches,
    } | keys


def boxes(pdf, page, name):
    with pikepdf.open(pdf) as document:
        return [float(value) for value in document.pages[page - 1][name]]


def assert_plain_to_see(view, maze, ink):
    """Every gate is at least 0.45 of the usual corridor, and the ink parts just the cells that the graph does."""
    room = ndimage.distance_transform_edt(~ink)
    usual = 2 * np.median([room[view.index(cell)] for cell in maze.cells])
    roomy, _ = ndimage.label(room >= 0.45 * min(usual, view.per_cell) / 2)
    nearest = ndimage.maximum_filter(roomy, view.per_cell // 4)
    graph, cells = graph_of(maze), np.array(maze.cells)
    (region,) = {nearest[view.index(cells[cell])] for cell in graph if graph.degree[cell] > 1}
    assert region not in (0, roomy[0, 0])
    # Two cells in plain sight of each other are a few steps apart at most: round the tip of one wall.
    for a, cell in enumerate(cells):
        for b in np.flatnonzero(np.hypot(*(cells[:a] - cell).T) < 1.2):
            if not any(ink[view.index(point)] for point in np.linspace(cell, cells[b], 40)):
                assert nx.shortest_path_length(graph, a, int(b)) <= 5


def faults_in(pdf, printer, ink=None, binding="paperback"):
    from mazebook.printers.preflight.check import check
    from mazebook.printers.printer import load_printer

    return check(Path(pdf), load_printer(printer, binding), "white", ink)[1]
