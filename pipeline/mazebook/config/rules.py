"""These rules say what valid keys cannot do together, and set the limits on size."""

import math
import operator
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import cycle, islice, takewhile
from typing import NamedTuple

from mazebook.config.model.batch import IN_TURN, MOST_MAZES, Batch, MazeKeys
from mazebook.config.model.settings import Settings
from mazebook.config.reading.markdown import MOST_CHARACTERS
from mazebook.drawing.units import INCH
from mazebook.errors import REMOVE_THE_LINE, Advice, Loc, Reason, Remedy
from mazebook.figures.pdf_file import PdfFile
from mazebook.printers.printer import WHITE_PAPER, Printer, in_inches
from mazebook.puzzles.catalogue import (
    ALGORITHMS,
    EVERY_PLACE,
    FEATURES,
    FLOWING,
    GRIDS,
    LEAST_SPREAD,
    PLACES,
    RULES,
    USUAL_SPREAD,
)
from mazebook.puzzles.kinds import MAZE
from mazebook.puzzles.recipe import DEFAULT_SIZE
from mazebook.puzzles.size import Size
from mazebook.text import holds_a_name

MOST_BOOK_CELLS = 50_000_000
_MOST_OWN_PAGES, _MOST_INSERTED = 200, 1_000  # entries, pages
_GROUND_WEIGHT = 16
_MOST_NAMED = 20
_PLACE_RATIO = 2.5
_STRIP_SIDE, _STRIP_RATIO = 200, 50


class Clash(NamedTuple):
    key: str
    other: str
    reason: str


CLASHES = (
    *(Clash(key, other, reason) for key, facts in FEATURES.items() for other, reason in facts.clashes.items()),
    Clash("start", "grid", "columns and rows name cells only on the square grid"),
    Clash("start", "shape", "columns and rows name cells only in a plain rectangle"),
    Clash("start", "ends", "both say where the maze begins and ends"),
)


def batch_faults(batch: Batch) -> Iterator[tuple[str, Reason]]:
    """Yield each fault of a batch, after the key to blame."""
    for key, other, reason in CLASHES:
        by_grid = other == "grid" and key in FEATURES
        if batch.uses(key) and (not set(batch.grids) <= set(FEATURES[key].grids) if by_grid else batch.uses(other)):
            usual = (FEATURES[key].usual_grid or next(iter(FEATURES[key].grids))) if by_grid else None
            yield key, _one_of_two(f"it cannot be used with {other}: {reason}.", {key: None, other: usual})
    for grid in dict.fromkeys(batch.grids):
        for key, reason in islice(batch.clashes_of(grid), 1):
            remedies = [Remedy({key: None}, text="remove it"), Remedy({"grid": "trails"}, text="use another grid")]
            yield key, Advice(f"it cannot be used with {grid}: {reason}.", remedies)
    if EVERY_PLACE in batch.grid and len(able := batch.places()) < 2:
        remedy = Remedy({"grid": able[0]}, text="use that as the grid")
        in_the_way = {key: None for grid in PLACES for key, _ in batch.clashes_of(grid)}
        remedies = [remedy, Remedy(in_the_way, text=f"remove {' and '.join(in_the_way)}")]
        yield "grid", Advice(f"of the places, only {able[0]} takes this batch's other keys.", remedies)
    name = next((rule.name for rule in batch.rule if rule and not RULES[rule.name].keeps_the_tree), "")
    if batch.decoys and name:
        finding = f"{name} cannot be used with decoys: it opens or shuts their false paths."
        yield "rule", _one_of_two(finding, {"decoys": None, "rule": None})
    if batch.spread and batch.activity != (MAZE,):
        remedies = [Remedy({key: None}, text="give the spreads a batch of their own") for key in ("spread", "activity")]
        yield "spread", Advice("only a maze can cross the fold.", remedies)
    if batch.spread and batch.per_page > 1:
        finding = f"it takes two whole pages, so it cannot be used with per_page: {batch.per_page}."
        yield "spread", _one_of_two(finding, {"per_page": None, "spread": None})
    if batch.spread and any(rule and rule.name == "which-way" for rule in batch.rule):
        finding = "which-way cannot be used with spread: it has only one start."
        yield "rule", _one_of_two(finding, {"rule": None, "spread": None})
    for size in dict.fromkeys(batch.size or ()):
        yield from (("size", fault) for fault in _size_faults(batch, size))
    yield from _position_faults(batch)
    if batch.difficulty and batch.size and math.prod(batch.size[0]) > math.prod(batch.size[1]):
        yield "size", "the mazes shrink while their difficulty must rise. Put the smaller size first."


