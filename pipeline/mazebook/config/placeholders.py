"""A placeholder is a word in braces in a user's text. None may reach a page as it was typed."""

from collections.abc import Collection, Iterator
from functools import partial

from mazebook.bundled import bundled_data
from mazebook.config.book import PLACEHOLDER, Book
from mazebook.errors import Advice, ConfigError, Loc, Remedy
from mazebook.figures.figure import HERO, Figure

_STAND_IN_NAME = "Alex"
_A_HERO = 'write hero: {name: "Mia", child: girl}'
_EVERYWHERE = ("name", "copy", "hero")
_Text = tuple[Loc, str, Collection[str]]  # The last part is the placeholders that only this text may use.


def refuse_unfilled(book: Book) -> None:
    problems = []
    for loc, text, extra in texts_of(book):
        for word in _words_in(text):
            if word.lower() not in (known := (*extra, *_EVERYWHERE)):
                offered = ", ".join(f"{{{name}}}" for name in known if name != "hero" or book.specs.hero_name)
                remedy = f"Use one of {offered}, or write {{{{{word}}}}} to print the braces."
                problems.append(book.problem(loc, f"{{{word}}} is not a placeholder here. {remedy}"))
            elif word.lower() == "name" and not book.specs.name and not _waits_for_a_name(loc):
                problems.append(book.problem(loc, "{name} needs a name. Use --name, or mazebook run with --names."))
            elif word.lower() == "hero" and (not book.specs.hero_name or loc[0] == "hero"):
                problems.append(
                    book.problem(loc, Advice("{hero} needs a name.", [Remedy({"hero.name": True}, "add")], _A_HERO))
                )
    if not book.specs.hero:
        advice = Advice("the book has no hero.", ["name another picture", Remedy({"hero.child": True}, "add")], _A_HERO)
        problems += [book.problem(loc, advice) for loc, figure in book.pictures() if figure == HERO]
    if problems:
        raise ConfigError(*dict.fromkeys(problems))


def with_a_stand_in(book: Book) -> Book:
    """Return a book that needs a name as it would be for one reader, so that it can be shown or priced."""
    texts = (text for each in book.with_formats for loc, text, _ in texts_of(each) if not _waits_for_a_name(loc))
    needs_a_name = not book.specs.name and any("name" in _words_in(text.lower()) for text in texts)
    return book.for_copy(copy=book.specs.copy, name=_STAND_IN_NAME) if needs_a_name else book


def _waits_for_a_name(loc: Loc) -> bool:
    """Return whether this is the wording of a string that is printed only in a named copy."""
    built_in = bundled_data("languages", "en")["strings"]
    return loc[0] == "strings" and "name" in _words_in(built_in.get(loc[1], ""))


def _words_in(text: str) -> list[str]:
    return [found["word"] for found in PLACEHOLDER.finditer(text) if found["word"]]


def texts_of(book: Book) -> Iterator[_Text]:
    """Yield every text that the config and its themes put in the book."""
    settings, built_in = book.settings, bundled_data("languages", "en")["strings"]
    for key in ("title", "subtitle", "author", "publisher", "volume"):
        yield (key,), getattr(settings, key), ()
    yield ("hero", "name"), book.specs.hero_name, ()
    if cover := settings.cover:
        yield from ((("cover", key), getattr(cover, key), ()) for key in ("blurb", "ages"))
        yield from ((("cover", "points", place), text, ()) for place, text in enumerate(cover.points))
    for loc, page in settings.matter.items():
        yield from (((*loc, key), getattr(page, key), ()) for key in ("title", "text", "qr"))
        yield (*loc, "markdown"), page.markdown_text, ()
    for key, text in settings.own_strings.items():
        yield ("strings", key), text, [word for word in _words_in(built_in[key]) if word not in _EVERYWHERE]
    for index in range(len(book.specs.batches)):
        yield from _texts_of_batch(book, index)


def _texts_of_batch(book: Book, index: int) -> Iterator[_Text]:
    batch, at = book.specs.batches[index], partial(book.specs.loc, index)
    yield at("name"), batch.name, ()
    yield from ((at("caption"), text, ["number"]) for text in batch.caption)
    yield from ((at("words"), word, ()) for word in batch.words)
    figures: list[tuple[Loc, Figure | None]] = [(at(key), figure) for key, figure in batch.figures()]
    for key in ("start_icon", "goal_icon"):
        icons = getattr(batch, key)
        figures += [(at(key) if icons else ("template",), figure) for figure in icons or getattr(book.template, key)]
    for loc_of, story in book.stories_and_edits(index):
        yield from ((loc_of(key), getattr(story, key), ["number"]) for key in ("title", "text"))
        figures += [(loc_of(key), getattr(story, key)) for key in ("start", "goal")]
    yield from ((loc, figure.value, ()) for loc, figure in figures if figure and figure.kind == "text")
    if theme := book.theme_of(batch):
        yield from ((book.theme_loc(index), task.text, ["count"]) for task in theme.tasks)
    for rule in filter(None, batch.rule):
        words = rule.value if isinstance(rule.value, tuple) else [rule.value]
        yield from ((at("rule"), word, ()) for word in words if isinstance(word, str))
