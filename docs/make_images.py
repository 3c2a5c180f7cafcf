"""Draws the pictures in the README and the docs. Run it from the repository's top folder."""

import json
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

import mazebook
from mazebook.bundled import bundled_font
from mazebook.config.loading import load_maze
from mazebook.figures.figure import built_in_shapes
from mazebook.plan.puzzles import single_recipe
from mazebook.publish.export import lone_maze
from mazebook.puzzles.catalogue import ALGORITHMS, PLACES
from mazebook.render.png import page_images

IMAGES = Path("docs/images")
KINDS: dict[str, dict[str, Any]] = {
    "square": {"size": 14},
    "grid: hex": {"grid": "hex", "size": "14x12"},
    "grid: triangle": {"grid": "triangle", "size": "21x13"},
    "grid: circle, ends: centre": {"grid": "circle", "size": 16, "ends": "centre"},
    "shape: rabbit": {"shape": "rabbit", "size": 24},
    "weave: 0.6": {"weave": 0.6, "size": 11},
    "grid: trails, loops: 0.4": {"grid": "trails", "loops": 0.4, "size": 12},
    "picture: anchor": {"picture": "anchor", "size": 40},
}


def maze_picture(keys: dict[str, Any], solved: bool) -> Image.Image:
    recipe = single_recipe(load_maze({"seed": "gallery", **keys}))
    return next(page_images(lone_maze(recipe, "pdf", 0, opened=solved, solved=solved), 1.5))


