"""Users' text prints as typed, and fits."""

import io
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import resvg_py
import uharfbuzz
from fontTools.ttLib import TTFont
from PIL import Image
from scipy import ndimage

import mazebook
from mazebook.bundled import bundled_font
from mazebook.config.loading import load_book
from mazebook.drawing.fonts import EMOJI, Font, fallback_fonts
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Document, Page
from mazebook.drawing.typefaces import typeface
from mazebook.drawing.typesetting import Face
from mazebook.layout.wording import Wording
from mazebook.render.pdf import to_pdf
from support import THOROUGH, assert_sound, build, ink_margins, pixels, refusal, slow, texts_of


@pytest.mark.parametrize("template", ["kids", slow("classic")])
@pytest.mark.parametrize(
    "title",
    [
        "Ľúbezné bludiská ťažké",
        "Лабиринти за деца",
        "Λαβύρινθοι για όλους",
        "R&D <b> {1} %s (\\) <img src='a'/>",
        "Mazes 🐭",
    ],
)
def test_text_prints_as_typed(template, title):
    built = build(
        {
            "title": title,
            "template": template,
            "cover": {"blurb": title},
            "batches": [{"size": 5, "caption": title}],
        }
    )
    for text in (built.texts[0], built.texts[1], *texts_of(built.file("-cover.pdf"))):
        assert title.replace(" ", "") in text.replace(" ", "")


@pytest.mark.parametrize("title", ["The Very Long Title " * 9, "Donaudampfschifffahrtsgesellschaftskapitän" * 2])
def test_long_titles_wrap_or_shrink(title):
    built = build({"title": title, "page": {"size": "a5"}, "batches": [{"name": title[:110], "size": 5}]})
    assert title.replace(" ", "") in built.texts[0].replace(" ", "")
    assert all(ink_margins(built.pdf, page).min() >= 43 for page in (1, 2))


def test_a_long_word_shrinks_before_it_breaks():
    word = "Donaudampfschifffahrtskapitäne"
    built = build({"title": f"Rätsel für {word}", "cover": True, "batches": [{"size": 5}]})
    assert word in built.texts[0] and texts_of(built.file("-cover.pdf"))[0].count(word) >= 2


def face(name="noto-sans"):
    return Face((Font(name), *fallback_fonts(bold=False), EMOJI), 5)


def title_page(title, **keys):
    return build({"title": title, "answers": "none", "batches": [{"size": 4}]} | keys)


@pytest.mark.parametrize(
    "text",
    [
        "AVATAR office To Wavy",
        "Ẹ̀bùn Ọ̄lá Việt",
        "متاهات للأطفال",
        "مَتَاهَات",
        "מְבוֹכִים לילדים",
        "बच्चों के लिए क्षत्रिय",
        "เขาวงกตน้ำที่สนุก",
    ],
)
def test_shaped_text_is_what_resvg_draws(text):
    font = next(font for font in fallback_fonts(bold=False) if typeface(font).has(text[0]))
    Path("line.pdf").write_bytes(to_pdf(Document([Page((600, 90), face(font.name).line(text, 20, 60, 40, (0,)))])))
    line = f'<text x="20" y="60" font-size="40">{text}</text>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 90">{line}</svg>'
    family = TTFont(bundled_font(font.name))["name"].getBestFamilyName()
    png = resvg_py.svg_to_bytes(
        svg,
        background="white",
        width=1800,
        skip_system_fonts=True,
        font_files=[str(bundled_font(font.name))],
        font_family=family,
    )
    theirs, ours = np.array(Image.open(io.BytesIO(png)).convert("L")) < 128, pixels("line.pdf", 1, 3) < 128
    assert theirs.sum() > 3000
    for one, other in ((ours, theirs), (theirs, ours)):
        assert not (one & ~ndimage.binary_dilation(other, iterations=2)).any()


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("100 מבוכים (Maze) קלים", "םילק )Maze( םיכובמ 100"),
        ("Mazes for דנה לוי today", "Mazes for יול הנד today"),
        ("متاهة 25", "25 ةهاتم"),
    ],
)
def test_digits_and_latin_keep_their_order_beside_right_to_left_text(text, from_the_left):
    marks = face().line(text, 0, 0, 10, (0,))
    assert [mark.x for mark in marks] == sorted(mark.x for mark in marks)
    assert "".join(glyph.text for mark in marks for glyph in mark.run.glyphs) == from_the_left


def test_a_name_keeps_its_direction_to_itself():
    book = load_book({"title": "{name}, 4B", "batches": [{}]}).for_copy(name="דנה")
    marks = face().block(Wording(book).title, Box(0, 0, 500, 50), 10, (0,), (0, 0))
    assert "".join(glyph.text for mark in marks for glyph in mark.run.glyphs) == "הנד, 4B"
    assert marks[0].x == 0


