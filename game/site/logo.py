"""An owner's logo."""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from . import png
from .art import XMLNS
from .bitmap import Bitmap

# A logo that we cannot scale goes to every visitor as it is.
MOST_BYTES = 200_000
# Enough for the page and the browser's tab, on the sharpest screens.
SMALL = (288, 96)
SVG = "image/svg+xml"
LENGTH = re.compile(r"(\d*\.?\d+(?:[eE][-+]?\d+)?)[a-z]*")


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