def sheet(name: str, tiles: dict[str, Image.Image], columns: int, size: tuple[int, int], ground: str) -> None:
    labelled = ground == "white"
    width, height = size[0] + 16, size[1] + (34 if labelled else 16)
    image = Image.new("RGB", (columns * width + 16, -(-len(tiles) // columns) * height + 16), ground)
    font = ImageFont.truetype(bundled_font("noto-sans"), 15)
    for i, (label, tile) in enumerate(tiles.items()):
        tile.thumbnail(size, Image.Resampling.LANCZOS)
        x, y = 16 + i % columns * width + size[0] // 2, 16 + i // columns * height
        image.paste(tile, (x - tile.width // 2, y + (size[1] - tile.height) // 2))
        if labelled:
            ImageDraw.Draw(image).text((x, y + size[1] + 2), label, "black", font, anchor="ma")
    if name.endswith(".jpg"):
        return image.save(IMAGES / name, quality=86, subsampling=0)
    image.quantize(16 if labelled else 96, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def real_pages(folder: Path) -> dict[str, Image.Image]:
    wanted = {"kdp-kids": [(33, "puzzle"), (22, "puzzle")], "book": [(70, "puzzle")]}
    wanted["showcase"] = [(14, "puzzle"), (16, "puzzle"), (19, "puzzle"), (24, "answer")]
    pages = {}
    for name, mazes in wanted.items():
        pdf, cover, manifest = mazebook.build(f"configs/{name}.yaml", folder / f"{name}.pdf")
        if not pages:
            wrap = next(page_images(cover.read_bytes(), 1))
            pages["cover"] = wrap.crop((wrap.width - 621, 9, wrap.width - 9, 801))
        recorded = json.loads(manifest.read_bytes())["mazes"]
        images = list(page_images(pdf.read_bytes(), 1))
        pages |= {f"{name} {n}": images[recorded[n - 1][view]["page"] - 1] for n, view in mazes}
    return pages


def scenes(folder: Path) -> dict[str, Image.Image]:
    batches = [
        {"theme": "farm", "size": "9x10", "count": 3},
        {"theme": "ocean", "size": "12x13", "count": 2},
        {"theme": "space", "size": "10x11"},
        {"theme": "castle", "grid": "circle", "size": 10, "count": 2},
        {"theme": "town", "size": "12x13", "weave": 0.6},
        {"theme": "winter", "size": "9x10"},
        {"theme": "dinosaurs", "size": "9x10", "art": "line"},
    ]
    book = {"title": "Mazes on the Farm", "seed": "readme", "template": "storybook", "print": {"bleed": True}}
    pdf, _ = mazebook.build(book | {"defaults": {"grid": "trails"}, "batches": batches}, folder / "scenes.pdf")
    pages = list(page_images(pdf.read_bytes(), 1.5))
    return {str(page): pages[page] for page in (0, 4, 6, 3, 9, 8, 10, 11)}


def places(folder: Path) -> dict[str, Image.Image]:
    themes = ("castle", "town", "farm", "garden", "winter", "forest")
    batches = [{"theme": theme, "grid": grid, "size": "7x8"} for theme, grid in zip(themes, PLACES)]
    batches += [{"theme": "farm", "grid": "trails", "size": "9x10"}, batches[0] | {"theme": "jungle", "art": "line"}]
    book = {"seed": "places", "template": "storybook", "print": {"bleed": True}, "answers": "none", "batches": batches}
    pdf, _ = mazebook.build(book, folder / "places.pdf")
    return dict(zip("abcdefgh", page_images(pdf.read_bytes(), 1.5)))


def adventure(folder: Path) -> dict[str, Image.Image]:
    pdf, *_ = mazebook.build("templates/starters/adventure.yaml", folder / "adventure.pdf")
    pages = list(page_images(pdf.read_bytes(), 1.5))
    return {str(page): pages[page - 1] for page in (4, 5, 12, 13, 14, 15, 28, 29)}


def activities(folder: Path) -> dict[str, Image.Image]:
    kinds = {
        "dot-to-dot": "dinosaurs",
        "word-search": "space",
        "differences": "farm",
        "shadows": "ocean",
        "colouring": "jungle",
    }
    batches = [{"activity": kind, "theme": theme} for kind, theme in kinds.items()]
    book = {"seed": "busy", "template": "storybook", "print": {"bleed": True}, "answers": "none", "batches": batches}
    pdf, _ = mazebook.build(book, folder / "activities.pdf")
    return dict(zip(kinds, page_images(pdf.read_bytes(), 1.5)))


def gallery(folder: Path) -> dict[str, Image.Image]:
    pdf, _, manifest = mazebook.build("configs/gallery.yaml", folder / "gallery.pdf")
    recorded, pages = json.loads(manifest.read_bytes())["mazes"], list(page_images(pdf.read_bytes(), 1.5))
    return {str(number): pages[recorded[number - 1]["puzzle"]["page"] - 1] for number in (4, 12, 2, 8)}


def covers(folder: Path) -> dict[str, Image.Image]:
    book = {
        "seed": "covers",
        "author": "The mazebook project",
        "print": {"printer": "kdp", "ink": "black"},
        "answers": "none",
    }
    plain = {"size": "16x20", "count": 24}
    designs: dict[str, dict[str, Any]] = {
        "scene": {"title": "Farm Mazes", "template": "storybook", "theme": "farm", "cover": {"ages": "4-8"}},
        "bold": {"title": "Hard Mazes", "subtitle": "For patient people", "volume": 1},
        "gallery": {"title": "Creatures", "template": "gallery", "batches": [{"illustration": "fox"}, plain]},
        "minimal": {"title": "A Quiet Hour", "subtitle": "Mazes to unwind with"},
        "cards": {"title": "Rainy Day Mazes", "template": "kids"},
    }
    fronts = {}
    for name, keys in designs.items():
        config = book | {"batches": [plain]} | keys | {"cover": keys.get("cover", {}) | {"design": name}}
        wrap = next(page_images(mazebook.build(config, folder / f"{name}.pdf")[1].read_bytes(), 2))
        fronts[name] = wrap.crop((wrap.width - 1242, 18, wrap.width - 18, 1602))
    return fronts


def rules(folder: Path) -> dict[str, Image.Image]:
    batches = [
        {"theme": "farm", "rule": "collect"},
        {"theme": "ocean", "rule": "avoid"},
        {"theme": "castle", "rule": {"keys": 2}, "grid": "square", "size": 8},
        {"theme": "forest", "rule": {"word": "ACORN"}},
    ]
    book = {"seed": "rules", "template": "storybook", "defaults": {"grid": "trails", "size": "9x10"}}
    pdf, _ = mazebook.build(book | {"batches": batches}, folder / "rules.pdf")
    return dict(zip("abcd", page_images(pdf.read_bytes(), 1.5)))


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        sheet("covers.jpg", covers(Path(scratch)), 5, (340, 440), "#d5d9de")
        sheet("scenes.jpg", scenes(Path(scratch)), 4, (420, 544), "#d5d9de")
        sheet("places.jpg", places(Path(scratch)), 4, (420, 544), "#d5d9de")
        sheet("adventure.jpg", adventure(Path(scratch)), 4, (420, 544), "#d5d9de")
        sheet("activities.jpg", activities(Path(scratch)), 5, (340, 440), "#d5d9de")
        sheet("gallery.jpg", gallery(Path(scratch)), 4, (420, 544), "#d5d9de")
        sheet("rules.jpg", rules(Path(scratch)), 4, (420, 544), "#d5d9de")
        sheet("pages.png", real_pages(Path(scratch)), 4, (340, 440), "#d5d9de")
    sheet("kinds.png", {name: maze_picture(keys, True) for name, keys in KINDS.items()}, 4, (320, 320), "white")
    textures = {name: maze_picture({"algorithm": name, "size": 16}, False) for name in ALGORITHMS}
    sheet("algorithms.png", textures, 6, (210, 210), "white")
    shapes = {name: maze_picture({"shape": name, "size": 24}, False) for name in built_in_shapes()}
    sheet("shapes.png", shapes, 11, (140, 140), "white")
