"""Whole tasks on the real page, judged by the saved file and the downloads."""

from pathlib import Path

import pytest
import yaml

pytest.importorskip("playwright", reason="needs the dev extra")

from playwright.sync_api import expect

from browser import downloaded, drop, pages_shown, press, saved, tab, visit
from mazebook.bundled import TEMPLATES
from served import OpenBook
from support import SMALL, boxes, build, cli, texts_of

pytestmark = pytest.mark.thorough

HEART = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 3L2 0L4.5 2L7 0L9 3L4.5 9z"/></svg>'


def test_from_a_starter_to_the_files_that_the_command_builds(studio, page):
    page.goto(studio.address)
    page.get_by_role("button", name="Worksheets").click()
    page.get_by_label("Title", exact=True).fill(title := 'Mazes: <b>"No"</b> & #1')
    page.get_by_label("Author").fill("no")
    tab(page, "Look")
    press(page, "Compact")
    tab(page, "Mazes")
    page.get_by_role("button", name="Challenge 2 mazes").click()
    page.get_by_label("How many").fill("24")
    page.get_by_label("Mazes on a page").select_option("1")
    tab(page, "Cover")
    page.get_by_label("Make a cover").check()
    press(page, "Minimal")
    tab(page, "Print")
    page.get_by_label("Printed by").select_option("kdp")
    page.get_by_label("Name of a new format").fill("At home")
    press(page, "Add")
    page.get_by_label("Add a setting that differs").select_option("print.printer")
    page.get_by_label("Printed by", exact=True).last.select_option("home")
    book = OpenBook(studio, "maze-worksheets.yaml")
    config = yaml.safe_load(text := saved(page, book))
    assert (config["title"], config["author"], config["template"]) == (title, "no", "compact")
    assert (config["cover"]["design"], config["formats"]) == ("minimal", {"at_home": {"print": {"printer": "home"}}})
    assert text.count("# ") == (TEMPLATES / "starters/classroom.yaml").read_text().count("# ") + 1
    expect(page.get_by_role("heading", level=1)).to_have_text(title)

    tab(page, "Finish")
    page.get_by_label("Your price").fill("9.99")
    expect(page.get_by_text("Your royalty")).to_be_visible()
    expect(page.get_by_text("the design of the cover")).to_be_visible()
    press(page, "Build the book")
    assert cli("build", book.path, "-o", book.path.with_suffix(".pdf").name).returncode == 0
    for ending in (".pdf", "-cover.pdf", ".at-home.pdf", ".manifest.json"):
        assert downloaded(page, name := book.path.stem + ending).read_bytes() == Path(name).read_bytes()


def test_batches_are_added_copied_dragged_and_removed_and_keep_their_mazes(studio, page):
    twins = "batches:\n  # the first\n  - {name: A, size: 6}\n  - {name: B, size: 6}  # the second\n"
    book = visit(page, studio.book("batches.yaml", twins))
    a, b = build(book.path).values()
    tab(page, "Mazes")
    page.locator(".card .handle").first.drag_to(page.locator(".card").last)
    text = saved(page, book)
    assert text.index("name: B") < text.index("# the second") < text.index("# the first") < text.index("name: A")
    assert build(book.path).values() == [b, a]

    page.get_by_label("Move A:").press("ArrowUp")
    expect(page.get_by_label("Move A:")).to_be_focused()
    press(page, "Copy A")
    press(page, "Remove B")
    press(page, "Add a batch")
    press(page, "Round mazes")
    page.get_by_label("How many").fill("2")
    page.get_by_role("group", name="Something to do").get_by_role("button").click()
    page.get_by_label("Search").fill("hazard")
    page.get_by_role("dialog").locator(".tile").click()
    page.get_by_label("Number", exact=True).fill("3")
    batches = yaml.safe_load(saved(page, book))["batches"]
    assert [batch["name"] for batch in batches] == ["A", "A", "Round mazes"]
    assert (batches[2]["grid"], batches[2]["count"], batches[2]["rule"]) == ("circle", 2, {"avoid": 3})
    mazes = build(book.path).values()
    assert mazes[0] == a and len(set(mazes)) == 4


