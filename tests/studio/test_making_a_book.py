"""Whole tasks on the real page, judged by the saved file and the downloads."""

import re
from itertools import product
from pathlib import Path

import pytest
import yaml

pytest.importorskip("playwright", reason="needs the dev extra")

from playwright.sync_api import expect

from browser import downloaded, drop, pages_shown, press, saved, tab, visit
from mazebook.bundled import TEMPLATES
from served import OpenBook, served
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
    page.get_by_label("Puzzles on a page").select_option("1")
    tab(page, "Cover")
    page.get_by_label("Make a cover").check()
    press(page, "Minimal")
    tab(page, "Print")
    page.get_by_label("Printed by").select_option("kdp")
    page.get_by_label("Name of a new format").fill("At home")
    press(page, "Add")
    page.get_by_label("Add a setting that differs").select_option("print.printer")
    page.get_by_label("Printed by", exact=True).last.select_option("home")
    book = OpenBook(studio, "mazes-b-no-b-1.yaml")
    config = yaml.safe_load(text := saved(page, book))
    assert (config["title"], config["author"], config["template"]) == (title, "no", "compact")
    assert (config["cover"]["design"], config["formats"]) == ("minimal", {"at_home": {"print": {"printer": "home"}}})
    assert text.count("# ") == (TEMPLATES / "starters/classroom.yaml").read_text().count("# ") + 1
    expect(page.get_by_role("heading", level=1)).to_have_text(title)

    tab(page, "Finish")
    page.get_by_label("Your price").first.fill("9.99")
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


def test_a_number_that_is_typed_slowly_is_one_change(studio, page):
    text = "seed: 1\nbatches:\n  - {difficulty: beginner..easy, count: 8}\n"
    book = visit(page, studio.book("slowly.yaml", text))
    before = set(book.fingerprints())
    tab(page, "Mazes")
    page.get_by_role("button", name="Batch 1 8 mazes").click()
    page.get_by_label("How many").fill("1")
    pages_shown(page)
    page.wait_for_timeout(1600)
    page.keyboard.type("0")
    pages_shown(page)
    expect(page.get_by_role("status")).to_contain_text(f"replaced {len(before - set(book.fingerprints()))} mazes.")
    press(page.get_by_role("status"), "Undo")
    expect(page.get_by_label("How many")).to_have_value("8")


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
    expect(page.get_by_text("Headings: oswald.ttf")).to_be_visible()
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


def test_a_class_run_takes_pasted_names_in_the_chosen_format_and_a_cancelled_one_changes_nothing(studio, page):
    visit(page, studio.book("classes.yaml", SMALL + "formats: {small: {page: {size: a5}}}\n"))
    drop(page, "marks.csv", b"Ann,Lee\nBob,Ray\n")
    press(page, "Lee Ann")
    expect(page.get_by_text("2 names: Lee Ann, Ray Bob")).to_be_visible()
    drop(page, "plain.txt", b"Di\nEd\n")
    expect(page.get_by_text("2 names: Di, Ed")).to_be_visible()
    page.get_by_label("List of names", exact=True).select_option("")
    page.get_by_label("Or type the names").fill("Zoë\nBo\nCy")
    page.get_by_label("Format of the copies").select_option("small")
    tab(page, "Book")
    page.reload()
    tab(page, "Finish")
    press(page, "Make 3 copies")
    copies, keys = (downloaded(page, f"classes.small-all{ending}.pdf") for ending in ("", "-answers"))
    assert round(boxes(copies, 1, "/MediaBox")[2]) == 420
    assert "Answers" in " ".join(texts_of(keys)) and not any(text.startswith("Answers") for text in texts_of(copies))

    def run_files():
        return {path.name: path.read_bytes() for path in studio.folder.glob("output/classes.small-run/[!.]*")}

    before = run_files()
    page.get_by_label("Or type the names").fill("\n".join(map("".join, product("ABCDEFGHIJ", "aeiou", "lmnrst"))))
    press(page, "Make 300 copies")
    expect(page.get_by_text(re.compile("Making the copies: [1-9]"))).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_role("button", name="Make 300 copies")).to_be_enabled()
    expect(page.get_by_text("Last made: 3 copies, for Zoë, Bo, Cy.")).to_be_visible()
    assert run_files() == before