def _one_of_two(finding: str, changes: Mapping[str, object]) -> Advice:
    return Advice(finding, [Remedy({key: value}, text="remove one of the two") for key, value in changes.items()])


def number_faults(batches: Sequence[Batch | None], index: int) -> Iterator[tuple[Loc, Advice]]:
    """Yield each number that is beyond its batch, as a maze's printed number may be. None is an unreadable batch."""
    batch = batches[index]
    for key, example in {"reroll": "reroll: [{}]", "edits": "{}: under edits"}.items():
        if batch and (beyond := [number for number in getattr(batch, key) if number > batch.count]):
            fault = f"this batch has no maze {beyond[0]}: {key} counts within the batch, from 1 to {batch.count}."
            holder, place = _holder_of(beyond[0], batches)
            where = "" if holder == index else f" in batches[{holder + 1}]"
            hint = f"for the maze printed as {beyond[0]}, write {example.format(place)}{where}" * bool(place)
            if key == "reroll":
                kept = tuple(number for number in batch.reroll if number <= batch.count) or None
                yield (key,), Advice(fault, [Remedy({key: kept}, text="take it off the list")], hint)
            else:
                yield (key, str(beyond[0])), Advice(fault, [Remedy({"": None}, text="remove its changes")], hint)


def _holder_of(number: int, batches: Sequence[Batch | None]) -> tuple[int, int]:
    """Return the batch of the maze with this printed number and its number there, which is 0 if there is none."""
    for holder, batch in enumerate(takewhile(bool, batches)):
        assert batch
        if number <= batch.count:
            return holder, number
        number -= batch.count
    return 0, 0


def unused_keys(batch: Batch, typed: Collection[str]) -> Iterator[tuple[str, Advice]]:
    """Yield each of the keys that were `typed` in the batch itself which has no effect, or not all of its effect."""
    mazes, kinds, remove = batch.only(MAZE).count, {*batch.activity}, Remedy({"": None}, text="remove this")
    for key in (key for key in Batch.model_fields if key in typed):
        count, given = batch.count if key == "activity" else mazes, getattr(batch, key)
        is_for_words = key == "size" and "word-search" in kinds
        if not mazes and key in {*MazeKeys.model_fields, "stories"} - {"difficulty"} and not is_for_words:
            yield key, Advice("this is for mazes, and the batch has none.", [remove._replace(text="remove it")])
        elif key in (*IN_TURN, "activity") and len(given) > count:
            enough = Remedy({"count": math.ceil(len(given) * batch.count / max(1, count))}, text="raise count")
            yield key, Advice(f"only {count} of the {len(given)} can be used.", [enough])
        elif key == "words" and "word-search" not in kinds:
            yield key, Advice("the batch has no word search.", [Remedy({"activity": "word-search"}, "add"), remove])
        elif key == "subjects" and kinds == {MAZE}:
            yield key, Advice("this is for activities, and the batch has only mazes.", ["add an activity", remove])


def option_faults(batch: Batch) -> Iterator[tuple[str, Advice]]:
    for option in batch.options.given():
        if not any(option in ALGORITHMS[name].options for name in batch.algorithm):
            owner = next(name for name, algorithm in ALGORITHMS.items() if option in algorithm.options)
            remedies = [
                Remedy({"algorithm": owner}, text="use that algorithm"),
                Remedy({"": None}, text="remove the option"),
            ]
            yield option, Advice(f"this is an option of {owner}.", remedies)


def nameless_faults(maze: Batch) -> Iterator[tuple[str, str]]:
    """Yield each key that has {name}, which nothing fills in a lone maze."""
    texts = [(key, figure.value) for key, figure in maze.figures() if figure.kind == "text"]
    for key, text in (*texts, *(("rule", str(asked.value)) for asked in maze.rule if asked)):
        if holds_a_name(text):
            yield key, "{name} and {hero} are filled only in a book. Write the name itself."