def test_a_maze_is_replaced_which_is_said_and_can_be_undone(studio, page):
    book = visit(page, studio.book("reroll.yaml", SMALL))
    before = build(book.path).values()
    page.get_by_label("Maze", exact=True).fill("2")
    page.keyboard.press("Enter")
    press(page.get_by_role("figure").filter(has_not_text="Answers"), "Open maze 2")  # Its key may be in view too.
    expect(page.get_by_alt_text("Maze 2, with its answer")).to_be_visible()
    press(page, "Choice 3")
    press(page, "Use this maze")
    assert saved(page, book) == SMALL.replace("count: 3", "count: 3, reroll: [2, 2]")
    assert [old == new for old, new in zip(before, build(book.path).values())] == [True, False, True, True]
    expect(page.get_by_role("status")).to_contain_text("That change replaced 1 maze.")
    press(page.get_by_role("status"), "Undo")
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    assert saved(page, book) == SMALL


def test_own_art_a_font_and_pages_are_dropped_in(studio, page):
    book = visit(page, studio.book("dropped.yaml", SMALL))
    drop(page, "My Heart.svg", HEART)
    press(page, "A maze in its shape")
    page.get_by_label("Use").select_option("all")
    tab(page, "Look")
    with page.expect_file_chooser() as chooser:
        press(page, "Use a font of your own…")
    chooser.value.set_files(TEMPLATES / "fonts/oswald.ttf")
    press(page, "Headings")
    expect(page.get_by_role("button", name="oswald-headings.yaml")).to_have_attribute("aria-pressed", "true")
    tab(page, "Pages")
    press(page.get_by_role("group", name="Before the mazes"), "Write a page")
    page.get_by_label("Heading").fill("Thank You")
    page.get_by_label("Or formatted text").fill("For **you**")
    page.get_by_label("Move Thank You:").press("ArrowUp")
    page.get_by_label("Add a ready-made page: At the end").select_option("progress")
    config = yaml.safe_load(saved(page, book))
    assert config["batches"][2]["shape"] == {"image": "art/My-Heart.svg", "take": "all"}
    assert (config["front_matter"][1], config["back_matter"]) == ("title", ["progress"])
    built = build(book.path)
    assert built.texts[0].startswith("Thank You") and b"Oswald" in built.pdf.read_bytes()


def test_a_dropped_class_list_becomes_a_set_for_each_pupil(studio, page):
    visit(page, studio.book("class.yaml", SMALL.replace('"T"', '"Mazes for {name}"')))
    drop(page, "Class 3b.txt", "Zoë\r\n<i>Bo</i>\r\n".encode())
    expect(page.get_by_text("2 names: Zoë, <i>Bo</i>")).to_be_visible()
    press(page, "Make 2 copies")
    texts = " ".join(texts_of(downloaded(page, "class-all.pdf")))
    assert "Mazes for Zoë" in texts and "Mazes for <i>Bo</i>" in texts


def test_typed_names_outlast_a_visit_to_another_tab(studio, page):
    visit(page, studio.book("typed-names.yaml", SMALL))
    tab(page, "Finish")
    page.get_by_label("Or type the names").fill("Zoë\nBo\nCy")
    press(page, "Use these names")
    expect(page.get_by_text("3 names: Zoë, Bo, Cy")).to_be_visible()
    tab(page, "Book")
    tab(page, "Finish")
    expect(page.get_by_role("button", name="Make 3 copies")).to_be_enabled()


