"""Whole configs drawn at random, from every key there is."""

import shutil
from pathlib import Path

import pikepdf
from PIL import Image, ImageDraw

from mazebook.bundled import TEMPLATES, bundled_names
from mazebook.config.model.template import COVER_DESIGNS
from mazebook.config.model.theme import ART_MODES, PATHS, built_in_themes
from mazebook.puzzles.catalogue import ALGORITHMS, GRIDS, PLACES, RULES
from mazebook.puzzles.kinds import PUZZLE_KINDS
from support import ROOT, write

TEXTS = [
    "Mazes",
    "Ťažké bludiská (2) & <ďalšie>",
    "Ѝ jÅ 🐭",
    "A rather long heading, which goes on for a good while yet",
    "two\nlines",
]
FILLER = "To reach the fewest pages"
OWN_PAGES = [
    [{"title": "More", "markdown": "Try **volume 1**.", "image": "kite.svg", "qr": "https://example.com/books"}],
    ["map", {"title": TEXTS[1], "text": TEXTS[3], "pictures": ["kite.svg", "boy"], "sky": "night", "theme": "town"}],
    ["about.md", {"file": "advert.pdf"}],
    [{"file": "sky.svg"}, {"page": "progress"}, {"title": TEXTS[1], "text": TEXTS[3]}],
]
OWN_ACTIVITIES = {"subjects": [["blob.png", "owl", "🐈", "tulip"]], "words": ["Ťava, ICE CREAM, owl"]}
ONLY_ADDING = {"sums": {"to": 10, "use": "add"}}
BINDINGS = {
    "home": ["booklet"],
    "kdp": ["hardcover"],
    "ingramspark": ["hardcover"],
    "lulu": ["hardcover", "coil", "saddle"],
}


def some_of(draw, choices, chance):
    return {key: draw.choice(options) for key, options in choices.items() if draw.random() < chance}


def any_batch(draw):
    kind = draw.choice(
        [
            {"size": draw.choice(["1x2", "2x30", "25x1", "3x3"])},
            {
                "size": [draw.randint(3, 30), draw.randint(3, 30)],
                "grid": draw.choice(["square", "hex", "triangle", "circle"]),
            },
            {"size": "5x5..14x18", "grid": ["hex", "circle", "square"], "count": 7},
            {
                "shape": draw.choice(["star", "🐙", "ring", {"text": "Ok"}, {"image": "blob.png", "take": "all"}]),
                "grid": draw.choice(["square", "hex", "circle"]),
            },
            {"weave": draw.random(), "size": 14, "shape": draw.choice([None, "heart"])},
            {"grid": "trails", "size": [draw.randint(6, 16), draw.randint(6, 16)], "weave": draw.choice([0, 0.7])},
            {
                "grid": draw.choice(["contour", "swirl", "organic"]),
                "size": [draw.randint(4, 18), draw.randint(4, 18)],
                "shape": draw.choice([None, None, "heart", {"text": "Ok", "wrap": True}]),
            },
            {"illustration": draw.choice(["owl", "hen", "😀", "blob.png"]), "size": draw.randint(12, 20)},
            {
                "rule": draw.choice([{"word": "Ťava"}, *(name for name in RULES if name != "word")]),
                "grid": draw.choice([name for name in GRIDS if name not in (*PLACES, "first")]),
                "size": draw.randint(6, 12),
            },
            {"grid": draw.choice([*PLACES, "places"]), "size": [draw.randint(7, 14), draw.randint(7, 14)], "count": 2},
            {"grid": "places", "rule": draw.choice(["avoid", "collect", "keys", "one-way", "sums"]), "count": 2},
            {
                "rule": draw.choice([{"sequence": "A..F"}, {"sequence": {"from": 5, "to": 30, "by": 5}}, ONLY_ADDING]),
                "grid": draw.choice(["square", "trails", "places"]),
            },
            {"grid": "first", "forks": draw.choice([0, 2, "0..3"]), "step": draw.randint(1, 30), "count": 4},
            {"grid": draw.choice(["square", "trails", "places"]), "spread": True},
            {"grid": "trails", "size": 7, "stories": [{"title": "Here", "outfit": "canyon"}]},
            {"grid": "trails", "difficulty": "20..50", "count": 3},
            {"algorithm": "growing-tree", "options": {"pick": "random"}, "size": 9, "seed": "own"},
            {"picture": "heart", "size": draw.randint(14, 30)},
            {
                "difficulty": draw.choice(["beginner", "easy..medium", "90..100"]),
                "count": draw.randint(1, 11),
            },
            {"size": 9, "start": [draw.randint(1, 9), 2], "goal": [5, draw.randint(3, 9)], "count": 3},
        ]
    )
    page = {
        "name": TEXTS,
        "caption": [*TEXTS, TEXTS],
        "per_page": [1, 2, 4, 6, 9, 12],
        "start_goal": [False],
        "level": ["none", "hard"],
        "start_icon": ["🐝", "star", "none", "kite.svg"],
        "goal_icon": [["🌼", "bone"]],
    }
    illustrated = {
        "theme": ["none", "own-theme.yaml", *built_in_themes()],
        "art": ART_MODES,
        "stories": [
            [{"title": text, "text": text, "start": "🐑"} for text in TEXTS],
            [{"title": "Ours", "start": "kite.svg", "goal": "blob.png", "path": draw.choice(PATHS)}],
            [{"text": "Late.", "start": "owl", "sky": "night", "question": True}],
        ],
        "edits": [
            {1: {"title": "Mine", "text": TEXTS[1], "start": "fox", "goal": "kite.svg", "task": "bell", "scenery": 3}}
        ],
        "background": ["sky.svg"],
        "pages_before": OWN_PAGES,
    }
    maze = {
        "algorithm": list(ALGORITHMS),
        "ends": ["corners", "farthest", "centre"],
        "loops": [0.2, 1],
        "decoys": [1, 3],
        "reroll": [[1]],
    }
    activities = {"activity": [[*draw.sample(list(PUZZLE_KINDS), 2), "maze"]], "count": [3]}
    if "spread" not in kind and draw.random() < 0.3:
        kind |= some_of(draw, activities, 1) | some_of(draw, OWN_ACTIVITIES, 0.3)
        del page["per_page"]
    if "spread" in kind:
        del page["per_page"], page["start_goal"], maze["ends"]
    return kind | some_of(draw, page, 0.35) | some_of(draw, maze, 0.2) | some_of(draw, illustrated, 0.2)


