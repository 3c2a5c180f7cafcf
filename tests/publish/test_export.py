"""Single puzzles and answers as files."""

import io
from pathlib import Path

import numpy as np
import pytest
import resvg_py
from PIL import Image
from scipy import ndimage

from support import SMALL, build, cli, everything_in, pixels, write


@pytest.mark.thorough
def test_exports_match_the_pdf_under_an_independent_renderer():
    Image.new("RGB", (600, 600), "green").save("icon.png")
    write("dashed.yaml", "extend: kids\nroute: {style: dashed}\nwalls: {corners: square}")
    batches = "[{size: 8, goal_icon: icon.png}, {grid: circle, size: 9}, {weave: 1, shape: heart}, {picture: heart}]"
    write("b.yaml", f"seed: 1\ntemplate: dashed.yaml\nbatches: {batches}")
    for kind in ("svg", "pdf", "png"):
        assert cli("export", "b.yaml", "--format", kind, "-o", kind, "--dpi", 144).returncode == 0
    names = [f"00{number}{view}" for number in range(1, 5) for view in ("", "-answer")]
    assert set(everything_in("svg")) == {f"{name}.svg" for name in names}
    for name in names:
        text, printed = Path(f"svg/{name}.svg").read_text(), pixels(f"pdf/{name}.pdf", 1, 2).astype(int)
        assert not any(word in text for word in ("style", "class", "font", "<text"))
        drawn = resvg_py.svg_to_bytes(svg_string=text, dpi=144, background="white")
        for image in (Image.open(io.BytesIO(bytes(drawn))), Image.open(f"png/{name}.png")):
            differs = abs(np.array(image.convert("L")) - printed) > 40
            assert differs.mean() < 0.02 and not ndimage.binary_erosion(differs, np.ones((2, 2))).any()
        assert (printed < 100).mean() > 0.03 and printed[[0, -1]].min() == printed[:, [0, -1]].min() == 255
    assert cli("maze", "-o", "one.png").returncode == 0
    assert Image.open("one.png").info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_transparent_exports_have_ink_and_no_ground():
    config = write("b.yaml", "seed: 1\nbatches: [{size: 6}]")
    for kind in ("png", "svg"):
        assert cli("export", config, "--transparent", "--format", kind, "--dpi", 30, "-o", "out").returncode == 0
    for image in (
        Image.open("out/001.png"),
        Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_path="out/001.svg", dpi=30))),
    ):
        alpha = np.array(image.convert("RGBA"))[..., 3]
        assert alpha.max() == 255 and (alpha == 0).mean() > 0.8


def test_whole_pages_are_those_of_the_book():
    config = write("b.yaml", SMALL)
    built = build(config)
    assert cli("export", config, "--pages", "--format", "png", "--dpi", 72, "-o", "out").returncode == 0
    assert len(list(Path("out").iterdir())) == built.manifest["pages"]
    assert abs(np.array(Image.open("out/page-002.png").convert("L"), int) - pixels(built.pdf, 2, 1)).mean() < 0.5
    assert "JSON holds mazes" in cli("export", config, "--pages", "--format", "json", "-o", "out").stderr
