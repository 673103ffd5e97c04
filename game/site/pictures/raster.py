"""Pictures as pixels: resvg draws SVG, and Pillow does the rest."""

from __future__ import annotations

import io
from typing import Any

from font_roboto import font_files
from PIL import Image
from resvg_py import svg_to_bytes

# It has Latin, Greek and Cyrillic letters.
FONT: str = font_files["RobotoBold"]
# Text in an SVG is set in Roboto and never in the machine's own fonts, so that every machine builds the same bytes.
_FONTS: dict[str, Any] = {
    "skip_system_fonts": True,
    "font_files": [font_files["Roboto"], FONT],
    "font_family": "Roboto",
    "serif_family": "Roboto",
}


def svg_as_png(svg: str, **options: Any) -> bytes:
    """The options are a `background`, or a `width` and `height` to fit."""
    return svg_to_bytes(svg, **options, **_FONTS, dpi=96)


def decoded(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGBA")


def encoded(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def fitted(picture: Image.Image, width: int, height: int) -> Image.Image:
    """As large as fits, in the same proportions. `ImageOps.contain` fails on a side that rounds to nothing."""
    scale = min(width / picture.width, height / picture.height)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(size, Image.Resampling.LANCZOS)


def centred(front: Image.Image, back: Image.Image) -> Image.Image:
    picture = back.copy()
    picture.alpha_composite(front, ((back.width - front.width) // 2, (back.height - front.height) // 2))
    return picture