def test_a_series_in_paperback_and_hardcover(studio, page):
    config = "title: T\nseed: 1\npage: {size: 6x9in}\nprint: {printer: kdp}\ncover: {isbn: 978-0-306-40615-7}\n"
    first = visit(page, studio.book("series.yaml", config + "batches: [{size: 5, count: 66}]\n"))
    tab(page, "Print")
    page.get_by_label("Name of a new format").fill("Hardcover")
    press(page, "Add")
    page.get_by_label("Format shown").select_option("hardcover")
    tab(page, "Finish")
    expect(page.get_by_role("heading", name="Format “hardcover”")).to_be_visible()
    press(page, "Build the book")
    paperback, hardcover = (
        boxes(downloaded(page, f"series{end}-cover.pdf"), 1, "/MediaBox") for end in ("", ".hardcover")
    )
    assert hardcover[3] > paperback[3] + 72
    before = saved(page, first)

    tab(page, "Book")
    press(page, "Which mazes")
    expect(page.get_by_role("group", name="Repeat no maze from")).not_to_contain_text("series.")
    press(page, "Begin the next volume")
    expect(page.get_by_label("Number in a series")).to_have_value("2")
    second = yaml.safe_load(saved(page, OpenBook(studio, "series-volume-2.yaml")))
    assert first.path.read_text() == before and "0-306" not in str(second)
    assert (second["edition"], second["formats"]) == ("volume 2", {"hardcover": {"print": {"binding": "hardcover"}}})
    assert (studio.folder / second["avoid"][0]).read_bytes() == (
        studio.folder / "output/series.manifest.json"
    ).read_bytes()


def test_what_the_printer_would_object_to_leads_to_its_setting(studio, page):
    visit(page, studio.book("objection.yaml", "print: {printer: kdp}\nbatches: [{size: 6, count: 30}]\n"))
    tab(page, "Print")
    page.get_by_label("Page size", exact=True).select_option("Other…")
    page.get_by_label("Other page size").fill("3x3in")
    tab(page, "Finish")
    expect(page.get_by_role("button", name="Build the book")).to_be_disabled()
    press(page.get_by_role("complementary"), "Page size")
    expect(page.get_by_label("Page size", exact=True)).to_be_focused()


def test_800_pages_are_drawn_only_where_they_are_seen_and_their_build_can_be_cancelled(studio, page):
    asked = []
    page.on("request", lambda request: "/pages/" in request.url and asked.append(request.url))
    visit(page, studio.book("long.yaml", "answers: {per_page: 1}\nbatches: {size: 12, count: 400}\n"))
    page.get_by_label("Maze", exact=True).fill("399")
    press(page, "Answer")
    expect(page.get_by_alt_text("Answer 399")).to_be_in_viewport()
    pages_shown(page)
    assert page.locator(".page").count() <= 10 and len(asked) <= 24
    press(page, "All pages")
    page.get_by_role("button", name="Enlarge").last.click()
    expect(page.get_by_role("button", name="Fit")).to_be_visible()

    tab(page, "Finish")
    page.get_by_label("Copies").fill("500")
    press(page, "Make 500 copies")
    expect(page.get_by_role("complementary").get_by_role("progressbar").last).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_role("button", name="Make 500 copies")).to_be_enabled()
    assert not list(studio.folder.glob("output/long-run/*-all.pdf"))


def test_every_control_has_a_name_and_all_fits_the_narrowest_window(studio, page):
    visit(page, studio.book("named-controls.yaml", SMALL + "cover: true\n"))
    for name in ("Book", "Mazes", "Look", "Cover", "Pages", "Print", "Text", "Finish"):
        tab(page, name)
        for opener in page.locator(".opener").all()[:1]:
            opener.click()
        while (folded := page.locator(".fold > h3 [aria-expanded=false]")).count():
            folded.first.click()
        lines = [line.strip() for line in page.locator("body").aria_snapshot().splitlines()]
        roles = ("- button", "- textbox", "- combobox", "- checkbox", "- slider")
        assert [line for line in lines if line.startswith(roles) and line.split(":")[0].count('"') == 0] == []
        too_wide = "all => all.filter(own => own.scrollWidth > own.clientWidth).map(own => own.className)"
        assert page.locator("html, .panel, .toolbar, header").evaluate_all(too_wide) == []
