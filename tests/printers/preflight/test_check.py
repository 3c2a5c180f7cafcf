"""Each rule of `check` fails on a PDF made to break it, and on that rule alone."""

import dataclasses
import json
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageCms
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

import mazebook
from mazebook.printers.preflight.check import check
from mazebook.printers.preflight.cover import check_cover
from mazebook.printers.printer import load_printer
from support import book_of, build, cli

pdfmetrics.registerFont(ttfonts.TTFont("Vera", "Vera.ttf"))


def pdf_with(fault=None, pages=24, size=(432, 648), blank=(), **options):
    """A sound KDP interior, with `fault` drawn on page 3."""
    canvas = Canvas("made.pdf", size, initialFontName="Vera", **options)
    for page in range(1, pages + 1):
        canvas.setPageSize(size)
        if page not in blank:
            canvas.rect(100, 100, 200, 300)
            canvas.drawString(120, 200, "Sound")
        if page == 3 and fault:
            fault(canvas)
        canvas.showPage()
    canvas.save()
    return Path("made.pdf")


def found(path, printer="kdp", ink=None):
    return {(finding.rule, finding.page) for finding in check(path, load_printer(printer), "white", ink)[1]}


def image(mode, side, colour="grey"):
    return lambda c: c.drawImage(ImageReader(Image.new(mode, (side, side), colour)), 120, 300, 72, 72, mask="auto")


def thin_line_in_a_form(c):
    c.beginForm("f")
    c.line(300, 300, 400, 400)
    c.endForm()
    c.scale(0.5, 0.5)
    c.doForm("f")


FAULTS = [
    (
        "margins",
        lambda c: c.rect(25, 300, 5, 5, 0, 1),
    ),  # far enough for an outer edge, but this is the inside
    ("margins", lambda c: c.drawString(200, 15, "3")),
    ("margins", lambda c: c.rect(410, 300, 5.5, 5, 0, 1)),
    ("fonts", lambda c: (c.setFont("Helvetica", 12), c.drawString(120, 300, "x"))),
    ("colour", lambda c: (c.setFillColorRGB(0, 0, 0.3), c.drawString(120, 300, "x"))),
    ("colour", lambda c: (c.setStrokeColorCMYK(1, 0, 0, 0), c.line(120, 300, 200, 300))),
    ("colour", image("RGB", 300, "olive")),
    ("tint", lambda c: (c.setFillColorCMYK(0, 0, 0, 0.05), c.rect(120, 300, 9, 9, 0, 1))),
    ("tint", lambda c: (c.setFillColorRGB(0.95, 0.95, 0.95), c.rect(120, 300, 9, 9, 0, 1))),
    ("tint", lambda c: (c.setFillGray(0.95), c.rect(120, 300, 9, 9, 0, 1))),
    ("transparency", lambda c: (c.setFillAlpha(0.5), c.rect(120, 300, 9, 9, 0, 1))),
    ("transparency", image("LA", 300, (0, 100))),
    ("line-weight", lambda c: (c.setLineWidth(0.7), c.line(120, 300, 200, 300))),
    ("line-weight", thin_line_in_a_form),
    ("type-size", lambda c: (c.setFont("Vera", 6.5), c.drawString(120, 300, "x"))),
    ("type-size", lambda c: (c.scale(0.5, 0.5), c.drawString(300, 600, "x"))),
    ("image-resolution", image("L", 280)),
    ("image-resolution", lambda c: c.drawInlineImage(Image.new("L", (9, 9)), 120, 300, 72, 72)),
    ("annotations", lambda c: c.linkURL("https://example.com", (120, 300, 200, 320))),
    ("page-size", lambda c: c.setPageSize((504, 720))),
    (
        "bleed",
        lambda c: (
            c.setPageSize((450, 666)),
            c.setTrimBox((9, 9, 441, 657)),
            c.showPage(),
            c.setTrimBox(None),
            c.setPageSize((432, 648)),
        ),
    ),
]


