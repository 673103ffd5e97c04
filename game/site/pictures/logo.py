"""An owner's logo."""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from ...table.palette import BLACK, WHITE, contrast
from . import png
from .art import XMLNS
from .bitmap import Bitmap

# A logo that we cannot scale goes to every visitor as it is.
MOST_BYTES = 200_000
# Enough for the page and the browser's tab, on the sharpest screens.
SMALL = (288, 96)
SVG = "image/svg+xml"
LENGTH = re.compile(r"(\d*\.?\d+(?:[eE][-+]?\d+)?)[a-z]*")
HEX_COLOUR = re.compile(r"#([0-9a-f]{6}|[0-9a-f]{3})\b", re.IGNORECASE)
# Below this contrast, a shape is lost in what is behind it.
LEAST_CONTRAST = 1.5


@dataclass(frozen=True)
class Logo:
    """Only a PNG has a `bitmap`, so only a PNG reaches the pictures that we draw pixel by pixel."""

    media_type: str
    content: bytes
    bitmap: Bitmap | None = None

    @property
    def data_address(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.content).decode()}"

    @property
    def suffix(self) -> str:
        return "." + self.media_type.removeprefix("image/").removesuffix("+xml")

    def ground(self, colour: str) -> str:
        """What to show it on: `colour`, or white or black if half of the logo would be lost in that."""
        inks = self._inks()
        lost = sum(contrast(ink, colour) < LEAST_CONTRAST for ink in inks)
        # A picture with no clear part brings its own ground, which may well be the site's colour.
        is_tile = self.bitmap and min(self.bitmap.planes[3]) == 255
        if not lost or lost < len(inks) * (1 if is_tile else 0.5):
            return colour
        return max(WHITE, BLACK, key=lambda plain: contrast(plain, colour))

    def _inks(self) -> list[str]:
        """A sample of a PNG's solid pixels, or the colours that an SVG writes in hexadecimal."""
        if self.bitmap:
            pixels = [pixel for pixel in zip(*self.bitmap.fitted(48, 48).planes) if pixel[3] > 127]
            return ["#" + bytes(min(255, value * 255 // alpha) for value in rgb).hex() for *rgb, alpha in pixels]
        written = HEX_COLOUR.findall(self.content.decode("latin-1")) if self.media_type == SVG else []
        return ["#" + "".join(digit * (6 // len(digits)) for digit in digits) for digits in written]

    @property
    def for_page(self) -> bytes:
        """An SVG is shipped as an image inside another, so that no script in it can run on the site's origin."""
        if self.media_type != SVG:
            return self.content
        width, height = _sides(ElementTree.fromstring(self.content))
        image = f"<image width='{width}' height='{height}' href='{self.data_address}'/>"
        return f"<svg {XMLNS} viewBox='0 0 {width} {height}'>{image}</svg>".encode()


def _sides(svg: ElementTree.Element) -> list[str]:
    """Only their ratio matters. An SVG that does not give it, as with a width in per cent, is taken as square."""
    box = svg.get("viewBox", "").replace(",", " ").split()[2:]
    found = [LENGTH.fullmatch(side.strip()) for side in box or (svg.get("width", ""), svg.get("height", ""))]
    sides = [side[1] for side in found if side]
    return sides if len(sides) == 2 else ["1", "1"]


def _is_svg(content: bytes) -> bool:
    try:
        return ElementTree.fromstring(content.lstrip()).tag == "{http://www.w3.org/2000/svg}svg"
    except (ElementTree.ParseError, LookupError, ValueError):
        return False


def _media_type(content: bytes) -> str:
    if content.startswith(b"\xff\xd8\xff"):
        return "image/jpeg"
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        return "image/webp"
    return SVG if _is_svg(content) else ""


def read_logo(path: Path) -> Logo:
    """Raises ValueError with the cause."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    if content.startswith(png.SIGNATURE):
        try:
            bitmap = png.decoded(content)
        except ValueError as error:
            raise ValueError(f"{path} {error}") from None
        return Logo("image/png", png.encoded(bitmap.fitted(*SMALL)), bitmap)
    if len(content) > MOST_BYTES:
        raise ValueError(f"{path} is {len(content) // 1000} KB, and only a PNG may be over {MOST_BYTES // 1000} KB")
    if not (media_type := _media_type(content)):
        raise ValueError(f"{path} is not a PNG, JPEG or WebP picture, nor an SVG with its xmlns")
    return Logo(media_type, content.lstrip() if media_type == SVG else content)
