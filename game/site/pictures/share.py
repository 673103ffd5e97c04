"""The pictures that go with a shared link: the site's logo and name, beside a table of each kind of game."""

from __future__ import annotations

import textwrap
import unicodedata
from importlib.metadata import version

from PIL import Image, ImageDraw, ImageFont, ImageOps

from ...families import KINDS
from ...families.session import Session
from ...table.palette import BLACK, WHITE, contrast
from ...table.scene import Room
from .. import PARTS, Files, node
from ..config import Config
from . import art, raster
from .logo import Logo

WIDTH, HEIGHT = 1200, 630
# The part of the width that holds the logo and the name, and the most room that each of them takes.
TITLE_WIDTH = 470
LOGO_ROOM, NAME_ROOM = (380, 220), (380, 260)
# Pixels between the two, and around a logo that needs a ground of its own.
GAP, LOGO_MARGIN = 32, 20
LARGEST_TYPE, SMALLEST_TYPE = 120, 10
# A word is broken only if it would otherwise be set smaller than this.
SMALLEST_WHOLE_WORD = 28
NO_CHARACTER = "\U0010ffff"


def path_of(kind: str) -> str:
    return f"icons/share-{kind}.png"


def _drawn(svg: str) -> bytes:
    key = (version("resvg-py") + svg).encode()
    return node.cached(key, lambda folder: (folder / "png").write_bytes(raster.svg_as_png(svg)))["png"]


def tables(courts: dict[str, bytes]) -> Files:
    """The cards alone, which no choice of an owner's changes."""
    files = {}
    for kind in KINDS:
        session = Session(kind.games[0], 1)
        scene = session.game.arrange(session.position, Room(WIDTH - TITLE_WIDTH - 20, HEIGHT - 40))
        drawing = art.table(scene, courts, (WIDTH, HEIGHT), TITLE_WIDTH)
        files[PARTS + path_of(kind.name)] = _drawn(drawing)
    return files


def _font(size: int) -> ImageFont.FreeTypeFont:
    # The other engine is there only on some machines.
    return ImageFont.truetype(raster.FONT, size, layout_engine=ImageFont.Layout.BASIC)


def _seen(name: str) -> str:
    return "".join(char for char in name if unicodedata.category(char) != "Cf")


def missing_letters(name: str) -> str:
    """Those that the font draws as it does a character that does not exist."""
    font = _font(SMALLEST_WHOLE_WORD)
    shapes = {char: (font.getlength(char), bytes(font.getmask(char))) for char in NO_CHARACTER + _seen(name)}
    missing = shapes.pop(NO_CHARACTER)
    return "".join(char for char, shape in shapes.items() if shape == missing and not char.isspace())


def _name(name: str, ink: str) -> Image.Image:
    """In the largest type that fits, on as few lines as that allows."""
    for size in range(LARGEST_TYPE, SMALLEST_TYPE, -2):
        font = _font(size)
        for letters in range(len(name), 0, -1):
            lines = textwrap.wrap(name, letters, break_long_words=size < SMALLEST_WHOLE_WORD)
            if len(lines) * size * 1.2 > NAME_ROOM[1]:
                break
            if max(map(font.getlength, lines)) <= NAME_ROOM[0]:
                sheet = Image.new("RGBA", (TITLE_WIDTH, HEIGHT), ink + "00")
                middle = (TITLE_WIDTH / 2, HEIGHT / 2)
                ImageDraw.Draw(sheet).text(middle, "\n".join(lines), ink, font, "mm", size / 5, "center")
                return sheet.crop(sheet.getbbox())
    raise AssertionError("the longest name fits in the smallest type")


def _logo(logo: Logo, colour: str) -> Image.Image:
    ground = logo.ground(colour)
    margin = 0 if ground == colour else LOGO_MARGIN
    picture = raster.fitted(logo.picture, *(side - 2 * margin for side in LOGO_ROOM))
    picture = ImageOps.expand(picture, margin)
    return Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture)


def _backdrop(config: Config) -> Image.Image:
    colour = config.colour or art.FELT
    parts = [_logo(config.logo, colour)] if config.logo else []
    if not missing_letters(config.name):
        parts.append(_name(_seen(config.name), max(WHITE, BLACK, key=lambda ink: contrast(ink, colour))))
    backdrop = Image.new("RGBA", (WIDTH, HEIGHT), colour)
    top = (HEIGHT + GAP - sum(part.height + GAP for part in parts)) // 2
    for part in parts:
        backdrop.alpha_composite(part, ((TITLE_WIDTH - part.width) // 2, top))
        top += part.height + GAP
    return backdrop


def pictures(site: Files, config: Config) -> Files:
    backdrop, files = _backdrop(config), {}
    for path in (path_of(kind.name) for kind in config.kinds):
        files[path] = raster.encoded(Image.alpha_composite(backdrop, raster.decoded(site[PARTS + path])).convert("RGB"))
    # The front pages' picture, at the address that links shared earlier have.
    return files | {"icons/share.png": files[path_of(config.kinds[0].name)]}