def test_a_right_to_left_paragraph_begins_at_the_right_on_every_line():
    marks = face().block("מבוכים לילדים קטנים Mazes!", Box(0, 0, 100, 90), 14, (0,), (0, 0))
    last = [mark for mark in marks if mark.baseline == marks[-1].baseline]
    assert marks[0].baseline < last[0].baseline and last[0].run.text == "!"
    assert last[-1].x + 14 * last[-1].run.width == pytest.approx(100)


@pytest.mark.parametrize(
    "title", ["office Ẹ̀bùn", "متاهات للأطفال", "מבוכים לילדים", "भूलभुलैया", "เขาวงกตน้ำ", "👍🏽 🇬🇧 1️⃣ 👨‍👩‍👧"]
)
def test_shaped_text_can_be_copied(title):
    assert title_page(title).texts[0] == title


def test_invisible_marks_leave_no_ink():
    def ink(title):
        return pixels(title_page("T", subtitle=title).pdf, 1, 1)

    assert (ink("\u202aMia\u202c \u200eTh\u00ade\u2060o") == ink("Mia Theo")).all()
    assert mazebook.generate(shape={"text": "\u202aAL\u202c"}, seed=1) == mazebook.generate(
        shape={"text": "AL"}, seed=1
    )


def test_an_emoji_sequence_prints_whole_or_is_named():
    for emoji in ("👍🏽", "🇬🇧", "1️⃣", "👨‍👩‍👧"):
        assert [len(mark.run.glyphs) for mark in face().line(emoji, 0, 0, 10, (0,))] == [1]
    told = refusal({"title": "A 🐱‍🚀 and 🇿🇿", "batches": [{}]})
    assert "CAT FACE, U+1F680 ROCKET" in told and "🇿🇿" in told


@pytest.mark.parametrize(
    ("title", "ems", "lines"),
    [
        ("The Big Book of Mazes 2", 11, ["The Big Book", "of Mazes 2"]),
        ("Mazes for Kids: Easy Ones to Start", 15, ["Mazes for Kids:", "Easy Ones to Start"]),
        ("Labyrinthspaß 2", 7, ["Labyrinthspaß 2"]),
        ("เขาวงกตสำหรับเด็ก", 5.5, ["เขาวงกต", "สำหรับเด็ก"]),
    ],
)
def test_titles_break_into_balanced_lines(title, ems, lines):
    assert face().fit(title, Box(0, 0, 20 * ems, 200), 20)[0] == lines


@pytest.mark.parametrize("name", ["noto-sans", "playpen-sans"])
def test_paragraphs_break_by_their_kerned_widths(name):
    font = uharfbuzz.Font(uharfbuzz.Face(bundled_font(name).read_bytes()))
    font.set_variations({"wght": 400})

    def ems(line):
        (buffer := uharfbuzz.Buffer()).add_str(line)
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer)
        return sum(position.x_advance for position in buffer.glyph_positions) / font.face.upem

    text = "AVATAR To Wavy office, Yours truly. " * 9
    for width in range(90, 400, 7 if THOROUGH else 49):
        lines = [""]
        for word in text.split():
            longer = f"{lines[-1]} {word}".strip()
            lines[-1:] = [longer] if 11 * ems(longer) <= width else [lines[-1], word]
        assert face(name).wrap(text, width, 11) == lines


@pytest.mark.parametrize("name", ["محمد", *map(slow, ["דנה", "आरव", "น้ำ"])])
def test_names_in_shaped_scripts_become_mazes(name):
    assert_sound(mazebook.generate(shape={"text": name, "wrap": True}, seed=1))


def test_a_word_keeps_its_vowel_signs():
    maze = mazebook.generate(rule={"word": "किताब"}, size=8, seed=1)
    on_the_way = {mark["cell"]: mark["text"] for mark in maze.rule["marks"]}
    assert [on_the_way[cell] for cell in maze.solution if cell in on_the_way] == ["कि", "ता", "ब"]


@pytest.mark.parametrize("template", ["classic", "kids"])
def test_common_symbols_print(template):
    symbols = "☐ ✓ ✗ → ← ★ ☆ ● ○ ■ □ ≤"
    assert symbols in build({"template": template, "batches": [{"size": 5, "caption": symbols}]}).texts[0]


@pytest.mark.parametrize("key", ["text", "markdown"])
def test_the_lines_of_a_tall_font_do_not_touch(key):
    """A smaller em makes Noto Sans as tall as a handwriting font for schools."""
    font = TTFont(bundled_font("noto-sans"))
    font["head"].unitsPerEm = 600
    font.save("tall.ttf")
    Path("tall.yaml").write_text("fonts: {regular: tall.ttf, bold: tall.ttf}")
    page = {"title": "gypsy half", key: "glyph highly jolly playful " * 6}
    built = build({"template": "tall.yaml", "front_matter": [page], "batches": [{"size": 5}]})
    bands = ndimage.find_objects(ndimage.label((pixels(built.pdf, 1, 2) < 200).any(axis=1))[0])
    with pypdfium2.PdfDocument(built.pdf) as document:
        lines = document[0].get_textpage().get_text_range().splitlines()
    assert len(lines) > 4 and len(bands) == len(lines) + 1  # The rule under the heading stands alone too.
