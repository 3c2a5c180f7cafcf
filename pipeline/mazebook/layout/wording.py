"""This module resolves every text of a book once: in its language, with the name and the copy filled in."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from mazebook.bundled import bundled_data
from mazebook.config.book import Book
from mazebook.config.model.batch import in_turn
from mazebook.config.model.settings import Cover
from mazebook.config.model.theme import WordsAndCast
from mazebook.drawing.characters import isolated
from mazebook.errors import Loc
from mazebook.figures.figure import Figure
from mazebook.figures.library import library_name
from mazebook.puzzles.puzzle import Puzzle
from mazebook.text import letters_of, one_line

_BUILT_IN: Loc = ("page",)  # Built-in words can fail to fit only on too small a page.


class Phrase(str):
    """A phrase is text that knows where it was written, so that a fault in it is reported at that line."""

    loc: Loc

    def __new__(cls, text: str, loc: Loc) -> "Phrase":
        phrase = super().__new__(cls, text)
        phrase.loc = loc
        return phrase

    def __reduce__(self) -> tuple[type["Phrase"], tuple[str, Loc]]:
        return Phrase, (str(self), self.loc)


class OwnWords(NamedTuple):
    title: Phrase
    text: Phrase
    markdown: Phrase
    qr: Phrase


def escaped(text: str) -> str:
    """Return the text with its punctuation escaped, so that Markdown does not take it for markup."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)


def joined(separator: str, parts: Iterable[str]) -> Phrase:
    """Join the parts that are not empty. A fault is reported at the longest part that the user wrote."""
    kept = list(filter(None, parts))
    written = [part for part in kept if isinstance(part, Phrase) and part.loc != _BUILT_IN]
    return Phrase(separator.join(kept), max(written, key=len).loc if written else _BUILT_IN)


def loc_of(text: str) -> Loc:
    return text.loc if isinstance(text, Phrase) else _BUILT_IN