def unused_words(batches: Sequence[Batch]) -> Iterator[tuple[int, str]]:
    """Yield each list's words that no maze spells, with the first batch that has it. Each batch begins a list anew."""
    most_used: dict[tuple[str, ...], tuple[int, int]] = {}
    for index, batch in enumerate(batches):
        turns = Counter(islice(cycle(batch.rule), batch.only(MAZE).count))
        for asked in batch.rule:
            if asked and isinstance(asked.value, tuple):
                first, used = most_used.get(asked.value, (index, 0))
                most_used[asked.value] = first, max(used, turns[asked])
    for words, (index, used) in most_used.items():
        if unused := words[used:]:
            more = len(unused) - _MOST_NAMED
            named = ", ".join(unused[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
            finding = f"only {used} of the {len(words)} words can be used, so no maze spells {named}."
            yield index, f"{finding} Raise count, or give each batch its own words."


def book_faults(batches: list[Batch]) -> Iterator[str]:
    if (mazes := sum(batch.count for batch in batches)) > MOST_MAZES:
        yield f"{mazes:,} mazes is over the limit of {MOST_MAZES:,} a book. Split it into volumes."
        return
    cells = sum(math.prod(batch.size_at(i)) * _weight(batch) for batch in batches for i in range(batch.count))
    if cells > MOST_BOOK_CELLS:
        counting = f" (a flowing one counts {_GROUND_WEIGHT} times)" if max(map(_weight, batches)) > 1 else ""
        yield f"{cells:,} cells{counting} is over the limit of {MOST_BOOK_CELLS:,} a book. Use fewer or smaller mazes."


def matter_faults(settings: Settings) -> Iterator[tuple[Loc, str]]:
    """Yield a fault at the first entry that passes a limit. Plain texts and most built-in pages do not count."""
    entries = characters = inserted = 0
    for loc, entry in settings.matter.items():
        entries += entry.page in ("progress", "map") or not (entry.page or entry.is_plain_text)
        characters += len(entry.markdown_text)
        inserted += len(entry.file.trims) if isinstance(entry.file, PdfFile) else 0
        for count, most, what in (
            (entries, _MOST_OWN_PAGES, "pages of your own"),
            (characters, MOST_CHARACTERS, "characters of Markdown"),
            (inserted, _MOST_INSERTED, "pages from PDF files"),
        ):
            if count > most:
                yield loc, f"with this, the book is over the limit of {most:,} {what}. Use fewer."
                return


def print_faults(settings: Settings, printer: Printer) -> Iterator[tuple[Loc, Reason]]:
    page, printing, cover = settings.page, settings.print, settings.cover
    has_spreads = any(
        batch.spread if "spread" in batch.given() else settings.defaults.spread for batch in settings.batches
    )
    if has_spreads and printer.bound and not printing.bleed:
        finding = f"a spread runs into the fold, which {printer.name} allows only in a book with bleed."
        yield ("print", "bleed"), Advice(finding, [Remedy({"print.bleed": "true"}, "set")])
    ink = printing.ink or printer.inks[0]
    if printer.trims_complete and (fault := printer.trim_fault(page.size)):
        yield ("page", "size"), Advice(fault, [Remedy({"page.size": printer.nearest_trim(page.size)}, text="use that")])
    elif not any(printer.page_limits(page.size, printing.paper, ink)):
        inks = [other for other in printer.inks if any(printer.page_limits(page.size, "white", other))]
        finding = f"{printer.name} does not print {in_inches(page.size)} in {ink}."
        yield ("print", "ink"), Advice(finding, [Remedy({"print.ink": inks})])
    if printer.bound and ink != "black" and printing.paper != "white":
        yield (
            ("print", "paper"),
            Advice(f"{printer.name} prints colour on white paper only.", [WHITE_PAPER, Remedy({"print.ink": "black"})]),
        )
    least = printer.outer_margin(printing.bleed)
    if page.margin is not None and page.margin < least - 0.01:
        finding = f"{printer.name} needs at least {least / INCH:g}in."
        yield ("page", "margin"), Advice(finding, ["raise it", REMOVE_THE_LINE])
    if cover and cover.spine is None and printer.spine(page.size, 1, printing.paper, ink) is None:
        remedy = f"build without the cover, and give the page count to {printer.name}'s calculator"
        yield ("cover", "spine"), Advice("it is needed.", [remedy, Remedy({"cover.spine": True}, text=remedy)])
    if cover and cover.spine is not None and cover.spine < (thinnest := printer.cover.least_spine) * INCH - 0.01:
        yield ("cover", "spine"), f"{printer.name} has at least {thinnest:g}in. Ask its calculator again."
    if cover and cover.title_over_image and not cover.image:
        remedies = [Remedy({"cover.image": True}, "add"), REMOVE_THE_LINE]
        yield ("cover", "title_over_image"), Advice("there is no image to set it over.", remedies)
    if not settings.title:
        remedies = [Remedy({"title": True}, "add")]
        if cover and (cover.title_over_image or not cover.image):
            yield ("cover",), Advice("a cover needs a title.", remedies)
        for loc, entry in settings.matter.items():
            if entry.page == "title":
                yield loc[:-1], Advice("a title page needs a title.", remedies)


def print_warnings(settings: Settings, printer: Printer) -> Iterator[tuple[Loc, Reason]]:
    if warning := printer.trim_fault(settings.page.size):
        yield ("page", "size"), warning
    if advice := printer.paper_warning(settings.page.size, settings.print.paper):
        yield ("print", "paper"), advice
    if settings.cover and settings.cover.spine and not printer.cover.has_spine:
        finding = f"a {printer.binding_name} binding has no spine, so this is not used."
        yield ("cover", "spine"), Advice(finding, [REMOVE_THE_LINE])


def _weight(batch: Batch) -> int:
    """Return how many times a cell counts. A flowing maze keeps a ground of its own."""
    return _GROUND_WEIGHT if set(batch.grid) & set(FLOWING) else 1


def _size_faults(batch: Batch, size: Size) -> Iterator[Reason]:
    if too_large := _over_limit(batch, size):
        yield too_large
    elif math.prod(size) < 2:
        yield f"{size} has no room for a start and a goal. Use at least 1x2."
    elif batch.spread and not (size.columns >= max(LEAST_SPREAD.columns, size.rows) and size.rows >= LEAST_SPREAD.rows):
        finding = f"{size} does not suit a spread, whose size covers both pages and is at least {LEAST_SPREAD}."
        yield Advice(finding, [Remedy({"size": str(USUAL_SPREAD)}, "use a wide one, as"), REMOVE_THE_LINE])
    elif batch.weave and min(size) < 3:
        yield Advice(f"{size} has no room for a bridge.", ["use at least 3x3", Remedy({"weave": None})])
    else:
        too_small = [name for name in batch.grids if any(map(operator.lt, size, GRIDS[name].least))]
        if too_small:
            least = Size(*map(max, zip(*(GRIDS[name].least for name in too_small))))
            enough = Remedy({"size": str(Size(*map(max, size, least)))}, text=f"use at least {least}")
            yield Advice(f"{size} is too small for the {too_small[0]} grid.", [enough])
        if {*batch.grids} & PLACES.keys() and max(size) > _PLACE_RATIO * min(size):
            squarer = Remedy({"size": None}, text=f"keep the longer side within {_PLACE_RATIO:g} times the shorter")
            yield Advice(f"{size} is too narrow for a place.", [squarer])
        for name in batch.algorithm:
            if ALGORITHMS[name].is_a_random_walk and max(size) > max(_STRIP_SIDE, _STRIP_RATIO * min(size)):
                limit = f"a side over {_STRIP_SIDE}, at more than {_STRIP_RATIO}:1"
                yield f"{size} is over {name}'s limit for narrow strips ({limit}). Use kruskal, or a wider maze."


def _over_limit(batch: Batch, size: Size) -> Advice | None:
    for name in sorted(batch.grids, key=lambda name: GRIDS[name].most_side):
        limits = {f"on the {name} grid": GRIDS[name].most_side}
        limits |= {f"with {key}": FEATURES[key].most_side for key in batch.features}
        which, side = min(limits.items(), key=lambda limit: limit[1])
        if (min(size) ** 2 if GRIDS[name].is_round else math.prod(size)) > side * side:
            largest = Remedy({"size": f"{side}x{side}"}, at_most="size")
            return Advice(f"{size} is over the limit of {side * side:,} cells a maze {which}.", [largest])
    return None


def _position_faults(batch: Batch) -> Iterator[tuple[str, str]]:
    if not (batch.start and batch.goal):
        if batch.start or batch.goal:
            given, missing = ("start", "goal") if batch.start else ("goal", "start")
            yield given, f"it needs {missing} beside it. Add {missing}: [column, row]."
    elif batch.start == batch.goal:
        yield "goal", "it is the same cell as the start. Choose another."
    elif batch.difficulty and not batch.size:
        yield "start", "it needs a size, and difficulty would choose its own. Add size."
    else:
        sizes = batch.size or (DEFAULT_SIZE,)
        for key, (column, row) in (("start", batch.start), ("goal", batch.goal)):
            if outgrown := [s for s in sizes if not (1 <= column <= s.columns and 1 <= row <= s.rows)]:
                yield key, f"[{column}, {row}] is outside {outgrown[0]}. Count column and row from 1."
