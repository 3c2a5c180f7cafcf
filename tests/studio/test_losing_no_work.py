"""On the real page: errors, undo, edits from elsewhere, and a server that goes away."""

import re

import pytest
import yaml

pytest.importorskip("playwright", reason="needs the dev extra")

from playwright.sync_api import expect

from browser import downloaded, pages_shown, press, saved, tab, visit
from mazebook.bundled import TEMPLATES
from served import OpenBook, served
from support import SMALL, build, in_both_browsers, texts_of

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


def save_in_place(path, text):
    path.write_text(text, encoding="utf-8")


def save_by_renaming(path, text):
    path.with_suffix(".new").write_text(text, encoding="utf-8")
    path.rename(path.with_suffix(".bak"))
    path.with_suffix(".new").rename(path)


@pytest.mark.parametrize(
    ("page", "save"), [("chromium", save_in_place), ("firefox", save_by_renaming)], indirect=["page"]
)
def test_typing_that_an_editors_old_copy_wipes_is_offered_back_until_the_choice_is_made(studio, page, save):
    book = visit(page, studio.book(f"{save.__name__}.yaml", SMALL))
    page.get_by_label("Author").press_sequentially("Ann")
    mine = saved(page, book)
    save(book.path, SMALL.replace("size: 7", "size: 8"))
    expect(page.get_by_role("alert")).to_contain_text("It lacks what you changed here: Author.")
    page.reload()
    expect(page.get_by_text("Not saved")).to_be_visible()
    press(page, "Put my changes back")
    assert saved(page, book) == mine.replace("size: 7", "size: 8")
    expect(page.get_by_label("Author")).to_have_value("Ann")
    expect(page.get_by_role("region", name="The pages")).to_be_focused()


def test_a_clash_waits_for_a_choice_and_undo_does_not_lose_the_typing(studio, page):
    book = visit(page, studio.book("shared.yaml", SMALL))
    (title := page.get_by_label("Title", exact=True)).focus()
    book.path.write_text(titled("From an editor"))
    expect(title).to_have_value("From an editor")

    def edit_elsewhere_first(route):
        book.path.write_text(titled("Theirs") + "# again\n")
        route.continue_()

    page.route("**/edits", edit_elsewhere_first, times=1)
    title.fill("Mine")
    expect(page.get_by_role("alert")).to_contain_text("The file was changed elsewhere")
    page.keyboard.press("Control+z")
    expect(title).to_have_value("Theirs")
    page.keyboard.press("Control+Shift+z")
    expect(title).to_have_value("Mine")
    assert "Mine" not in book.path.read_text()
    press(page, "Save my change")
    assert saved(page, book) == titled("Mine") + "# again\n"
    expect(title).to_be_focused()


@in_both_browsers
def test_typing_follows_its_batch_when_another_is_put_above_it(studio, page, request):
    text = "seed: 1\nbatches:\n  - size: 6\n    count: 2\n  - size: 7\n    count: 2\n"
    book = visit(page, studio.book(f"above-{request.node.callspec.id}.yaml", text))
    tab(page, "Mazes")
    page.get_by_role("button", name="Batch 2 2 mazes").click()
    page.get_by_label("Heading").press_sequentially("Ro")
    above = "batches:\n  - size: 7\n    count: 3\n"
    book.path.write_text(saved(page, book).replace("batches:\n", above))
    page.keyboard.type("un")
    expect(page.locator(".card")).to_have_count(3)
    page.keyboard.type("d")
    page.get_by_label("Size", exact=True).fill("9")  # This waits a moment before it is sent.
    book.path.write_text(book.path.read_text().replace("batches:\n", "batches:\n  - size: 5\n"))
    expect(page.locator(".card")).to_have_count(4)
    expect(page.get_by_label("Size", exact=True)).to_be_focused()
    *others, last = yaml.safe_load(saved(page, book))["batches"]
    assert last == {"size": 9, "count": 2, "name": "Round"}
    assert others == [{"size": 5}, {"size": 7, "count": 3}, {"size": 6, "count": 2}]