class Wording:
    def __init__(self, book: Book) -> None:
        settings, specs, cover = book.settings, book.specs, book.settings.cover or Cover.model_construct()
        names = {"name": isolated(specs.name), "hero": isolated(specs.fill(specs.hero_name))}
        self._book, self._fill, self._hero = book, partial(specs.fill, **names), Phrase(names["hero"], ("hero", "name"))
        self._language = bundled_data("languages", settings.language)
        self._strings = {key: Phrase(text, _BUILT_IN) for key, text in self._language["strings"].items()}
        if specs.has_activities:  # These speak of puzzles where the others speak of mazes.
            self._strings |= {key: Phrase(text, _BUILT_IN) for key, text in self._language["with_activities"].items()}
        self._strings |= {key: Phrase(text, ("strings", key)) for key, text in settings.own_strings.items()}
        self._captions = [
            [Phrase(text, specs.loc(i, "caption")) for text in batch.caption] for i, batch in enumerate(specs.batches)
        ]

        def phrase(text: str, *loc: str | int) -> Phrase:
            return Phrase(self._fill(text), loc)

        self.title, self.subtitle, self.author, self.publisher = (
            phrase(getattr(settings, key), key) for key in ("title", "subtitle", "author", "publisher")
        )
        self.name = Phrase(specs.name, ("name",))
        self.blurb = phrase(cover.blurb, "cover", "blurb")
        self.points = [phrase(text, "cover", "points", i) for i, text in enumerate(cover.points)]
        ages = cover.ages or str(settings.ages or "")
        self.ages = phrase(re.sub(r"(?<=\d) ?- ?(?=\d)", "–", ages), "cover", "ages")
        self.headings = [phrase(batch.name, *specs.loc(i, "name")) for i, batch in enumerate(specs.batches)]
        self.own_pages = {
            loc: OwnWords(
                phrase(page.title, *loc, "title"),
                phrase(page.text, *loc, "text"),
                Phrase(
                    self._fill(page.markdown_text, **{key: escaped(name) for key, name in names.items()}),
                    (*loc, "markdown"),
                ),
                Phrase(specs.fill(page.qr), (*loc, "qr")),
            )
            for loc, page in settings.matter.items()
        }
        volume = self.string("volume", number=settings.volume) if settings.volume.isdecimal() else settings.volume
        self.volume = phrase(volume, "volume")
        self._spelled = [
            Phrase(letters_of(specs.fill(word)), specs.loc(i, "rule"))
            for i, batch in enumerate(specs.batches)
            for rule in filter(None, batch.rule)
            for word in (rule.value if isinstance(rule.value, tuple) else [rule.value])
            if isinstance(word, str)
        ]
        self._spelled += [
            phrase(word, *specs.loc(i, "words")) for i, batch in enumerate(specs.batches) for word in batch.words
        ]
        self.copy_label = self.string("copy_number") if specs.copy else ""
        self.isbn = cover.isbn
        self.year = str(settings.year or "")
        self.maze_count = specs.count

    def string(self, key: str, /, **words: object) -> Phrase:
        """Return a built-in text, in the book's language or the user's own wording."""
        return self._filled(self._strings[key], **words)

    def numbered(self, activity: str, number: int) -> Phrase:
        return self.string(activity.replace("-", "_"), number=number)

    def caption(self, puzzle: Puzzle) -> Phrase:
        return self._filled(in_turn(self._captions[puzzle.batch], puzzle.place), number=puzzle.number)

    def story(self, puzzle: Puzzle, place: int) -> tuple[Phrase, Phrase]:
        """Return the headline and the sentence of the story at this place among those of the puzzle's batch."""
        story = self._book.stories_of(self._book.specs.batches[puzzle.batch])[place]
        return self._title_and_text(story, partial(self._book.story_loc, puzzle.batch, place), puzzle.number)

    def edited(self, puzzle: Puzzle) -> tuple[Phrase, Phrase]:
        """Return the headline and the sentence that `edits` gives a puzzle. Either may be empty."""
        edit = self._book.specs.batches[puzzle.batch].edit_at(puzzle.place)
        return self._title_and_text(edit, partial(self._book.edit_loc, puzzle.batch, puzzle.place), puzzle.number)

    def question(self, hero: Figure | None, turn: int) -> Phrase:
        """Return the line that closes a story, which names the hero if the language has a word for it."""
        words = bundled_data("languages/headlines", self._book.settings.language)
        who = (hero == self._book.specs.hero and self._hero) or (hero and words["heroes"].get(library_name(hero)))
        return Phrase(
            in_turn(words["questions"], turn).format(who=who) if who else words["nameless"], loc_of(who or "")
        )

    def name_of(self, figure: Figure | None) -> Phrase:
        """Return what a picture or a shape is called, which is nothing for a user's own."""
        if not figure or figure.kind == "image":
            return Phrase("", _BUILT_IN)
        if figure.kind == "text":
            return Phrase(isolated(one_line(figure.value)), _BUILT_IN)
        names = bundled_data("languages/pictures", self._book.settings.language)
        return Phrase(names.get(figure.value) or names.get(library_name(figure), ""), _BUILT_IN)

    def task(self, text: str, count: int) -> Phrase:
        """Return the words of a side task. One that has none of its own shows its picture beside them."""
        return Phrase(self._fill(text, count=count), ("theme",)) if text else self.string("find_more", count=count)

    def notes(self, topics: Iterable[str]) -> list[Phrase]:
        return [self.string(f"note_{topic}") for topic in topics if f"note_{topic}" in self._strings]

    def number_range(self, first: int, last: int) -> Phrase:
        if first == last:
            return self.numbered(self._book.specs.activities[first - 1], first)
        return self.string("mazes_range", first=first, last=last)

    def counted_mazes(self) -> Phrase:
        """Return the form of the noun that follows the number of mazes."""
        few, count = self._language.get("few"), self.maze_count
        is_few = few and re.search(few, str(count))
        return self.string("count_one" if count == 1 else "count_few" if is_few else "count_many")

    def written(self) -> Iterator[Phrase]:
        """Yield every text that the user wrote."""
        yield from (self.title, self.subtitle, self.author, self.publisher, self.volume)
        yield from (self._filled(text) for text in self._strings.values() if text.loc != _BUILT_IN)
        yield from (self.name, self._hero, self.blurb, self.ages, *self.points, *self._spelled)
        yield from chain.from_iterable(self.own_pages.values())
        for index, (heading, captions) in enumerate(zip(self.headings, self._captions)):
            yield from (heading, *map(self._filled, captions))
            for loc_of_key, story in self._book.stories_and_edits(index):
                yield from self._title_and_text(story, loc_of_key, 1)

    def _title_and_text(self, story: WordsAndCast, at: Callable[[str], Loc], number: int) -> tuple[Phrase, Phrase]:
        title, text = (Phrase(self._fill(getattr(story, key), number=number), at(key)) for key in ("title", "text"))
        return title, text

    def _filled(self, text: Phrase, /, **words: object) -> Phrase:
        return Phrase(self._fill(text, **words), text.loc)
