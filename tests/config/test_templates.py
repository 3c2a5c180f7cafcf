"""Templates of one's own."""

import re
from pathlib import Path

import pikepdf
import pytest
import reportlab

from support import ROOT, build, refusal, write


def test_a_template_of_ones_own():
    Path("design").mkdir()
    Path("design/Vera.ttf").write_bytes((Path(reportlab.__file__).parent / "fonts/Vera.ttf").read_bytes())
    write("design/parent.yaml", "extend: worksheet\nfonts: {regular: Vera.ttf}\ncaptions: {level: no}\n")
    write("design/mine.yaml", "extends: parent.yaml\ncolors: {walls: '#ff0000'}\nroute: {style: dashed}\n")
    built = build({"template": "design/mine.yaml", "batches": [{"size": 5, "caption": "Ж"}]})
    assert "Name" in built.texts[0] and "Ж" in built.texts[0] and "Beginner" not in built.texts[0]
    assert "Beginner" in build({"batches": [{"size": 4}]}).texts[0]
    with pikepdf.open(built.pdf) as pdf:
        assert any("Vera" in str(font.BaseFont) for font in pdf.pages[0].Resources.Font.values())
        assert re.search(rb"1 0 0 RG.*\] 0 d|\] 0 d.*1 0 0 RG", pdf.pages[-1].Contents.read_bytes(), re.S)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "extend: kids\nwalls:\n  wieght: 0.1",
            'mine.yaml:3: walls.wieght: there is no such key. Did you mean "weight"?',
        ),
        ("colours:\n  walls: #ff0000", 'mine.yaml:2: colours.walls: "#ff0000" is left out'),
        ("colours: {walls: reddish}", "mine.yaml:1: colours.walls"),
        ("extend: mine.yaml", "mine.yaml:1: extend: these templates extend each other"),
        ("fonts: {bold: mine.yaml}", "not a whole TrueType"),
        ("fonts: {bold: cut.ttf}", "not a whole TrueType"),
    ],
)
def test_a_templates_errors_read_like_a_configs(text, told):
    Path("cut.ttf").write_bytes((ROOT / "templates/fonts/noto-sans.ttf").read_bytes()[:500])
    assert told in refusal({"template": write("mine.yaml", text), "batches": [{}]})


def test_an_unknown_theme_lists_the_themes():
    told = refusal({"theme": "forrest", "batches": [{}]})
    assert 'Did you mean "forest"? Use one of: castle, christmas, dinosaurs' in told
