"""The page's pickers offer these choices, by kind, and show each as a picture."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import Any

from mazebook.bundled import bundled_data, bundled_names
from mazebook.config.model.hero import CHILDREN, HAIRS, SKINS
from mazebook.config.model.template import COVER_DESIGNS
from mazebook.config.model.theme import built_in_themes
from mazebook.figures.library import entries
from mazebook.puzzles.catalogue import ALGORITHMS, GRID_SUMMARIES, RULES


@cache
def choices() -> dict[str, list[dict[str, Any]]]:
    words = bundled_data("studio", "words")
    templates = {name: bundled_data("", name)["summary"] for name in bundled_names("") if name != "base"}
    shapes = bundled_data("shapes", "names")
    skins = range(1, len(SKINS) + 1)
    rules = _summarised({name: rule.summary for name, rule in RULES.items()})
    return {
        "template": _summarised(templates),
        "theme": _summarised({name: bundled_data("themes", name)["summary"] for name in built_in_themes()}),
        "art": _summarised(words["art"]),
        "cover": _summarised(COVER_DESIGNS),
        "grid": _summarised(GRID_SUMMARIES),
        "algorithm": _summarised({name: algorithm.summary for name, algorithm in ALGORITHMS.items()}),
        "rule": [rule | {"numbers": RULES[rule["name"]].numbers} for rule in rules],
        "shape": [{"name": name, "group": group} for group, names in shapes.items() for name in names],
        "picture": [
            {"name": name, "group": entry.group, "words": [entry.emoji, *entry.words], "suitsAMaze": entry.suits_a_maze}
            for name, entry in entries().items()
        ],
        **{kind: [{"name": name} | own for name, own in named.items()] for kind, named in words["choices"].items()},
        "child": [{"name": f"{child} {skin} {hair}"} for child, skin, hair in product(CHILDREN, skins, HAIRS)],
        "starter": [{"name": name} | starter for name, starter in words["starters"].items()],
    }


def _summarised(summaries: Mapping[str, str]) -> list[dict[str, Any]]:
    return [{"name": name, "summary": summary[0].upper() + summary[1:]} for name, summary in summaries.items()]
