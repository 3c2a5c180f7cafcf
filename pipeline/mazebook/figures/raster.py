"""This module opens a user's raster image, upright and in 8 bits. Its content decides its format, not its name."""

import io
import warnings
from contextlib import suppress
from typing import Any, cast

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile, get_sampling

from mazebook.errors import Refusal

MOST_PIXELS = 100_000_000
_FULL_COLOUR = 90  # From this quality up, a JPEG keeps the colour of every pixel.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP", "AVIF", "HEIF")
_DAMAGED = "it is not a whole PNG, JPEG, HEIC, AVIF, WebP, TIFF, GIF or SVG file. Open it, and save it again as a PNG."


def read_header(data: bytes) -> Image.Image:
    """Return the image with no pixel decoded yet, and refuse one that is damaged or too large."""
    import pi_heif  # A book with no image should not wait for it to load.

    pi_heif.register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height <= MOST_PIXELS:
            return image
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, RuntimeError):
        raise Refusal(_DAMAGED) from None
    raise Refusal(f"it is over the limit of {MOST_PIXELS // 10**6} megapixels. Save a smaller copy.")


def is_an_image(data: bytes) -> bool:
    with suppress(Refusal):
        return bool(read_header(data))
    return False


def is_photograph(data: bytes) -> bool:
    """Return whether it was compressed with loss, as a camera does. Its pixels would take many times its size."""
    kind = read_header(data).format
    return kind in ("JPEG", "MPO", "AVIF", "HEIF") or (kind == "WEBP" and b"VP8L" not in data[:100])


def as_jpeg(image: Image.Image, quality: int, source: bytes = b"") -> bytes:
    """Return a JPEG. An image of its source's size and mode is compressed as that was, which loses next to nothing.

    The source's own bytes are never used, since they may say where the photograph was taken.
    """
    options: dict[str, Any] = {"quality": quality, "subsampling": 0 if quality >= _FULL_COLOUR else 2}
    header = read_header(source) if source else None
    if isinstance(header, JpegImageFile) and (header.size, header.mode) == (image.size, image.mode):
        options = {"qtables": header.quantization, "subsampling": get_sampling(header)}
    image.save(file := io.BytesIO(), "JPEG", **options)
    return file.getvalue()


def open_image(data: bytes, longest_side: int | None = None) -> Image.Image:
    """Return the image as RGBA with no colour management, which may differ by platform. Mazes are traced from this."""
    image = _upright(data).convert("RGBA")
    if longest_side:
        image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    return image


def open_in_true_colours(data: bytes, keep_cmyk: bool) -> Image.Image:
    """Return the image as RGBA in sRGB, or as CMYK if the file is that and `keep_cmyk` is set."""
    image = _upright(data)
    if image.mode == "CMYK" and keep_cmyk:
        return image
    with_alpha = image.convert("RGBA")
    if profile := read_header(data).info.get("icc_profile"):
        from PIL import ImageCms

        source = image if image.mode == "CMYK" else with_alpha.convert("L" if profile[16:20] == b"GRAY" else "RGB")
        with suppress(ImageCms.PyCMSError):  # Browsers too ignore a profile that does not fit.
            converted = ImageCms.profileToProfile(
                source,
                io.BytesIO(profile),
                ImageCms.createProfile("sRGB"),
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                "RGB",
                flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
            assert converted
            return Image.merge("RGBA", [*converted.split(), with_alpha.getchannel("A")])
    return _cmyk_as_printed(image) if image.mode == "CMYK" else with_alpha


def _upright(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = ImageOps.exif_transpose(read_header(data))
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise Refusal(_DAMAGED) from None
    if image.mode.startswith("I"):  # Converting 16-bit grey directly would clip it to white.
        return image.convert("I").point(lambda value: value / 257).convert("L")
    return image


def _cmyk_as_printed(image: Image.Image) -> Image.Image:
    """Convert CMYK to RGBA with PDFium's table of real inks, since Pillow's conversion gives neon colours."""
    import pikepdf
    import pypdfium2

    with pikepdf.new() as pdf:
        inks = pdf.make_stream(image.tobytes(), Width=image.width, Height=image.height, BitsPerComponent=8)
        inks.Subtype, inks.ColorSpace = pikepdf.Name.Image, pikepdf.Name.DeviceCMYK
        page = pdf.add_blank_page(page_size=(72, 72))
        page.contents_add(f"{page.add_resource(inks, pikepdf.Name.XObject)} Do".encode())
        pdf.save(file := io.BytesIO(), compress_streams=False)
    with pypdfium2.PdfDocument(file) as document:
        (shown,) = document[0].get_objects()
        return cast(Image.Image, shown.get_bitmap().to_pil()).convert("RGBA")


def on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
