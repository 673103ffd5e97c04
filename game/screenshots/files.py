"""Decodes a picture's file for the reader, with Pillow. On the page, the browser does this."""

from __future__ import annotations

import io
import os
import warnings

import numpy as np
from PIL import Image, ImageOps

from ..cards.errors import InputError
from .pixels import Bytes
from .reader import MOST_PIXELS

MOST_MEGABYTES, MOST_MEGAPIXELS = 25, 50
# Screenshots come in these. Of Pillow's other formats, some start another program.
FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF", "PPM")


def _as_shown(image: Image.Image) -> Image.Image:
    """Upright and on white, as the page draws it."""
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        # Pillow would clip 16 bits of grey to white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")


def pixels_of(picture: str | os.PathLike[str] | bytes) -> Bytes:
    """Raises InputError for what is no picture or too large, and OSError for a file that cannot be opened."""
    if isinstance(picture, str | os.PathLike):
        with open(picture, "rb") as file:
            picture = file.read(MOST_MEGABYTES * 10**6 + 1)
    if len(picture) > MOST_MEGABYTES * 10**6:
        raise InputError("picture_bytes", most=MOST_MEGABYTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(picture), formats=FORMATS)
            is_too_large = opened.width * opened.height > MOST_MEGAPIXELS * 10**6
            image = None if is_too_large else _as_shown(opened)
    except Image.DecompressionBombError:
        image = None
    except (OSError, ValueError, SyntaxError):
        raise InputError("not_a_picture") from None
    if not image:
        raise InputError("picture_pixels", most=MOST_MEGAPIXELS)
    scale = min(1, (MOST_PIXELS / (image.width * image.height)) ** 0.5)
    return np.asarray(image.resize((max(1, int(image.width * scale)), max(1, int(image.height * scale)))))
