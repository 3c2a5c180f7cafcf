import io
import json
from urllib.parse import quote

import numpy as np
import psutil
import pytest
from PIL import Image

from mazebook.studio.choices import choices
from support import SMALL, build, cli, colours, one_in, texts_of


def image_of(answer):
    assert answer.status == 200, answer.text
    return np.array(Image.open(io.BytesIO(answer.body)), int)


@pytest.mark.thorough
def test_the_pages_shown_are_those_of_the_pdf(studio):
    book = studio.book("shown.yaml", SMALL + "cover: true\ntemplate: kids\n")
    outline, built = book.drawn()["view"]["outline"], build(book.path)
    assert [maze["fingerprint"] for maze in outline["mazes"]] == built.values()
    assert len(outline["main"]) == len(built.texts)
    for number in range(1, len(built.texts) + 1):
        shown = image_of(book.ask("GET", f"/pages/{number}?width=612"))
        assert np.abs(shown - colours(built.pdf, number, 1)).max() < 60
    cover = image_of(book.ask("GET", f"/pages/1?part=cover&width={round(outline['cover'][0])}"))
    printed = colours(built.file("-cover.pdf"), 1, 1)
    assert np.abs(cover[:780, :1220] - printed[:780, :1220]).mean() < 4


def test_the_replacement_shown_is_the_one_that_the_book_gets(studio):
    book = studio.book("replaced.yaml", SMALL)
    before = book.fingerprints()
    offered = book.ask("GET", "/mazes/2?rerolls=3")
    book.edit({"op": "set", "path": ["batches", 0, "reroll"], "value": [2, 2, 2]})
    assert [old == new for old, new in zip(before, book.fingerprints())] == [True, False, True, True]
    assert book.ask("GET", "/mazes/2").body == offered.body
    assert book.fingerprints() == build(book.path).values()


def test_an_error_leads_to_its_setting_and_the_last_pages_stay(studio):
    book = studio.book("faulty.yaml", SMALL)
    view = book.drawn()["view"]
    book.edit({"op": "set", "path": ["batches", 1, "size"], "value": "big"})
    state = book.drawn()
    assert [(problem["path"], problem["line"]) for problem in state["problems"]] == [(["batches", 1, "size"], 5)]
    assert state["view"] == view
    assert book.ask("GET", "/pages/1").status == 200


def test_a_changed_template_file_shows(studio):
    (template := studio.folder / "watched-look.yaml").write_text("extend: classic\n")
    book = studio.book("watched.yaml", SMALL + "template: watched-look.yaml\n")
    first = book.drawn()["view"]["id"]
    page = book.ask("GET", "/pages/3").body
    template.write_text("extend: kids\n")
    book.until(lambda state: state["view"]["id"] != first)
    assert book.ask("GET", "/pages/3").body != page


@pytest.mark.parametrize("kind", one_in(4, sorted(choices().keys() - {"starter", "cover"})))
def test_each_choice_has_a_picture_of_its_own(studio, kind):
    names = [entry["name"] for entry in choices()[kind]][
        : 3 if kind in ("picture", "shape", "theme", "child") else None
    ]
    pictures = [image_of(studio.ask("GET", f"/api/samples/{kind}?name={quote(name)}&width=200")) for name in names]
    assert len({picture.tobytes() for picture in pictures}) == len(names)
    assert all(picture.std() > 5 for picture in pictures)


@pytest.mark.thorough
def test_each_cover_design_is_shown_as_a_front_of_this_book(studio):
    book = studio.book("designs.yaml", SMALL + "cover: true\n")
    book.drawn()
    fronts = [image_of(book.ask("GET", f"/covers?name={cover['name']}&width=170")) for cover in choices()["cover"]]
    assert {front.shape[0] for front in fronts} <= {220, 221}
    assert len({front.tobytes() for front in fronts}) == len(fronts)


def test_the_cost_is_that_of_the_command(studio):
    book = studio.book("priced.yaml", "print: {printer: kdp}\nbatches: {size: 6, count: 30}\n")
    book.drawn()
    told = json.loads(cli("cost", book.path, "--price", "7.99", "--json").stdout)
    shown = book.ask("GET", "/cost?price=7.99").json
    assert (shown["cost"], shown["royalty"]) == (f"${told['cost']:.2f}", f"${told['royalty']:.2f}")


@pytest.mark.thorough
def test_a_helper_that_is_killed_costs_only_its_task(studio):
    book = studio.book("killed.yaml", SMALL)
    before = book.fingerprints()
    book.until(lambda state: not state["stage"])
    helpers = psutil.Process(studio.process.pid).children(recursive=True)
    for helper in (helpers := [child for child in helpers if "resource_tracker" not in str(child.cmdline())]):
        helper.kill()
    psutil.wait_procs(helpers, timeout=1)
    assert book.ask("GET", "/pages/1").status == 200
    book.edit({"op": "set", "path": ["title"], "value": "Still here"})
    assert book.fingerprints() == before


@pytest.mark.thorough
def test_each_format_has_its_own_files_which_are_known_to_be_current_or_stale(studio):
    def marks(kind):
        listed = book.ask("GET", "/outputs").json
        return {own["format"]: {file["isCurrent"] for file in own[kind]} for own in listed}

    book = studio.book("shop.yaml", SMALL + "formats: {square: {page: {size: 8x8in}}}\n")
    for order in ({"kind": "build"}, {"kind": "listing"}, {"kind": "listing", "format": "square"}):
        assert book.finish(**order)["problems"] == []
    assert Image.open(studio.folder / "output/shop.square-listing/front.jpg").size == (2560, 2560)
    assert Image.open(studio.folder / "output/shop-listing/front.jpg").width < 2560
    assert marks("build") == marks("listing") == {"": {True}, "square": {True}}
    book.edit({"op": "set", "path": ["formats", "square", "author"], "value": "Me"})
    book.drawn()
    assert marks("build") == marks("listing") == {"": {True}, "square": {False}}
    with (studio.folder / "output/shop.pdf").open("ab") as file:
        file.write(b"% edited")
    assert marks("build")[""] == {True, False}


def test_only_the_books_own_output_can_be_downloaded(studio):
    book = studio.book("own.yaml", SMALL)
    (studio.folder / "output").mkdir(exist_ok=True)
    (studio.folder / "output/own.pdf").write_text("mine")
    asked = ("output/own.pdf", "own.yaml", "output/own.pdf/../../own.yaml", "/etc/passwd")
    assert [book.ask("GET", f"/download?name={quote(name)}").status for name in asked] == [200, 404, 404, 404]


@pytest.mark.thorough
def test_a_book_with_a_name_in_it_is_built_for_one_reader(studio):
    book = studio.book("named.yaml", SMALL.replace('"T"', '"For {name}"'))
    assert book.finish(kind="build", name="Zoë")["problems"] == []
    assert texts_of(studio.folder / "output/named.pdf")[0].startswith("For Zoë")
    assert {file["isCurrent"] for file in book.ask("GET", "/outputs").json[0]["build"]} == {True}


def test_a_stand_ins_name_is_not_offered_for_retyping(studio):
    batch = "{grid: trails, size: 7, stories: {title: 'Go, {name}!', text: Alexander waits.}}"
    book = studio.book("stand-in.yaml", f"seed: 1\ntheme: farm\nfront_matter: []\nbatches: {batch}\n")
    page = book.drawn()["view"]["outline"]["mazes"][0]["page"]
    (puzzle,) = json.loads(book.ask("GET", f"/pages/{page}").headers["x-notes"])["puzzles"]
    assert (puzzle["title"], puzzle["text"]) == ("Go, {name}!", "Alexander waits.")
