import io
import json
from urllib.parse import quote

import pytest
from PIL import Image

from mazebook import ConfigError
from mazebook.config.loading import load_book
from support import SMALL, posix_only

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'


@pytest.fixture
def outside(studio):
    (studio.folder.parent / "private.svg").write_text(SQUARE)
    (studio.folder.parent / "private.md").write_text("Private")
    (studio.folder.parent / "private.yaml").write_text(SMALL)
    return studio.folder.parent


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["logo"], "../private.svg"),
        (["logo"], "..\\private.svg"),
        (["logo"], "OUTSIDE/private.svg"),
        (["template"], "../private.yaml"),
        (["avoid"], ["../private.json"]),
        (["back_matter"], ["../private.md"]),
        (["back_matter"], [{"markdown": "../private.md"}]),
        (["batches", 0, "shape"], {"image": "../private.svg"}),
        (["batches", 0, "stories"], [{"title": "T", "start": "../private.svg"}]),
        (["batches", 0, "rule"], {"word": "../private.txt"}),
        (["formats"], {"title": {"logo": "../private.svg"}}),
        (["formats"], {"strings": {"logo": "../private.svg"}}),
    ],
)
def test_the_page_cannot_name_a_file_outside_the_folder(studio, outside, path, value):
    book = studio.book("confined.yaml", SMALL)
    value = json.loads(json.dumps(value).replace("OUTSIDE", outside.as_posix()))
    edits = [{"op": "set", "path": path, "value": value}]
    if len(path) == 1:
        edits.append({"op": "text", "value": f"{SMALL}{path[0]}: {json.dumps(value)}\n"})
    for edit in edits:
        answer = book.edit(edit)
        assert (answer.status, book.path.read_text()) == (422, SMALL)
        assert "outside the book's folder. Drop the file onto this page" in answer.text


@pytest.mark.parametrize(
    "keys", ["back_matter: [{markdown: '![](../private.svg)'}]", "defaults: {rule: 'word=../private.txt'}"]
)
def test_no_file_outside_is_reached_from_within_a_text(studio, outside, keys):
    (outside / "private.txt").write_text("secret")
    with pytest.raises(ConfigError, match=r"outside the folders|looks like the name of a file"):
        load_book(studio.book("within.yaml", f"{SMALL}{keys}\n").path)


def test_wording_may_look_like_a_path(studio):
    book = studio.book("wording.yaml", SMALL)
    assert book.edit({"op": "set", "path": ["title"], "value": "../ up and away"}).status == 200


def test_a_file_elsewhere_that_the_config_names_still_works(studio, outside):
    book = studio.book("named.yaml", SMALL + "logo: ../private.svg\n")
    assert book.edit({"op": "set", "path": ["title"], "value": "New"}).status == 200
    assert len(book.fingerprints()) == 4


@posix_only
def test_a_link_counts_by_where_it_leads(studio, outside):
    (studio.folder / "linked.svg").symlink_to(outside / "private.svg")
    (studio.folder / "linked.yaml").symlink_to(outside / "private.yaml")
    assert studio.book("link.yaml", SMALL).edit({"op": "set", "path": ["logo"], "value": "linked.svg"}).status == 422
    assert studio.ask("GET", "/api/samples/file?name=linked.svg").status == 422
    assert studio.ask("GET", "/api/books/linked.yaml").status == 404


@pytest.mark.parametrize(
    "route",
    [
        "/api/books/..%2Fprivate.yaml",
        "/api/books/..%5Cprivate.yaml",
        "/api/samples/file?name=../private.svg",
        "/api/samples/shape?name=../private.svg",
        "/api/samples/template?name=../private.yaml",
        "/api/names?name=../private.md",
    ],
)
def test_no_route_reads_outside(studio, outside, route):
    assert studio.ask("GET", route).status in (404, 422)


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ("../../up.svg", "art/up.svg"),
        ("C:\\Users\\me\\Mein Bär (2).SVG", "art/Mein-Bär-2.svg"),
        ("con.svg", "art/my-con.svg"),
        (".svg", "art/my-file.svg"),
    ],
)
def test_a_dropped_file_lands_in_the_folder_under_a_plain_name(studio, given, stored):
    assert studio.ask("POST", f"/api/files?name={quote(given)}", SQUARE.encode()).json["name"] == stored
    assert (studio.folder / stored).read_text() == SQUARE


@pytest.mark.parametrize(("given", "stored"), [("a.jfif", "art/a.jfif"), ("a.download", "art/a.jpeg")])
@pytest.mark.thorough
def test_a_dropped_photograph_is_known_by_its_content(studio, given, stored):
    Image.new("RGB", (40, 40), "teal").save(photograph := io.BytesIO(), "JPEG")
    assert studio.ask("POST", f"/api/files?name={given}", photograph.getvalue()).json["name"] == stored
    assert studio.ask("GET", f"/api/samples/file?name={stored}").status == 200


def test_a_dropped_file_replaces_none(studio):
    names = [studio.ask("POST", "/api/files?name=class.txt", data).json["name"] for data in (b"Ann", b"Bo", b"Ann")]
    assert names == ["lists/class.txt", "lists/class-2.txt", "lists/class.txt"]


def test_a_dropped_file_cannot_pass_for_a_template_which_could_name_others(studio):
    assert studio.ask("POST", "/api/files?name=own.yaml", b"extend: classic").status == 422
    name = studio.ask("POST", "/api/files?name=own.txt", b"extend: classic").json["name"]
    answer = studio.book("smuggled.yaml", SMALL).edit({"op": "set", "path": ["template"], "value": name})
    assert "cannot be a page design" in answer.text
