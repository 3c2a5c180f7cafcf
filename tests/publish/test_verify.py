"""The reprint check."""

import json
import platform
import subprocess
import sys
from pathlib import Path

import pytest

from support import SMALL, build, cli, write


@pytest.mark.thorough
def test_verify_names_each_maze_that_differs_and_why():
    shape = write("s.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>')
    config = SMALL + '  - {shape: s.svg, size: 12}\n  - {shape: {text: "{name}"}}\n'
    assert cli("build", write("b.yaml", config), "--seed", "x", "--copy", 4, "--name", "O").returncode == 0
    manifest = Path("output/b.manifest.json")

    def verdict(text=config):
        result = cli("verify", write("b.yaml", text), manifest)
        return result.returncode, [
            line.split(": ")[:2] for line in result.stdout.splitlines() if line.startswith("maze")
        ]

    assert verdict(config.replace('"T"', '"Other"')) == (0, [])
    assert verdict(config.replace("size: 7", "size: 8")) == (1, [["maze 4", "config"]])
    assert verdict(config + "  - {}\n") == (1, [["maze 7", "config"]])
    write(shape, shape.read_text().replace('circle r="9"', 'ellipse rx="9" ry="6"'))
    recorded = json.loads(manifest.read_bytes())
    recorded["mazes"][0]["fingerprint"], recorded["versions"]["mazebook"] = "other", "0.9"
    write(manifest, json.dumps(recorded))
    assert verdict() == (1, [["maze 1", "version"], ["maze 5", "image"]])


VOLUME = "seed: series\nbatches:\n  - {size: 8, count: 4}\n  - {difficulty: easy, count: 4}\n"


@pytest.mark.thorough
def test_a_reroll_in_one_volume_hands_nothing_to_the_next():
    first = build(write("one.yaml", VOLUME), "one.pdf").values()
    second = build(write("two.yaml", VOLUME + "avoid: one.manifest.json"), "two.pdf").values()
    rerolled = build(write("one.yaml", VOLUME.replace("4}", "4, reroll: [2, 2]}")), "one.pdf")
    assert [len(maze.get("replaced", ())) for maze in rerolled.mazes] == [0, 2, 0, 0] * 2
    assert build(Path("two.yaml")).values() == second and not set(second) & {*first, *rerolled.values()}
    assert 'edition: "volume 2"' in cli("build", "two.yaml").stdout
    assert "Note" not in cli("build", write("three.yaml", VOLUME + "avoid: one.manifest.json\nedition: 3")).stdout


@pytest.mark.parametrize(("before", "after"), [(3, 4), (4, 3)])
def test_verify_names_an_avoided_manifest_that_has_changed(before, after):
    build(write("one.yaml", VOLUME.replace("count: 4", f"count: {before}", 1)), "one.pdf")
    build(write("two.yaml", VOLUME + "avoid: one.manifest.json"), "two.pdf")
    build(write("one.yaml", VOLUME.replace("count: 4", f"count: {after}", 1)), "one.pdf")
    result = cli("verify", "two.yaml", "two.manifest.json")
    assert result.returncode == 1 and result.stdout.startswith('maze 4: avoid: the mazes listed by "one.manifest.json"')
    assert "edition" in result.stdout
    other_size = write("two.yaml", VOLUME.replace("8", "9") + "avoid: one.manifest.json")
    assert cli("verify", other_size, "two.manifest.json").stdout.startswith("maze 1: config: size was 8x8")


def test_verify_names_another_platform():
    recorded = build(write("b.yaml", "seed: 1\nbatches: [{size: 5}]")).manifest
    assert recorded["platform"].startswith(platform.system())
    recorded["platform"], recorded["mazes"][0]["fingerprint"] = "Plan9 mips", "other"
    told = cli("verify", "b.yaml", write("m.json", json.dumps(recorded))).stdout
    assert told.startswith("maze 1: platform: it was made on Plan9 mips")


@pytest.mark.parametrize("batch", [{"grid": "trails"}, {"grid": "organic"}, {"shape": "heart"}])
@pytest.mark.thorough
def test_the_manifest_names_every_library_that_its_mazes_are_made_with(batch):
    """A fresh process shows which libraries the making of a maze loads."""
    script = f"import sys, mazebook; mazebook.generate(size=9, **{batch}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    libraries = {"numpy": "numpy", "shapely": "shapely", "PIL": "pillow", "svgelements": "svgelements"}
    used = {name for module, name in libraries.items() if module in loaded}
    assert used and used | {"python"} <= build({"batches": [batch | {"size": 9}]}).manifest["versions"].keys()