@pytest.mark.parametrize(("rule", "fault"), FAULTS)
def test_faults_on_a_page(rule, fault):
    findings = found(pdf_with(fault, pages=25 if rule == "bleed" else 24), ink="black")
    if rule == "fonts":  # ReportLab lists its fonts on every page
        assert findings == {(rule, page) for page in range(1, 25)}
    else:
        assert findings == {(rule, 3)}


def test_sound_files_have_no_findings():
    assert not found(pdf_with())
    assert not found(pdf_with(image("L", 300), blank=[5, 6, 7, 8, *range(15, 25)]))
    assert not found(pdf_with(image("RGB", 300)), ink="premium-colour")
    assert not found(pdf_with(lambda c: (c.setFillColorCMYK(0, 0, 0, 1), c.rect(27, 18, 387, 612, 0, 1))))


def test_artwork_may_bleed_but_text_may_not():
    def background(c):
        c.setFillGray(0.8)
        c.rect(0, 0, 441, 666, 0, 1)

    assert not found(pdf_with(background, size=(441, 666)))
    assert found(pdf_with(lambda c: (background(c), c.drawString(200, 25, "3")), size=(441, 666))) == {("margins", 3)}


@pytest.mark.thorough
def test_faults_of_the_whole_file():
    for pages in (22, 25):
        assert found(pdf_with(pages=pages)) == {("page-count", None)}
    assert found(pdf_with(size=(720, 720))) == {("page-size", None)}
    assert found(pdf_with(blank=range(5, 10))) == {("blank-pages", 5)}
    assert found(pdf_with(blank=range(14, 25))) == {("blank-pages", 14)}
    assert found(pdf_with(lambda c: (c.bookmarkPage("a"), c.addOutlineEntry("A", "a")))) == {("bookmarks", None)}
    assert found(pdf_with(), "ingramspark") == {("pdfx", None), ("last-page", 24)}
    rich_black = pdf_with(lambda c: (c.setFillColorCMYK(1, 1, 1, 1), c.rect(120, 300, 9, 9, 0, 1)), blank=[24])
    assert found(rich_black, "ingramspark", "colour") == {("pdfx", None), ("ink-limit", 3)}
    strict = dataclasses.replace(load_printer("kdp"), most_megabytes=0.001)
    assert [finding.rule for finding in check(pdf_with(), strict, "white", None)[1]] == ["file-size"]


def test_files_that_cannot_be_judged():
    whole = pdf_with().read_bytes()
    with pikepdf.open("made.pdf") as pdf:
        pdf.save("locked.pdf", encryption=pikepdf.Encryption(user="x", owner="y"))
        pdf.save("restricted.pdf", encryption=pikepdf.Encryption(user="", owner="y"))
    for name, content in (
        ("cut", whole[:-900]),
        ("text", b"hello"),
        ("empty", b""),
        ("holed", whole[:900] + whole[-900:]),
    ):
        Path(f"{name}.pdf").write_bytes(content)
    causes = {
        "locked": "encrypted",
        "restricted": "encrypted",
        "cut": "truncated",
        "text": "not a PDF",
        "empty": "not a PDF",
        "holed": "damaged",
        "gone": "no file",
    }
    for name, cause in causes.items():
        with pytest.raises(mazebook.ConfigError, match=cause):
            found(Path(f"{name}.pdf"))


def test_the_command():
    assert cli("check", pdf_with(), "--printer", "KDP").returncode == 0
    path = pdf_with(FAULTS[1][1])
    plain, as_json = cli("check", path, "--printer", "kdp"), cli("check", path, "--printer", "kdp", "--json")
    assert plain.returncode == as_json.returncode == 1
    assert plain.stdout.startswith("page 3: margins: ink is 0.2")
    report = json.loads(as_json.stdout)
    assert (report["ok"], report["pages"], report["findings"][0]["page"]) == (False, 24, 3)
    assert cli("check", path, "--printer", "kpd").returncode == 2


