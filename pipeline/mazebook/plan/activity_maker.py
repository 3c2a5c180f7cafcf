"""The activities of one kind in one batch. This gives each a brief, from the batch's keys, its theme and the ages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import chain

from mazebook.activities.brief import Brief, Subject
from mazebook.activities.word_lists import are_nested, shared_out
from mazebook.bundled import bundled_data
from mazebook.config.ages import ANY_AGE
from mazebook.config.model.batch import in_turn
from mazebook.config.reading.rules import MOST_LETTERS
from mazebook.figures.figure import HERO, Figure
from mazebook.figures.library import entries, library_name
from mazebook.plan.cache import cached_on_disk
from mazebook.plan.maker import Maker
from mazebook.plan.seeds import puzzle_seed
from mazebook.puzzles.activities import Activity
from mazebook.puzzles.levels import grade_of
from mazebook.rng import Rng
from mazebook.text import holds_a_name, letters_of, phrase_of

_GROUPS = ("animals", "food", "birds", "vehicles", "sea", "things", "plants", "toys")  # A page with no theme has one.
# Up to each age, these are the usual grade and the highest.
_GRADES = {4: (0.2, 0.9), 6: (0.7, 1.9), 8: (1.4, 2.9), 10: (2.2, 4.9)}
_USUAL_WITH_A_THEME, _USUAL_WITHOUT = 1.3, 2.5
_OLDEST_YOUNG = 6  # Readers up to this age get small letters, and a picture for each word.


@dataclass
class ActivityMaker(Maker[Activity]):
    def __post_init__(self) -> None:
        self._theme = self.specs.themes.get(self.batch.theme)
        # What fills one page as a dot-to-dot should not fill another to be coloured.
        self._family = {"colouring": "dot-to-dot"}.get(self.batch.activity[0], self.batch.activity[0])

    def make(self, place: int, seed: str) -> Activity:
        """Return the first candidate that the book does not have yet, and claim it."""
        asked = self.batch.activity[0], self._brief(place, seed), seed
        if not self.claim(record := _first_candidate(*asked)):
            record = next(filter(self.claim, _candidates(*asked)))
        self.uses.update((self._family, figure) for figure in dict.fromkeys(record.pictures))
        return record

    def make_all(self) -> list[Activity]:
        return [self.make(place, puzzle_seed(self.seed, place)) for place in range(self.batch.count)]

    def reroll(self, first: Sequence[Activity], place: int, times: int) -> Activity:
        return self.make(place, puzzle_seed(self.seed, place, 0, times))

    def _brief(self, place: int, seed: str) -> Brief:
        grade, subjects, ages = self._grade(place), self._subjects(place, Rng(seed, "subjects")), self.specs.ages
        is_young = ages.youngest <= _OLDEST_YOUNG and grade < 2 if ages else bool(self._theme) and grade < 2
        brief = Brief(grade, subjects, bool(self.batch.subjects), self._scenery, is_for_the_young=is_young)
        if self.batch.activity != ("word-search",):
            return brief
        words, due = self._own_words(place) if self.batch.words else (self._names_of(subjects), 0)
        return brief._replace(
            words=words,
            are_own_words=bool(self.batch.words),
            due_words=due,
            size=self.batch.size and self.batch.size_at(place),
        )

    def _grade(self, place: int) -> float:
        usual = _USUAL_WITH_A_THEME if self._theme else _USUAL_WITHOUT
        oldest = (self.specs.ages or ANY_AGE).likely_oldest
        usual, highest = next((grades for age, grades in _GRADES.items() if oldest <= age), (usual, 4.99))
        if not self.batch.difficulty:
            return usual
        low, high = map(grade_of, self.batch.difficulty)
        return round(min(low + (high - low) * (place + 0.5) / self.batch.count, highest), 2)

    @cached_property
    def _scenery(self) -> list[Subject]:
        theme = self._theme
        roles = {"landmark": theme.landmarks, "prop": theme.props, "plant": theme.plants} if theme else {}
        return [
            Subject(_by_library_name(prop.picture), prop.size, role) for role, props in roles.items() for prop in props
        ]

    def _subjects(self, place: int, rng: Rng) -> list[Subject]:
        """Return the pictures to choose from: the least used first, and of those the most typical of the theme."""
        if self.batch.subjects:
            found = [Subject(_by_library_name(figure)) for figure in self.batch.subjects]
        elif self._theme and self._scenery:
            typical = [own for own in self._scenery if own.role != "plant"]
            heroes = [
                Subject(_by_library_name(story.start), role="guest") for story in self._theme.stories if story.start
            ]
            goals = [Subject(_by_library_name(story.goal), role="guest") for story in self._theme.stories if story.goal]
            plants = [own for own in self._scenery if own.role == "plant"]
            leading = {own.figure for own in heroes}
            found = [
                *sorted(rng.shuffled(typical), key=lambda own: own.figure not in leading),
                *rng.shuffled(heroes),
                *rng.shuffled(plants + goals),
            ]
        else:
            group = in_turn(_GROUPS, Rng(self.seed, "groups").below(len(_GROUPS)) + place)
            found = [Subject(Figure("art", name)) for name in rng.shuffled(list(entries()))]
            return sorted(self._least_used_first(found), key=lambda own: entries()[own.figure.value].group != group)
        return self._least_used_first(found)

    def _least_used_first(self, subjects: list[Subject]) -> list[Subject]:
        once: dict[Figure, Subject] = {}
        for own in subjects:
            once.setdefault(own.figure, own._replace(uses=self.uses[self._family, own.figure]))
        return sorted((own for own in once.values() if own.figure != HERO), key=lambda own: own.uses)

    def _names_of(self, subjects: list[Subject]) -> list[tuple[str, Figure | None]]:
        names = bundled_data("languages/pictures", self.specs.language)
        named = ((names.get(own.figure.value, ""), own.figure) for own in subjects if own.figure.kind == "art")
        write = str if bundled_data("languages", self.specs.language).get("capital_nouns") else str.lower
        return [(write(name), figure) for name, figure in named if len(name) > 2 and name == letters_of(name)]

    def _own_words(self, place: int) -> tuple[list[tuple[str, Figure | None]], int]:
        """Return the user's words from this page's share onwards, and how many that share has."""
        pages, names = self._word_pages, bundled_data("languages/pictures", self.specs.language)
        pictures = {name.casefold(): Figure("art", picture) for picture, name in names.items() if picture in entries()}
        words = chain.from_iterable(pages[place:] + pages[:place])
        return [(word, pictures.get(word.casefold())) for word in words], len(pages[place])

    @cached_property
    def _word_pages(self) -> list[list[str]]:
        """A pupil's name may never stop a print run. So it takes the place of any word that it could not stand with."""
        filled = {typed: phrase_of(self.specs.fill(typed)) for typed in self.batch.words}
        usable = {typed: word for typed, word in filled.items() if 1 < len(letters_of(word)) <= MOST_LETTERS}
        names = [word for typed, word in usable.items() if holds_a_name(typed)]
        kept = (word for word in usable.values() if word in names or not any(are_nested(word, own) for own in names))
        return shared_out(list({letters_of(word).casefold(): word for word in kept}.values()), self.batch.count)


def _candidates(kind: str, brief: Brief, seed: str) -> Iterator[Activity]:
    yield from import_module(f"mazebook.activities.{kind.replace('-', '_')}").candidates(brief, Rng(seed, "activity"))


@cached_on_disk
def _first_candidate(kind: str, brief: Brief, seed: str) -> Activity:
    return next(_candidates(kind, brief, seed))


def _by_library_name(figure: Figure) -> Figure:
    """Return a picture of the library by its own name, however it was typed."""
    return Figure("art", name) if (name := library_name(figure)) else figure
