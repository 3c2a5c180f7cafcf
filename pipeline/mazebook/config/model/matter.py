"""The pages around the puzzles are built in, or are the user's own."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import model_validator

from mazebook.config.model.theme import SKIES, ThemeName
from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder, Many, Parsed, Section, Text, at_most, key, one_of
from mazebook.config.reading.figures import Actor, ImageFile, image_file
from mazebook.config.reading.markdown import Markdown, read_markdown
from mazebook.config.reading.spellings import TEXT, words_schema
from mazebook.figures.figure import Figure
from mazebook.figures.pdf_file import PdfFile, open_pdf
from mazebook.figures.raster import is_an_image
from mazebook.text import quoted

BUILT_IN_PAGES = ("title", "copyright", "belongs-to", "instructions", "contents", "progress", "map")
_MOST_QR_BYTES = 500  # More would make a QR code's squares too fine to print small.


def _qr_text(value: Any) -> str:
    if not 0 < len((text := values.text(value)).encode()) <= _MOST_QR_BYTES:
        raise ValueError(f"a QR code holds an address or a text of 1 to {_MOST_QR_BYTES} characters. Shorten it.")
    return text


def _page_file(value: Any, folder: Folder) -> Figure | PdfFile:
    path = folder.find(value)
    data = folder.files.read(path, 200) if path.suffix else b""
    if b"%PDF-" not in data[:1024]:
        if not data or Figure("image", "", data).is_svg or is_an_image(data):
            return image_file(value, folder)
        if path.suffix.lower() != ".pdf":
            raise ValueError(f"{quoted(value)} is not a PDF, PNG, JPEG or other image. Save it as a PDF.")
    try:
        return open_pdf(folder.name_of(path), data)
    except ValueError as refusal:
        raise ValueError(f"{quoted(value)}: {refusal}") from None


class MatterPage(Section):
    """A built-in page, or the user's own."""

    title: Text = key("", "The heading of your own page, and its line in the contents.")
    text: Text = key("", "Its text, as typed. Each line is a paragraph.")
    markdown: Annotated[Markdown | None, Parsed(read_markdown, TEXT, needs_folder=True)] = key(
        None, "Its text with headings, lists, tables, pictures and lines to write on; or the path of a .md file."
    )
    image: ImageFile = key(None, "A picture above the text.")
    pictures: Annotated[Many[Actor], at_most(5)] = key((), "These make it a story page, and stand in its foreground.")
    sky: Annotated[str, one_of("a sky", SKIES)] = key("", "day, night or rain, on a story page (day).")
    theme: ThemeName = key("", "The scenery of a story page (that of the batch after it, or the book's).")
    qr: Annotated[str, Parsed(_qr_text, TEXT)] = key("", "A web address, printed as a QR code under the text.")
    file: Annotated[Figure | PdfFile | None, Parsed(_page_file, TEXT, needs_folder=True)] = key(
        None, "An image or a PDF that fills its pages."
    )
    page: Annotated[str, one_of("a built-in page", BUILT_IN_PAGES)] = key("", "A built-in page.")

    @model_validator(mode="before")
    @classmethod
    def _expand_and_check(cls, data: Any) -> Any:
        if isinstance(data, str) and Path(data).suffix:
            return {"markdown" if data.lower().endswith(".md") else "file": data}
        if not isinstance(data, dict):
            return {"page": values.choice("a built-in page, or your own with title: and text:", BUILT_IN_PAGES)(data)}
        given = {name for name, value in data.items() if value}
        if not given or ("page" in given and len(given) > 1):
            raise ValueError("give either the name of a built-in page, or a title and a text of your own.")
        if "file" in given and (others := given & {"text", "markdown", "image", "pictures", "qr"}):
            raise ValueError(f"a file fills its pages. Put {min(others)} on a page of its own, after a dash.")
        if (scenery := given & {"sky", "theme"}) and "pictures" not in given:
            raise ValueError(f"only a story page has a {min(scenery)}. Add pictures, or remove {min(scenery)}.")
        if {"text", "markdown"} <= given:
            raise ValueError("give either text or markdown. Keep one of the two.")
        return data

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [words_schema(BUILT_IN_PAGES), {"type": "string", "pattern": r"\.\w+$"}, handler(schema)]}

    @property
    def markdown_text(self) -> str:
        return self.markdown.text if self.markdown else ""

    @property
    def markdown_pictures(self) -> Mapping[str, Figure]:
        return self.markdown.pictures if self.markdown else {}

    @property
    def is_plain_text(self) -> bool:
        """Return whether it has only a title and a text. Such a page reads no file, so it counts towards no limit."""
        return not (self.page or self.markdown or self.image or self.pictures or self.qr or self.file)
