"""Every name of a run is checked before any copy is made."""

from collections.abc import Sequence

from mazebook.config.book import Book
from mazebook.config.placeholders import refuse_unfilled
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.figures.glyphs import text_strokes
from mazebook.publish.manuscripts import style_of
from mazebook.text import holds_a_name, letters_of, quoted, spans


def refuse_unprintable(book: Book, names: Sequence[str]) -> None:
    refuse_unfilled(book.for_copy(name=names[0]))
    copies: dict[str, list[int]] = {}
    for copy, name in enumerate(names, 1):
        copies.setdefault(name, []).append(copy)
    style, batches, problems = style_of(book), book.specs.batches, []
    figures = (figure for batch in batches for _, figure in batch.figures() if figure.kind == "text")
    is_a_shape = any(holds_a_name(figure.value) for figure in figures)
    is_spelled = any(holds_a_name(str(rule.value)) for batch in batches for rule in batch.rule if rule)
    for name, numbers in copies.items():
        try:
            style.regular.check(name)
            style.bold.check(name)
            if is_a_shape:
                text_strokes(name)
            if is_spelled and not letters_of(name):
                raise Refusal("the word of a maze needs a name with letters in it.")
        except Refusal as refusal:
            problems.append(Problem(f"copy {spans(numbers)}, {quoted(name)}: {refusal}"))
    if problems:
        raise ConfigError(*problems, Problem("No copy was made. Correct these names, and start the run again."))
