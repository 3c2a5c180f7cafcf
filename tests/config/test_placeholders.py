import pytest
import yaml
from PIL import Image

import mazebook
from support import build, cli, refusal, write

BATCH = {"size": 6}


def everywhere(text):
    """Return configs that each have this text in another place."""
    batches = [{"name": text}, {"caption": text}, {"stories": [{"title": "T", "text": text}]}]
    books = [
        {"title": text},
        {"cover": {"blurb": text, "points": ["One"]}},
        {"strings": {"answers": text}},
        {"back_matter": [{"title": "About", "markdown": text}]},
    ]
    return [{"title": "T", "batches": [BATCH | own]} for own in batches] + [
        {"title": "T", "batches": [BATCH]} | own for own in books
    ]


@pytest.mark.parametrize("config", everywhere("Maze {no}"))
def test_an_unknown_placeholder_is_refused_wherever_it_is(config):
    assert "{no} is not a placeholder here." in (told := refusal(config))
    assert "write {{no}} to print the braces" in told and "{hero}" not in told


@pytest.mark.parametrize("config", everywhere("For {name}"))
def test_a_name_is_never_printed_as_typed(config):
    assert "{name} needs a name. Use --name" in refusal(config)


def test_a_caption_is_offered_its_number_and_doubled_braces_print():
    assert "Use one of {number}, {name}, {copy}" in refusal({"batches": [BATCH | {"caption": "{first name}"}]})
    built = build({"batches": [BATCH | {"caption": "{{no}} {Number} {1, 2} {{name}} }{"}]})
    assert "{no} 1 {1, 2} {name} }{" in built.texts[0]


@pytest.mark.parametrize("keys", [{"shape": {"text": "{name}"}}, {"rule": {"word": "{name}"}}])
def test_a_maze_is_never_made_of_the_placeholder(keys):
    assert "needs a name" in refusal({"batches": [keys]})
    assert "needs a name" in cli("export", write("a.yaml", yaml.dump({"batches": [keys]})), "-o", "out").stderr
    with pytest.raises(mazebook.ConfigError, match="Write the name itself"):
        mazebook.generate(**keys)


@pytest.mark.thorough
def test_shop_pictures_show_a_stand_in_or_the_name_that_is_given():
    def front(title, *flags):
        config = write("a.yaml", yaml.dump({"title": title, "seed": 1, "batches": [BATCH]}))
        assert cli("listing", config, "-o", "shop", *flags).returncode == 0
        with Image.open("shop/front.jpg") as picture:
            return picture.tobytes()

    assert front("For {name}") == front("For Alex") != front("For {name}", "--name", "Mia")
