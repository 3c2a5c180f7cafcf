"""KDP asks publishers to declare the text, pictures and translations that a model made. These are found here."""

from collections.abc import Iterator
from functools import cache

from mazebook.bundled import TEMPLATES, bundled_data, bundled_names
from mazebook.config.book import COVER_THEME, Book
from mazebook.config.model.outfits import outfit_of
from mazebook.config.placeholders import texts_of
from mazebook.figures.figure import Figure
from mazebook.figures.library import entries, library_name
from mazebook.figures.line_art import is_emoji
from mazebook.puzzles.catalogue import PLACES
from mazebook.puzzles.kinds import MAZE

_LEAST_PHRASE = 12  # A shorter text may match a starter's by chance.
_MOST_QUOTED = 12


def model_made(book: Book) -> dict[str, list[str]]:
    """Return the parts under each of KDP's three headings that has any."""
    language = book.settings.language
    texts = {text for _, text, _ in texts_of(book)}
    wording = ["the built-in headings, labels and instructions"]
    ours = _theme_texts(language)
    if any(story.text in ours for batch in book.specs.batches for story in book.stories_of(batch)):
        wording.append("the theme's stories")
    if any(task.text in ours for theme in map(book.theme_of, book.specs.batches) if theme for task in theme.tasks):
        wording.append("the theme's side tasks")
    starters = "".join(path.read_text(encoding="utf-8") for path in (TEMPLATES / "starters").glob("*.yaml"))
    lines = sorted({line for text in texts for line in text.splitlines() if len(line) >= _LEAST_PHRASE})
    from_a_starter = [f'"{line}"' for line in lines if f'"{line}"' in starters or f"  {line}\n" in starters]
    if (more := len(from_a_starter) - _MOST_QUOTED) > 1:
        from_a_starter[_MOST_QUOTED:] = [f"and {more} more of its lines"]
    parts = {
        "text": wording + [f"the starter's {', '.join(from_a_starter)}"] * bool(from_a_starter),
        "translations": wording * (language != "en"),
        "pictures": list(_pictures(book)),
    }
    return {heading: found for heading, found in parts.items() if found}


@cache
def _theme_texts(language: str) -> set[str]:
    if language == "en":
        themes = [bundled_data("themes", name) for name in bundled_names("themes")]
        return {entry["text"] for theme in themes for part in ("stories", "tasks") for entry in theme.get(part) or ()}
    themes = list(bundled_data("languages/stories", language).values())
    tasks = {text for theme in themes for text in theme["tasks"].values()}
    return tasks | {text for theme in themes for _, text in theme["stories"].values()}


def _pictures(book: Book) -> Iterator[str]:
    batches, has_a_scene = book.specs.batches, book.settings.cover and book.cover_design == "scene"
    cover_theme = (book.theme or book.themes[COVER_THEME]) if has_a_scene else None
    themes = list(filter(None, (book.theme, cover_theme, *map(book.theme_of, batches))))
    if themes:
        yield "the skies, grounds, paths and walls of its scenes, with their trees, buildings and bodies"
    if {grid for batch in batches for grid in batch.grids} & PLACES.keys():
        yield "the drawings of its places"
    figures: list[Figure | None] = [figure for theme in themes for figure in theme.pictures()]
    outfits = (outfit_of(place, name) for theme in themes for place, names in theme.places for name in names)
    figures += [Figure("art", name) for outfit in outfits for name in outfit.pictures]
    figures += [figure for _, figure in book.settings.images()]
    may_vary = bool(themes)  # Only some of these are chosen.
    for batch in batches:
        figures += [*(batch.start_icon or book.template.start_icon), *(batch.goal_icon or book.template.goal_icon)]
        figures += [*batch.subjects, *(figure for _, figure in batch.figures())]
        if {*batch.activity} - {MAZE, "word-search"} and not (batch.subjects or book.theme_of(batch)):
            figures, may_vary = figures + [Figure("art", name) for name in entries()], True
        for story in (*batch.stories, *batch.edits.values()):
            figures += [figure for _, figure in story if isinstance(figure, Figure)]
    used = set(filter(None, figures))
    names = {library_name(figure) or (figure.value if figure.kind == "image" else "") for figure in used}
    if drawn := sorted(name for name in names if name in entries() and not entries()[name].emoji):
        yield f"{'any of ' * may_vary}the drawings {', '.join(drawn)}"
    if outlines := sorted(figure.value for figure in used if figure.kind == "name" and not is_emoji(figure)):
        yield f"the outlines {', '.join(outlines)}"
    if book.settings.cover and not book.settings.cover.image:
        yield "the design of the cover"