def test_a_comment_a_cover_and_a_font_outlast_a_change_of_mind(studio, page):
    text = SMALL + 'author: "Ann"  # her pen name\ncover:\n  blurb: "Ours"\n  design: minimal\n'
    book = visit(page, studio.book("second-thoughts.yaml", text))
    page.get_by_label("Author").fill("")
    assert "author" not in saved(page, book)
    page.get_by_label("Author").press_sequentially("Bo")
    tab(page, "Cover")
    page.get_by_label("Make a cover").uncheck()
    assert "cover" not in yaml.safe_load(saved(page, book))
    page.reload()
    page.get_by_label("Make a cover").check()
    expect(page.get_by_label("Text on the back")).to_have_value("Ours")
    assert saved(page, book) == text.replace('"Ann"  ', '"Bo"   ')

    tab(page, "Look")
    for name, data in (("broken.ttf", b"no font"), ("oswald.ttf", (TEMPLATES / "fonts/oswald.ttf").read_bytes())):
        page.locator(".panel input[type=file]").last.set_input_files({"name": name, "mimeType": "", "buffer": data})
        press(page, "Headings")
        expect(page.get_by_text(name)).to_be_visible()
    press(page, "Large print")
    expect(page.get_by_role("button", name="Large print")).to_have_attribute("aria-pressed", "true")
    design = yaml.safe_load((studio.folder / yaml.safe_load(saved(page, book))["template"]).read_text())
    assert design == {"extend": "large-print", "fonts": {"bold": "fonts/oswald.ttf"}}
    assert b"Oswald" in build(book.path).pdf.read_bytes()
    press(page, "Headings: the page design's own font")
    expect(page.get_by_text("oswald.ttf")).to_have_count(0)
    assert yaml.safe_load(saved(page, book))["template"] == "large-print"


@in_both_browsers
def test_the_caret_stays_and_undo_in_another_box_leaves_the_book_alone(studio, page, request):
    book = visit(page, studio.book(f"caret-{request.node.callspec.id}.yaml", SMALL))
    tab(page, "Text")
    (text := page.get_by_label("The book's file")).focus()
    text.evaluate("box => box.setSelectionRange(9, 9)")
    page.keyboard.type("op")
    assert saved(page, book) == titled("Top")
    page.locator("#jump").press_sequentially("2")
    page.keyboard.press("Control+z")
    expect(page.locator("#jump")).to_have_value("")
    text.focus()
    page.keyboard.press("Control+z")
    expect(text).to_have_value(SMALL)
    assert saved(page, book) == SMALL
    book.path.write_text(elsewhere := f"# above\n{SMALL}# below\n")
    expect(text).to_have_value(elsewhere)
    page.keyboard.type("en")
    assert saved(page, book) == elsewhere.replace('"T"', '"Ten"')


def test_a_double_click_counts_once_and_the_focus_is_never_dropped(studio, page):
    """Firefox's driver sends a double click as two single ones, so this runs in Chromium alone."""
    book = visit(page, studio.book("twice.yaml", "seed: 1\nbatches: [{size: 5}, {size: 6}, {size: 7}]\n"))
    tab(page, "Mazes")
    page.get_by_role("button", name="Remove Batch 1").dblclick()
    assert yaml.safe_load(saved(page, book))["batches"] == [{"size": 6}, {"size": 7}]
    page.get_by_role("button", name="Remove Batch 1").press("Enter")
    expect(page.locator(".card :focus")).to_have_count(1)
    tab(page, "Finish")
    page.get_by_role("button", name="Build the book").dblclick(delay=150)
    assert texts_of(downloaded(page, "twice.pdf"))


def test_what_is_typed_while_the_server_is_gone_is_saved_when_it_is_back(tmp_path, page):
    with served(tmp_path) as first:
        visit(page, first.book("lost.yaml", SMALL))
    expect(page.get_by_role("alert")).to_contain_text("The studio has stopped.")
    page.get_by_label("Title", exact=True).fill("Typed meanwhile")
    expect(page.get_by_text("Not saved")).to_be_visible()
    old_tab = page.context.new_page()
    page.goto("about:blank")
    with served(tmp_path, "--port", first.port) as second:
        old_tab.goto(f"http://127.0.0.1:{first.port}/")
        expect(old_tab.get_by_text("Start it again, from the Start menu")).to_be_visible()
        book = visit(page, OpenBook(second, "lost.yaml"))
        expect(old_tab.get_by_role("heading", name="Your books")).to_be_visible()
        assert saved(page, book) == titled("Typed meanwhile")