def altered(change, path=None):
    with pikepdf.open(path or pdf_with()) as pdf:
        change(pdf)
        pdf.save("altered.pdf")
    return Path("altered.pdf")


def with_group(pdf):
    pdf.pages[2].Group = {"/S": pikepdf.Name.Transparency}


@pytest.mark.thorough
def test_what_other_programs_write_is_no_fault_at_kdp():
    def indirect_space(pdf):
        for _, own in pdf.pages[2].Resources.XObject.items():
            own.ColorSpace = pdf.make_indirect(pikepdf.Name.DeviceGray)

    assert not found(pdf_with(lambda c: (c.setFillColorRGB(0, 0, 0), c.drawString(120, 300, "x"))))
    assert not found(pdf_with(image("RGB", 300)))
    assert not found(altered(with_group))
    assert not found(altered(indirect_space, pdf_with(image("L", 300))))
    assert not found(pdf_with(lambda c: (c.setFont("Vera", 6.974), c.drawString(120, 300, "x"))))


def test_a_figure_never_shows_as_the_limit_that_it_misses():
    path = pdf_with(
        lambda c: (
            c.setFont("Vera", 6.96),
            c.drawString(120, 300, "x"),
            c.setLineWidth(0.746),
            c.line(120, 300, 200, 300),
        )
    )
    told = [finding.message for finding in check(path, load_printer("kdp"), "white", None)[1]]
    assert told == ["a line is 0.74 pt. Use at least 0.75 pt.", "text is 6.9 pt. Use at least 7 pt."]


def test_hidden_things():
    def cropped(ink):
        def change(pdf):
            pdf.pages[2].CropBox, pdf.pages[2].MediaBox = [0, 0, 432, 648], [-30, -30, 462, 678]
            pdf.pages[2].contents_add(ink)

        return altered(change)

    def layered(pdf):
        pdf.Root.OCProperties = {"/OCGs": [pdf.make_indirect(pikepdf.Dictionary(Name="a"))], "/D": {}}

    def scripted(pdf):
        pdf.Root.OpenAction = {"/S": pikepdf.Name.JavaScript, "/JS": "1"}

    assert found(cropped(b"-20 300 9 9 re f")) == {("crop-box", 3)} and not found(cropped(b""))
    assert found(altered(layered)) == {("layers", None)}
    assert found(altered(scripted)) == {("javascript", None)}


@pytest.mark.thorough
def test_pdfx_1a_and_3_at_ingramspark():
    ours = build(book_of(17, "ingramspark")).pdf

    def profiled(standard):
        def change(pdf):
            profile = pdf.make_stream(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), N=3)
            pdf.pages[2].Resources.ColorSpace = {"/C": [pikepdf.Name.ICCBased, profile]}
            pdf.pages[2].contents_add(b"/C cs 1 0 0 sc 120 300 9 9 re f")
            del pdf.docinfo["/GTS_PDFXConformance"]
            pdf.docinfo["/GTS_PDFXVersion"] = standard

        return found(altered(change, ours), "ingramspark", "colour")

    assert profiled("PDF/X-1a:2001") == {("colour", 3)}
    assert profiled("PDF/X-3:2002") == set()
    assert profiled("PDF/X-4") == {("pdfx", None), ("colour", 3)}
    assert found(altered(with_group, ours), "ingramspark") == {("transparency", 3)}


def test_a_fault_of_our_own_is_not_called_damage(monkeypatch):
    with pytest.raises(mazebook.ConfigError, match="damaged"):
        found(altered(lambda pdf: pdf.pages[0].contents_add(b"/Gone Do")))
    monkeypatch.setattr("mazebook.printers.preflight.check.painted_on", lambda page: {}["slip"])
    with pytest.raises(mazebook.ConfigError, match=r"could not finish checking it \(KeyError"):
        found(pdf_with())