def any_config(draw):
    printer = draw.choice(["home", "home", "kdp", "ingramspark", "lulu"])
    sizes = ["letter", "a5", "6x9in"] + ["a4 landscape", "a6", "8.5x8.5in", "4x11in"] * (printer == "home")
    printing = {"binding": BINDINGS[printer], "paper": ["cream"], "ink": ["black", "premium-colour"], "bleed": [True]}
    printing = {"printer": printer} | some_of(draw, printing, 0.3)
    if printing.get("binding") == "hardcover":
        sizes = ["6x9in"]
    count = 76 if (printer, printing.get("binding")) == ("kdp", "hardcover") else 24
    filler = [{"size": 6, "count": count, "name": FILLER, "theme": "none"}] * (printer != "home")
    cover = {
        "design": list(COVER_DESIGNS),
        "blurb": ["Words. " * 30],
        "points": [TEXTS[:3]],
        "ages": ["4-8", "12+"],
        "feature": [1],
        "pictures": ["santa", ["kite.svg", "🐑", "witch"]],
        "isbn": ["9780306406157"],
        "back_image": ["sky.svg"],
    }
    cover = some_of(draw, cover, 0.5) | some_of(draw, {"image": ["sky.svg"]}, 0.2)
    cover |= some_of(draw, {"title_over_image": [True]}, 0.5 * ("image" in cover))
    cover |= {"spine": "9mm"} if printer in ("ingramspark", "lulu") else {}
    rare = {
        "version": [1],
        "volume": [2, "Book Two"],
        "logo": ["kite.svg", "blob.png"],
        "hero": [
            "fox",
            {"picture": "kite.svg", "name": "Kit"},
            {"name": TEXTS[2], "child": "boy", "skin": 5, "hair": "red"},
            {"photo": "blob.png"},
        ],
        "publisher": TEXTS,
        "year": [2030],
        "edition": ["second"],
        "avoid": [["earlier.manifest.json"]],
        "strings": [{"maze": "Puzzle {number}"}],
        "art": ART_MODES,
        "back_matter": OWN_PAGES,
        "defaults": [{"level": "none"}],
        "formats": [{"de": {"language": "de", "title": "Labyrinthe", "art": "line"}}],
    }
    book = {
        "subtitle": TEXTS,
        "author": TEXTS,
        "template": [*bundled_names(""), "own-template.yaml"],
        "language": bundled_names("languages"),
        "ages": ["3-5", "6-9", "12+"],
        "front_matter": [
            [],
            ["map"],
            ["title", "copyright", "belongs-to", "instructions", "contents", "progress", {"text": "Ĳ words " * 90}],
        ],
        "certificate": [True],
        "theme": ["none", "none", "winter"],
        "section_openers": [True, False],
        "cover": [cover or True],
    }
    return (
        some_of(draw, book, 0.6)
        | some_of(draw, rare, 0.2)
        | {
            "title": draw.choice(TEXTS),
            "seed": draw.random(),
            "page": {"size": draw.choice(sizes), "margin": "0.5in", "single_sided": draw.random() < 0.2}
            | some_of(draw, {"inside_margin": ["0.9in"]}, 0.1),
            "print": printing,
            "answers": some_of(
                draw, {"placement": ["after-batch", "separate", "none"], "per_page": [1, 2, 6, 12]}, 0.4
            ),
            "batches": [any_batch(draw) for _ in range(draw.randint(1, 3))] + filler,
        }
    )


def write_their_files():
    shutil.copy(ROOT / "configs/art/kite.svg", ".")
    shutil.copy(ROOT / "tests/released/version-1/earlier.manifest.json", ".")
    shutil.copy(TEMPLATES / "fonts/oswald.ttf", "own.ttf")
    blob = Image.new("RGBA", (900, 900))
    ImageDraw.Draw(blob).regular_polygon((450, 450, 440), 5, fill="#2a7ab8")
    blob.save("blob.png")
    write(
        "sky.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 5"><path d="M0 0h4v5H0z" fill="#cde"/></svg>'
    )
    write("own-theme.yaml", "extend: ocean\nprops: [kite.svg, crab]\npalettes: [{ground: night, sky: '#123'}]")
    write(
        "own-template.yaml", "extend: kids\nfonts: {bold: own.ttf}\nwalls: {hand_drawn: true}\nanswers: {packed: true}"
    )
    write("about.md", "# About\n\nSome **bold** words.\n\n- one\n- two")
    with pikepdf.new() as advert:
        advert.add_blank_page().Contents = advert.make_stream(b"0 g 200 300 200 200 re f")
        advert.save(Path("advert.pdf"), deterministic_id=True)