def test_each_format_has_its_own_price_and_files_and_they_outlast_a_restart(tmp_path, page):
    config = "title: T\nseed: 1\npage: {size: 6x9in}\nprint: {printer: kdp, ink: premium-colour}\ncover: true\n"
    with served(tmp_path) as studio:
        book = visit(page, studio.book("both.yaml", config + "batches: [{size: 5, count: 30}]\n"))
        tab(page, "Print")
        page.get_by_label("Name of a new format").fill("Hardcover")
        press(page, "Add")
        tab(page, "Finish")
        paperback, hardcover = (page.get_by_role("region", name=name) for name in ("Your book", "hardcover"))
        expect(paperback).to_contain_text("Printing cost")
        expect(hardcover).to_contain_text("No price yet.")
        expect(hardcover).not_to_contain_text("Printing cost")
        page.get_by_role("alert").get_by_role("button", name="Set “How many” to").click()
        press(hardcover, "Black ink")
        edited = yaml.safe_load(saved(page, book))
        assert (edited["print"]["ink"], edited["formats"]["hardcover"]["print"]["ink"]) == ("premium-colour", "black")
        press(page, "Build the book")
        sizes = [boxes(downloaded(page, f"both{end}-cover.pdf"), 1, "/MediaBox") for end in ("", ".hardcover")]
        assert sizes[1][3] > sizes[0][3] + 72
    book.path.write_text(book.path.read_text().replace("ink: black", "ink: premium-colour"))
    with served(tmp_path) as studio:
        visit(page, OpenBook(studio, "both.yaml"))
        tab(page, "Finish")
        expect(paperback.get_by_text("Current")).to_have_count(3)
        expect(hardcover.get_by_text("Out of date")).to_have_count(3)


def test_a_choice_is_no_error_since_other_settings_give_way_in_one_step(studio, page):
    text = "seed: 1\ndefaults:\n  loops: 0.5\nbatches:\n  - size: 4\n    count: 3\n    reroll: [3]\n"
    book = visit(page, studio.book("giving-way.yaml", text))
    tab(page, "Mazes")
    page.get_by_role("button", name="Batch 1 3 mazes").click()
    page.get_by_role("group", name="Something to do").get_by_role("button").click()
    page.get_by_role("dialog").get_by_role("button", name=re.compile("^Collect")).click()
    expect(page.get_by_role("status")).to_contain_text("the studio had to clear “Loops”")
    assert build(book.path).mazes[0]["rule"]["name"] == "collect"
    press(page.get_by_role("banner"), "Undo")
    page.get_by_role("group", name="Shape").get_by_role("button").click()
    press(page, "Rabbit")
    expect(page.get_by_role("status")).to_contain_text("the studio had to set “Size” to")
    assert build(book.path).mazes[0]["keys"]["shape"] == "rabbit"
    press(page.get_by_role("banner"), "Undo")
    expect(page.get_by_label("Size", exact=True)).to_have_value("4")
    assert saved(page, book) == text
    page.get_by_label("How many").fill("2")
    press(page, "Add a batch")
    press(page.get_by_role("dialog"), "Something to do")
    pages_shown(page)
    assert len(build(book.path).mazes) == 5


def test_what_the_printer_would_object_to_leads_to_its_setting(studio, page):
    visit(page, studio.book("objection.yaml", "print: {printer: kdp}\nbatches: [{size: 6, count: 30}]\n"))
    tab(page, "Print")
    page.get_by_label("Page size", exact=True).select_option("Other…")
    page.get_by_label("Other page size").fill("3x3in")
    tab(page, "Finish")
    expect(page.get_by_role("button", name="Build the book")).to_be_disabled()
    press(page.get_by_role("complementary"), "Page size")
    expect(page.get_by_label("Page size", exact=True)).to_be_focused()


def test_800_pages_are_drawn_only_where_they_are_seen(studio, page):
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
