"""These are the keys of a book."""

from collections.abc import Iterator
from typing import Annotated, Any, cast

from pydantic import BeforeValidator, Field, create_model, model_validator

from mazebook.bundled import bundled_data, bundled_names
from mazebook.config.ages import OLDEST, Ages
from mazebook.config.model.batch import MOST_MAZES, Batch, Defaults
from mazebook.config.model.hero import Hero
from mazebook.config.model.matter import MatterPage
from mazebook.config.model.template import CoverDesign
from mazebook.config.model.theme import ArtMode, ThemeName
from mazebook.config.reading import values
from mazebook.config.reading.fields import (
    Flag,
    Line,
    Many,
    Parsed,
    PerPage,
    Section,
    Text,
    Version,
    at_most,
    key,
    length,
    not_empty,
    one_of,
    suggesting,
    whole,
)
from mazebook.config.reading.figures import Actor, ImageFile
from mazebook.drawing.units import PAGE_SIZES
from mazebook.errors import Loc
from mazebook.figures.figure import Figure
from mazebook.printers.printer import BINDINGS, PAPERBACK

_INK_SPELLINGS = {
    **dict.fromkeys(("color", "standard-color", "standard-colour"), "colour"),
    "premium-color": "premium-colour",
}

_BINDING_SPELLINGS = {
    **dict.fromkeys(("hardback", "hard-cover", "casewrap", "case-laminate"), "hardcover"),
    **dict.fromkeys(("softcover", "perfect", "perfect-bound"), PAPERBACK),
    **dict.fromkeys(("saddle-stitch", "stapled"), "saddle"),
    "spiral": "coil",
}

PrinterName = one_of("a printer", bundled_names("printers"), {"ingram": "ingramspark", "ingram-spark": "ingramspark"})
BindingName = one_of("a binding", BINDINGS, _BINDING_SPELLINGS)
PaperName = one_of("a paper", ("white", "cream"))
InkName = one_of("an ink", ("black", "colour", "premium-colour"), _INK_SPELLINGS)
Placement = one_of("a placement", ("back", "after-batch", "separate", "none"), {"false": "none", "true": "back"})


_PAGE_SIZE = {"anyOf": [suggesting(PAGE_SIZES), {"type": "array", "minItems": 2, "maxItems": 2}]}
_LANGUAGE = suggesting(bundled_names("languages"))  # A tag such as en-GB works too, as does the language's own name.


class PageSetup(Section):
    size: Annotated[tuple[float, float], Parsed(values.page_size, _PAGE_SIZE)] = key(
        PAGE_SIZES["letter"], "The trim size: a name, or as 6x9in or 210x280mm (letter)."
    )
    margin: Annotated[float | None, length(0, 720)] = key(None, "On every side (the template's).")
    inside_margin: Annotated[float | None, length(0, 720)] = key(
        None, "At the spine (the margin or the printer's rule, plus the template's gutter)."
    )
    single_sided: Flag = key(False, "true leaves the back of each puzzle page empty (false).")


class Printing(Section):
    printer: Annotated[str, PrinterName] = key("home", "Whose rules the files meet (home).")
    binding: Annotated[str, BindingName] = key(
        PAPERBACK, "paperback or hardcover; at Lulu also coil or saddle; at home booklet, to fold (paperback)."
    )
    paper: Annotated[str, PaperName] = key("white", "Sets the page limit and the spine (white).")
    ink: Annotated[str | None, InkName] = key(None, "black prints greys only (black; at home, colour).")
    bleed: Flag = key(False, "true makes pages larger by the printer's bleed (false).")


class Answers(Section):
    placement: Annotated[str, Placement] = key("back", "Where the answer keys go (back).")
    per_page: PerPage = key(None, "Keys on a page (the template's number, or fewer to stay legible).")

    @model_validator(mode="before")
    @classmethod
    def _placement_alone(cls, data: Any) -> Any:
        return {"placement": Placement.parse(data)} if isinstance(data, str) else data

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [Placement.__get_pydantic_json_schema__(schema, handler), handler(schema)]}


class Cover(Section):
    design: CoverDesign = key("", "scene, bold, gallery, minimal or cards (the template's; scene, given a theme).")
    blurb: Text = key("", "Text for the back.")
    points: Annotated[Many[Line], at_most(20)] = key((), "Selling points for the back, each a short line.")
    ages: Line = key("", 'For a badge, as "4-8" or "12+" (the book\'s ages).')
    feature: Annotated[int | None, whole(1, MOST_MAZES)] = key(None, "The number of the maze to show on the front.")
    pictures: Annotated[Many[Actor], at_most(3)] = key((), "Who is on a scene cover, the largest first (the theme's).")
    isbn: Annotated[str, Parsed(values.isbn, {"type": ["string", "integer"]})] = key("", "Printed as a barcode.")
    image: ImageFile = key(None, "Your own image, for the front or the whole wrap.")
    title_over_image: Flag = key(False, "true prints the title and the author over that image (false).")
    back_image: ImageFile = key(None, "Your own image, for the back.")
    spine: Annotated[float | None, length(0, 360)] = key(None, "The spine's width (from the pages and paper).")


def _cover_or_flag(value: Any) -> Any:
    try:
        return value if isinstance(value, dict) else {} if values.flag(value) else None
    except ValueError:
        raise ValueError("write true or false, or put keys such as design and blurb on the lines below.") from None


def _ages(value: Any) -> Ages:
    if not (ages := Ages.read(values.text(value).casefold())):
        raise ValueError(f"write ages from 1 to {OLDEST}, as 3-5 or 8+. Other words for the cover go in cover.ages.")
    return ages


