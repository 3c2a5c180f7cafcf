"""Word searches, solved from their exported rows."""

import re
import unicodedata

import pytest

from mazebook.bundled import bundled_names
from mazebook.config.loading import load_book
from mazebook.lists.rude import RUDE_WORDS
from mazebook.plan.puzzles import plan
from stages import crossed
from support import build, planned, refusal, write

LEVELS = ("beginner", "easy", "medium", "hard", "expert")
EVERY_WAY = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def searches(batch, **keys):
    return [record.as_json() for record in planned({"batches": [{"activity": "word-search"} | batch]} | keys)]


def lines_of(rows):
    """Yield the cells and the text from every letter to the edge, in all eight directions."""
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    for x, y in letters:
        for dx, dy in EVERY_WAY:
            cells = [cell for far in range(30) if (cell := (x + far * dx, y + far * dy)) in letters]
            yield cells, "".join(map(letters.get, cells))


def plain(text):
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold().replace("ł", "l")))


def assert_each_word_occurs_once(search):
    lines = list(lines_of(search["rows"]))
    for word in search["words"]:
        found = {frozenset(cells[: len(word["word"])]) for cells, text in lines if text.startswith(word["word"])}
        assert found == {frozenset(word["cells"])}


@pytest.mark.parametrize(("language", "level"), crossed(bundled_names("languages"), LEVELS))
def test_each_word_occurs_once_and_nothing_rude_does(language, level):
    theme = "none" if level in ("hard", "expert") else "farm"
    (search,) = searches({"difficulty": level}, language=language, theme=theme)
    assert_each_word_occurs_once(search)
    rude = set(RUDE_WORDS.read_text(encoding="utf-8").split())
    listed = [set(word["cells"]) for word in search["words"]]
    for cells, text in lines_of(search["rows"]):
        for length in (length for length in range(2, len(text) + 1) if plain(text[:length]) in rude):
            assert length < 4 and text[:length].lower() != "ass" and any(set(cells[:length]) <= word for word in listed)
    assert len(listed) >= 4


def test_directions_and_sizes_grow_with_the_level_and_words_cross():
    found = searches({"difficulty": "beginner..expert", "count": 5})
    ways = [{(b[0] - a[0], b[1] - a[1]) for a, b, *_ in (word["cells"] for word in own["words"])} for own in found]
    assert ways[0] == ways[1] == {(1, 0), (0, 1)} and ways[2] == {(1, 0), (0, 1), (1, 1), (1, -1)} and len(ways[4]) == 8
    assert [len(own["rows"]) for own in found] == sorted({len(own["rows"]) for own in found})
    cells = [cell for word in found[4]["words"] for cell in word["cells"]]
    assert len(cells) - len(set(cells)) >= 4


def test_the_young_get_small_letters_and_nothing_too_hard():
    (young,), (old,) = (searches({"difficulty": "hard"}, ages=ages, theme="farm") for ages in ("4-6", "12+"))
    assert young["rows"][0].islower() and old["rows"][0].isupper() and len(young["rows"]) < 12 < len(old["rows"])


def test_your_words_are_all_hidden_whatever_way_they_are_given():
    words = [f"{a}{b}{a}ö" for a in "bdfgh" for b in "aeiou"] + ["ice cream", "Level"]
    write("words.txt", "\n".join(words))
    listed, filed = (searches({"words": given, "count": 2, "difficulty": "easy"}) for given in (words, "words.txt"))
    assert listed == filed
    assert sorted(own["word"] for page in listed for own in page["words"]) == sorted(
        word.replace(" ", "").upper() for word in words
    )
    for page in listed:
        assert_each_word_occurs_once(page)


def test_nested_words_go_to_other_pages_and_a_number_that_begins_a_phrase_stays():
    pages = searches({"words": ["sun", "sunflower", "7 dwarfs", "tulip"], "count": 2})
    listed = [{own["word"] for own in page["words"]} for page in pages]
    assert "SUN" in listed[0] and {"SUNFLOWER", "7DWARFS"} <= listed[1]
    for page in pages:
        assert_each_word_occurs_once(page)


@pytest.mark.parametrize(
    ("name", "words"), [("Leo", "BALL CAT LEO"), ("Al", "AL CAT LEOPARD"), ("J", "BALL CAT LEOPARD")]
)
def test_no_name_stops_a_run(name, words):
    book = load_book(
        {"seed": 1, "batches": [{"activity": "word-search", "words": ["{name}", "cat", "ball", "leopard"]}]}
    )
    search = plan(book.for_copy(name=name).specs)[0].record.as_json()
    assert [own["word"] for own in search["words"]] == words.split()
    assert_each_word_occurs_once(search)


def test_the_young_see_the_capitals_that_a_word_needs():
    batches = [{"activity": "word-search", "subjects": ["cat", "dog", "fish", "owl"]}]
    batches.append({"activity": "word-search", "words": ["London", "BUS"]})
    german, own = planned({"ages": "4-6", "language": "de", "batches": batches})
    assert "Katze" in [word.word for word in german.words] and [word.word for word in own.words] == ["bus", "London"]
    assert "".join(map("".join, german.rows + own.rows)).islower()


def test_large_print_is_large_or_says_so():
    usual, expert = (
        build({"template": "large-print", "batches": [{"activity": "word-search", "difficulty": level}]})
        for level in ("medium", "expert")
    )
    assert not usual.warnings and "the template's least is 16" in expert.warnings[0]


def test_the_page_prints_the_rows_and_the_list():
    batch = {"activity": "word-search", "words": ["Straße", "ice cream", "ŽABA"], "size": "9x8"}
    (search,), built = searches(batch), build({"batches": [batch]})
    assert [len(row) for row in search["rows"]] == [9] * 8 and "ICE CREAM" in built.texts[0]
    assert "".join(search["rows"]) in built.texts[0].replace(" ", "")


@pytest.mark.parametrize(
    ("batch", "words"),
    [
        ({"words": ["hippopotamus"], "size": 8}, '"hippopotamus" is too long for 8x8. Use a larger size'),
        ({"words": "cat dog horse"}, "Put commas between the words"),
        ({"words": ["a" * 25]}, "Write a word of 2 to 24 letters"),
        ({"words": ["cat", "caterpillar"]}, '"cat" would be found again within "caterpillar". Remove one'),
        ({"words": [f"w{number}x" for number in range(10, 45)]}, "35 words need 2 word searches"),
        ({"words": ["one", "two", "six", "ten"], "size": "3x1"}, "do not fit in 3x1. Use a larger size"),
        ({"difficulty": "expert", "per_page": 12}, "is too small: its letters would be"),
    ],
)
def test_words_that_cannot_be_hidden_are_refused_with_the_remedy(batch, words):
    assert words in refusal({"batches": [{"activity": "word-search"} | batch]})