def cover_faults(*texts, width=2 * 432 + 18 + 120 * 0.002252 * 72, pages=120, binding="paperback", height=666):
    """Texts are placed from the bottom left of the sheet."""
    canvas = Canvas("cover.pdf", (width, height), initialFontName="Vera")
    for x, y, text in texts:
        canvas.drawString(x, y, text)
    canvas.showPage()
    canvas.save()
    findings = check_cover(Path("cover.pdf"), pdf_with(pages=pages), load_printer("kdp", binding), "white", None)
    return {finding.rule: finding.message for finding in findings}


@pytest.mark.thorough
def test_covers():
    assert not cover_faults((600, 600, "Title"), (30, 40, "Back"), (447, 300, "x"), (282, 40, "978-0-306-40615-7"))
    assert "must be 12.52x9.25in for 120 pages of 6x9in" in cover_faults(width=895)["cover-size"]
    assert '"Top" may be cut off' in cover_faults((600, 645, "Top"))["safe-area"]
    assert "from each fold" in cover_faults((441.5, 300, "x"))["spine"]
    assert "too thin" in cover_faults((443, 300, "x"), pages=78, width=882 + 78 * 0.002252 * 72)["spine"]
    assert '"Blurb" lies where the barcode goes' in cover_faults((300, 60, "Blurb"))["barcode"]
    hardcover = {"width": 14.034 * 72, "height": 10.417 * 72, "binding": "hardcover"}
    assert not cover_faults((555, 400, "Title"), **hardcover)
    assert [list(cover_faults(text, **hardcover)) for text in ((530, 400, "Hinge"), (600, 30, "Wrap"))] == [
        ["safe-area"]
    ] * 2


def test_a_cover_without_its_interior_is_told_just_that():
    built = build(book_of(24, "kdp", cover=True))
    alone = cli("check", built.file("-cover.pdf"), "--printer", "kdp")
    assert (alone.returncode, alone.stdout, alone.stderr.count("\n")) == (2, "", 1) and "--cover-of" in alone.stderr
    assert cli("check", built.file("-cover.pdf"), "--printer", "kdp", "--cover-of", built.pdf).returncode == 0
    assert built.pdf.read_bytes().startswith(b"%PDF-1.4")  # for its /Lang


@pytest.mark.parametrize(("pages", "ink"), [(24, "premium-colour"), (72, "colour")])
def test_the_ink_is_read_from_the_file_where_none_is_given(pages, ink):
    def checked(fault):
        told = json.loads(cli("check", pdf_with(fault, pages), "--printer", "kdp", "--json").stdout)
        return told["ink"], told["findings"]

    assert checked(image("RGB", 300, "olive")) == (ink, [])
    assert checked(image("RGB", 300, "grey")) == ("black", [])


@pytest.mark.parametrize("kind", ["flate", "jpeg", "indexed"])
@pytest.mark.parametrize(("inks", "is_over"), [((200, 200, 200, 255), True), ((150, 100, 100, 255), False)])
def test_the_ink_of_an_image_is_measured(kind, inks, is_over):
    picture = Image.new("CMYK", (320, 320), (0, 0, 0, 60))
    picture.paste(inks, (96, 96, 192, 192))
    picture.save("dark.jpg", quality=100)
    source = "dark.jpg" if kind == "jpeg" else ImageReader(picture)
    path = pdf_with(lambda c: c.drawImage(source, 120, 300, 72, 72), blank=[24])
    if kind == "indexed":
        with pikepdf.open(path, allow_overwriting_input=True) as pdf:
            (stored,) = pdf.pages[2].Resources.XObject.values()
            stored.write(bytes([0, 1] * 160 * 320))
            stored.ColorSpace = [pikepdf.Name.Indexed, pikepdf.Name.DeviceCMYK, 2, bytes([0] * 4 + [*inks] + [255] * 4)]
            pdf.save()
    assert (("ink-limit", 3) in found(path, "ingramspark", "colour")) == is_over
