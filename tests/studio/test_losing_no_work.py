"""On the real page: errors, undo, edits from elsewhere, and a server that goes away."""

import re

import pytest

pytest.importorskip("playwright", reason="needs the dev extra")

from playwright.sync_api import expect

from browser import pages_shown, press, saved, tab, visit
from served import OpenBook, served
from support import SMALL

pytestmark = pytest.mark.thorough


def titled(title):
    return SMALL.replace('"T"', f'"{title}"')


def test_an_error_stands_beside_its_field_and_the_pages_stay(studio, page):
    book = visit(page, studio.book("error.yaml", SMALL))
    tab(page, "Mazes")
    page.get_by_role("button", name="Batch 2 1 maze").click()
    (size := page.get_by_label("Size", exact=True)).fill("huge")
    expect(size).to_have_accessible_description(re.compile("huge.*20x25"))
    expect(page.get_by_role("alert")).to_contain_text("These are the last good pages.")
    expect(page.get_by_alt_text("Maze 4")).to_be_in_viewport()
    tab(page, "Book")
    press(page, "Show")
    expect(size).to_be_focused()
    size.fill("9")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert saved(page, book) == SMALL.replace("size: 7", "size: 9")


def test_the_text_is_edited_and_a_slip_in_it_is_shown_at_its_line(studio, page):
    book = visit(page, studio.book("typed.yaml", SMALL))
    tab(page, "Text")
    page.get_by_label("The book's file").fill(SMALL + "titel: x\n")
    expect(page.locator(".source .faulty")).to_have_text("titel: x")
    page.get_by_label("The book's file").fill(titled("Typed") + "# a note\n")
    assert saved(page, book) == titled("Typed") + "# a note\n"
    tab(page, "Book")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Typed")


def test_undo_and_redo_by_the_keyboard(studio, page):
    book = visit(page, studio.book("undo.yaml", SMALL))
    (title := page.get_by_label("Title", exact=True)).fill("One")
    pages_shown(page)
    page.get_by_label("Author").fill("Me")
    pages_shown(page)
    for _ in "12":
        page.keyboard.press("Control+z")
    expect(title).to_have_value("T")
    expect(page.get_by_label("Author")).to_have_value("")
    assert saved(page, book) == SMALL
    page.keyboard.press("Control+Shift+z")
    expect(title).to_have_value("One")
    assert saved(page, book) == titled("One")


def test_an_edit_from_elsewhere_appears_and_is_not_overwritten_unseen(studio, page):
    book = visit(page, studio.book("shared.yaml", SMALL))
    (title := page.get_by_label("Title", exact=True)).focus()
    book.path.write_text(titled("From an editor"))
    expect(title).to_have_value("From an editor")

    def edit_elsewhere_first(route):
        book.path.write_text(titled("From an editor") + "# again\n")
        route.continue_()

    page.route("**/edits", edit_elsewhere_first, times=1)
    title.fill("Mine")
    expect(page.get_by_role("alert")).to_contain_text("The file was changed elsewhere.")
    assert "Mine" not in book.path.read_text()
    press(page, "Save my change")
    assert saved(page, book) == titled("Mine") + "# again\n"


def test_what_is_typed_while_the_server_is_gone_is_saved_when_it_is_back(tmp_path, page):
    with served(tmp_path) as first:
        visit(page, first.book("lost.yaml", SMALL))
    expect(page.get_by_role("alert")).to_contain_text("The studio has stopped.")
    page.get_by_label("Title", exact=True).fill("Typed meanwhile")
    expect(page.get_by_text("Not saved")).to_be_visible()
    page.goto("about:blank")
    with served(tmp_path, "--port", first.port) as second:
        book = visit(page, OpenBook(second, "lost.yaml"))
        assert saved(page, book) == titled("Typed meanwhile")