MOST_FORMATS = 20


def _formats(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict) or len(value) > MOST_FORMATS:
        example = "a4: {page: {size: a4}}"
        raise ValueError(f"name up to {MOST_FORMATS} formats, each with the keys that differ, as {example}.")
    return value


def language_code(value: Any) -> str:
    codes = bundled_names("languages")
    name = values.word(value)
    if name[:2] in codes and name[2:3] in ("", "-"):  # It may have a region, as en-GB has.
        return name[:2]
    native_names = {values.word(bundled_data("languages", code)["name"]): code for code in codes}
    return values.choice("a language", codes, native_names)(value)


_english: dict[str, Any] = {
    name: (Text, key(None, text)) for name, text in bundled_data("languages", "en")["strings"].items()
}
Strings = create_model("Strings", __base__=Section, **_english)


class Settings(Section):
    """A mazebook config."""

    version: Version = key(1, "The config format (1).")
    title: Text = key("", "The book's title.")
    subtitle: Text = key("", "Under the title.")
    volume: Line = key(
        "", "A number in a series, or your own words for it, on the title page, the cover and the spine."
    )
    logo: ImageFile = key(None, "Your own image, on the title page, the back and the spine.")
    author: Text = key("", "On the title page, the copyright page and the cover.")
    publisher: Text = key("", "On the copyright page.")
    year: Annotated[int | None, whole(1000, 9999)] = key(None, "The copyright year. The clock is never used.")
    language: Annotated[str, Parsed(language_code, _LANGUAGE)] = key(
        "en", "The language of headings and instructions (en)."
    )
    strings: Strings = key(Strings.model_construct(), "Your own wording for any built-in text.")  # type: ignore[valid-type]
    seed: Text = key("", "Any text or number. The same seed gives the same mazes, for good.")
    edition: Text = key("", "Mixed into every seed, so that all mazes change. Give each volume its own.")
    template: Annotated[str, Parsed(values.text, suggesting(bundled_names("")))] = key(
        "classic", "The page design: a built-in name, or the path of your own (classic)."
    )
    theme: ThemeName = key(
        "", "Scenery, cast and stories: a built-in name, the path of your own, or none (the template's)."
    )
    art: ArtMode = key(
        "", "How pictures print: colour, grey, line (to colour in) or plain (the template's; line in black ink)."
    )
    ages: Annotated[Ages | None, Parsed(_ages, {"type": ["string", "integer"], "examples": ["3-5", "8+"]})] = key(
        None, "The readers' ages, as 3-5 or 8+. Type, scenery, warnings and the cover's badge follow."
    )
    hero: Hero | None = key(
        None, "Who sets out on every page: a picture, or a name with a picture, a photo or a child."
    )
    page: PageSetup = key(PageSetup.model_construct(), "Size and margins.")
    print: Printing = key(Printing.model_construct(), "Printer, paper and ink.")
    front_matter: Many[MatterPage] = key(None, "The pages before the puzzles ([title], if there is a title).")
    back_matter: Many[MatterPage] = key((), "The pages at the end of the book.")
    section_openers: Flag = key(None, "A page of its own before each named batch (the template's choice).")
    certificate: Flag = key(False, "true ends the book with a certificate (false).")
    answers: Answers = key(Answers.model_construct(), "The answer keys.")
    cover: Annotated[Cover | None, BeforeValidator(_cover_or_flag, json_schema_input_type=Flag | Cover)] = key(
        None, "true, or these keys, for a wrap-around cover."
    )
    avoid: Many[Text] = key((), "Manifests of earlier books, none of whose mazes may appear again.")
    formats: Annotated[dict[str, Any], Parsed(_formats, {"type": "object"})] = key(
        {}, "Other printings of the same mazes, by name, each with the keys that differ."
    )
    defaults: Defaults = key(Defaults.model_construct(), "Keys that every batch inherits.")
    batches: Annotated[Many[Batch], not_empty("the book has no mazes. Add a batch, such as [{count: 12}].")] = Field(
        description="The mazes, batch by batch."
    )

    @property
    def matter(self) -> dict[Loc, MatterPage]:
        """Return the pages around the puzzles in the book's order, each under its place in the config."""
        usual_front = (MatterPage.model_construct(page="title"),) if self.title else ()
        parts: dict[Loc, tuple[MatterPage, ...]] = {
            ("front_matter",): usual_front if self.front_matter is None else self.front_matter,
            **{("batches", index, "pages_before"): batch.pages_before for index, batch in enumerate(self.batches)},
            ("back_matter",): self.back_matter,
        }
        return {(*part, place): page for part, pages in parts.items() for place, page in enumerate(pages)}

    def images(self) -> Iterator[tuple[Loc, Figure | None]]:
        """Yield the images that belong to no batch, each with its place in the config."""
        yield from ((("cover", name), getattr(self.cover, name, None)) for name in ("image", "back_image"))
        yield from ((("cover", "pictures"), figure) for figure in (self.cover.pictures if self.cover else ()))
        yield ("logo",), self.logo
        yield ("hero",), self.hero.figure if self.hero else None
        for loc, page in self.matter.items():
            yield (*loc, "image"), page.image
            yield from (((*loc, "markdown"), figure) for figure in page.markdown_pictures.values())
            yield from (((*loc, "pictures"), figure) for figure in page.pictures)
            yield (*loc, "file"), page.file if isinstance(page.file, Figure) else None

    @property
    def own_strings(self) -> dict[str, str]:
        return cast(Section, self.strings).given()
