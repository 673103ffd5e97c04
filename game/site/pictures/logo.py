"""An owner's logo."""

from __future__ import annotations

import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from ...table.palette import BLACK, WHITE, contrast
from . import art, raster
from .svg_colours import with_plain_colours

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "ICO", "BMP", "TIFF")
# The largest icon's side, and a size that is enough for the page and the browser's tab on the sharpest screens.
LARGE, SMALL = 512, (288, 96)
# Every visitor fetches the page's logo, so a larger SVG goes there as a small PNG.
MOST_SVG_BYTES = 200_000
# Below this contrast, a shape is lost in what is behind it.
LEAST_CONTRAST = 1.5


@dataclass(frozen=True)
class Logo:
    picture: Image.Image
    # What the page shows, if not the picture.
    svg: bytes = b""

    @cached_property
    def _small(self) -> bytes:
        return self.svg or raster.encoded(raster.fitted(self.picture, *SMALL))

    @property
    def data_address(self) -> str:
        return art.data_address("svg+xml" if self.svg else "png", self._small)

    @property
    def for_page(self) -> tuple[str, bytes]:
        """A file's name and content. An SVG is an image inside another, so that no script in it can run."""
        if self.svg:
            return "logo.svg", art.framed(self.data_address, *self.picture.size).encode()
        return "logo.png", self._small

    def ground(self, colour: str) -> str:
        """What to show it on: `colour`, or white or black if half of the logo would be lost in that."""
        sample = self.picture.resize((48, 48), Image.Resampling.NEAREST).tobytes()
        inks = ["#" + sample[at : at + 3].hex() for at in range(0, len(sample), 4) if sample[at + 3] > 127]
        lost = sum(contrast(ink, colour) < LEAST_CONTRAST for ink in inks)
        # A picture with no clear part brings its own ground, which may well be the site's colour.
        is_tile = min(sample[3::4]) == 255
        if not lost or lost < len(inks) * (1 if is_tile else 0.5):
            return colour
        return max(WHITE, BLACK, key=lambda plain: contrast(plain, colour))


def _logo(content: bytes) -> Logo:
    try:
        picture = ImageOps.exif_transpose(Image.open(io.BytesIO(content), formats=FORMATS))
    except UnidentifiedImageError:
        svg = with_plain_colours(content.lstrip().decode(errors="replace"))
        picture = raster.decoded(raster.svg_as_png(svg, width=LARGE, height=LARGE))
        # A browser, unlike resvg, needs the namespace.
        is_for_page = b"http://www.w3.org/2000/svg" in content and len(content) <= MOST_SVG_BYTES
        return Logo(picture, content.lstrip() if is_for_page else b"")
    if picture.mode.startswith("I;16"):
        # Pillow would clip 16-bit grey to white.
        picture = picture.convert("I").point(lambda grey: grey / 257)
    return Logo(raster.fitted(picture.convert("RGBA"), LARGE, LARGE))


def read_logo(path: Path) -> Logo:
    """Raises ValueError with the cause."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    try:
        logo = _logo(content)
    # Each of Pillow's decoders has its own idea of what to raise for a damaged file.
    except Exception as error:
        raise ValueError(f"{path} is not a sound {', '.join(FORMATS)} or SVG picture ({error})") from None
    if not logo.picture.getbbox():
        raise ValueError(f"{path} shows nothing: every pixel of it is clear")
    return logo
