"""The reprint check."""

import json
from pathlib import Path

from support import SMALL, cli, write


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
