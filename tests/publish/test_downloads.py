"""Photographs stay small in a PDF, and a download stays within a shop's limit."""

from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import Image

from support import book_of, build, colours, faults_in, slow

DOWNLOAD = {"template": "printable", "page": {"size": "a6"}, "batches": [{"size": 5}]}


def photograph(name, size=(1241, 1749), **options):
    """Soft colours with a camera's grain."""
    rng = np.random.default_rng(len(name))
    soft = np.asarray(Image.fromarray(rng.integers(0, 255, (8, 6, 3), np.uint8)).resize(size, Image.BICUBIC))
    image = Image.fromarray((soft + rng.normal(0, 4, (*soft.shape[:2], 1))).clip(0, 255).astype(np.uint8))
    image.save(name, **options)
    return image


def filters_in(pdf):
    with pikepdf.open(pdf) as document:
        return {str(own.Filter) for own in document.objects if isinstance(own, pikepdf.Stream) and "/Width" in own}


def assert_shows(pdf, image):
    printed = Image.fromarray(colours(pdf, 1, 1).astype(np.uint8))
    assert np.abs(np.asarray(printed.resize((40, 56)), int) - image.resize((40, 56))).mean() < 4


@pytest.mark.parametrize("size", [(1241, 1749), slow((2000, 2819))])
def test_a_jpeg_stays_a_jpeg_without_the_place_where_it_was_taken(size):
    (exif := Image.Exif())[0x010E] = "12 Private Road"
    image = photograph("a.jpg", size, quality=85, exif=exif)
    built = build(DOWNLOAD | {"front_matter": ["a.jpg"]})
    assert filters_in(built.pdf) == {"/DCTDecode"} and b"Private Road" not in built.pdf.read_bytes()
    assert built.pdf.stat().st_size < 1.3 * Path("a.jpg").stat().st_size + 30_000
    assert_shows(built.pdf, image)


@pytest.mark.parametrize(("printer", "ink"), [("kdp", "black"), slow("ingramspark", "colour")])
@pytest.mark.thorough
def test_a_jpeg_meets_the_rules_in_grey_and_in_cmyk(printer, ink):
    photograph("a.jpg")
    built = build(book_of(24, printer, print={"ink": ink}, front_matter=[{"image": "a.jpg"}]))
    assert filters_in(built.pdf) == {"/DCTDecode"} and faults_in(built.pdf, printer, ink) == []


@pytest.mark.thorough
def test_a_download_over_the_limit_is_made_smaller(monkeypatch):
    image = photograph("a.png", compress_level=0)
    monkeypatch.setattr("mazebook.publish.downloads.MOST_BYTES", 1_000_000)
    built = build(DOWNLOAD | {"front_matter": ["a.png"]})
    assert built.pdf.stat().st_size < 1_000_000 and built.warnings == faults_in(built.pdf, "home") == []
    assert_shows(built.pdf, image)


@pytest.mark.thorough
def test_only_a_download_over_the_limit_loses_quality_and_one_far_over_it_says_what_to_do(monkeypatch):
    photograph("a.png", compress_level=0)
    config = DOWNLOAD | {"front_matter": ["a.png"]}
    assert filters_in(build(config).pdf) == {"/FlateDecode"}
    monkeypatch.setattr("mazebook.publish.downloads.MOST_BYTES", 1_000_000)
    assert build(config | {"template": "classic"}).pdf.stat().st_size > 1_000_000
    monkeypatch.setattr("mazebook.publish.downloads.MOST_BYTES", 50_000)
    assert "split the book in two" in build(config).warnings[0]
