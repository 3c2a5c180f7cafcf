"""On the real page: the shelf, the three questions, the viewer, and edits by clicking on a page."""

import pytest
import yaml

pytest.importorskip("playwright", reason="needs the dev extra")

from playwright.sync_api import expect

from browser import downloaded, go_to_maze, pages_shown, press, saved, tab, visit
from served import served
from support import build, in_both_browsers, texts_of

pytestmark = pytest.mark.thorough


def test_three_answers_make_a_book_that_is_then_renamed_copied_binned_and_put_back(tmp_path, page):
    with served(tmp_path) as studio:
        page.goto(studio.address)
        for question, answer in (("Who", "Ages 3 to 5"), ("What", "Christmas"), ("Where", "Amazon KDP")):
            page.get_by_role("group", name=question).get_by_role("button", name=answer).click()
        expect(page.get_by_alt_text("Cover")).to_be_visible()
        tab(page, "Finish")
        press(page, "Build the book")
        expect(page.get_by_text("The files meet the rules checked for KDP.")).to_be_visible()
        assert len(texts_of(downloaded(page, "my-first-christmas-mazes.pdf"))) >= 24

        page.get_by_label("All books").click()
        expect(page.locator(".front img")).to_have_count(1)
        press(page, "Rename My First Christmas Mazes")
        page.get_by_label("Title").fill("Snow")
        page.keyboard.press("Enter")
        press(page, "Copy Snow")
        press(page, "Put Snow in the bin")
        expect(page.locator(".shelf strong")).to_have_text(["Snow (copy)"])
        press(page, "Put back Snow")
        expect(page.get_by_title("snow.yaml")).to_be_focused()
        page.keyboard.press("Enter")
        tab(page, "Finish")
        expect(page.get_by_role("button", name="snow-cover.pdf Out of date")).to_be_visible()
        tab(page, "Book")
        press(page, "Begin the next volume")
        expect(page.get_by_label("Number in a series")).to_have_value("2")
        page.get_by_label("All books").click()
        expect(page.locator(".shelf small")).to_have_text(["Volume 1", "Volume 2", ""])
        press(page, "Quit")
        expect(page.get_by_text("The studio is closed")).to_be_visible()
        assert studio.process.wait(30) == 0


@in_both_browsers
def test_words_hero_goal_and_scenery_are_changed_by_clicking_on_them(studio, page, request):
    text = "seed: 1\ntemplate: storybook\ntheme: farm\nbatches:\n  - {grid: trails, size: 8, count: 2}\n"
    book = visit(page, studio.book(f"clicked-{request.node.callspec.id}.yaml", text))
    before = build(book.path)
    go_to_maze(page, 2)
    press(page, "Retype the words of maze 2")
    expect(page.get_by_label("Headline")).to_have_value(before.mazes[1]["scene"]["title"])
    page.get_by_label("Story").fill("Off we go: #1!")
    page.get_by_label("Headline").fill("Ours")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Retype the words of maze 2")).to_be_focused()
    for part, picture in (("hero", "Penguin"), ("goal", "Rocket")):
        press(page, f"Choose the {part} of maze 2")
        page.get_by_label("Search").fill(picture)
        press(page, picture)
        pages_shown(page)
    page.get_by_role("button", name="Rearrange the scenery of maze 2").click(position={"x": 4, "y": 4})
    edits = {"text": "Off we go: #1!", "title": "Ours", "start": "penguin", "goal": "rocket", "scenery": 1}
    assert yaml.safe_load(saved(page, book))["batches"][0]["edits"] == {2: edits}
    after = build(book.path)
    assert after.values() == before.values() and after.mazes[0] == before.mazes[0]
    assert "Ours Off we go: #1!" in after.texts[after.mazes[1]["puzzle"]["page"] - 1]


def test_ages_the_hero_a_place_a_spread_and_an_activity_are_chosen_from_pictures(studio, page):
    book = visit(
        page, studio.book("pictured.yaml", "seed: 1\ntheme: farm\nbatches: [{count: 1}, {count: 1, seed: 2}]\n")
    )
    press(page, "6 to 10")
    tab(page, "Look")
    press(page, "Boy 4")
    press(page, "Red")
    page.get_by_label("Name", exact=True).fill("Sam")
    tab(page, "Mazes")
    for batch, field, choice in ((1, "Kind of paths", "Hedges"), (2, "Kind of puzzle", "Shadows")):
        page.get_by_role("button", name=f"Batch {batch} 1 maze").click()
        page.get_by_role("group", name=field).get_by_role("button").click()
        page.get_by_label("Search").fill(choice)
        page.get_by_role("dialog").locator(".tile:has(img)").first.click()
        if batch == 1:
            press(page, "Across two pages")
    config = yaml.safe_load(saved(page, book))
    assert (config["ages"], config["hero"]) == ("6-10", {"child": "boy", "skin": 4, "hair": "red", "name": "Sam"})
    assert config["batches"] == [
        {"count": 1, "grid": "hedges", "spread": True},
        {"count": 1, "seed": 2, "activity": "shadows"},
    ]


@in_both_browsers
def test_the_viewer_keeps_its_place_and_turns_one_spread_at_a_time(studio, page, request):
    def shows(number):
        expect(page.get_by_alt_text(f"Page {number}:")).to_be_in_viewport(ratio=0.95)

    text = "seed: 1\nanswers: {per_page: 6}\nbatches: {size: 6, count: 60}\n"
    visit(page, studio.book(f"place-{request.node.callspec.id}.yaml", text))
    go_to_maze(page, 57)
    for name in ("Zoom in", "Zoom in", "Fit a spread", "All pages", "Zoom out", "All pages"):
        page.get_by_role("button", name=name).or_(page.get_by_title(name)).click()
        page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    shows(57)
    page.reload()
    shows(57)
    page.keyboard.press("ArrowLeft")
    shows(55)
    press(page, "Next pages")
    press(page, "Next pages")
    shows(59)
    for _ in "123":
        press(page, "Zoom in")
    page.locator("#jump").fill("36")
    press(page, "Answer")
    expect(page.get_by_role("button", name="Open maze 36")).to_be_in_viewport(ratio=0.95)


def test_an_old_browser_is_told_which_will_do(studio, page):
    page.add_init_script("delete Map.groupBy")
    page.goto(studio.address)
    expect(page.get_by_text("Chrome or Edge 120, Firefox 121, Safari 17.4")).to_be_visible()
