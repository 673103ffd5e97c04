"""Icons and share pictures. Node draws their cards on nothing; Python adds the owner's colour, name and logo."""

from __future__ import annotations

import zlib

from ...families import KINDS
from ...play.session import Session
from ...table.palette import BLACK, WHITE, contrast
from ...table.scene import Room
from .. import PARTS, Files, node
from ..config import Config
from . import art, lettering, png
from .bitmap import Bitmap

# Each one's size, and whether it fills its square.
ICONS = {
    "icon-192.png": (192, False),
    "icon-512.png": (512, False),
    "maskable-512.png": (512, True),
    "apple-180.png": (180, True),
}
SHARE_WIDTH, SHARE_HEIGHT = 1200, 630
# The share of a share picture's width that holds the name and the logo.
TITLE_WIDTH = 470
# A logo's share of an icon: inside the circle that every launcher's mask leaves, or nearly all.
MASKED_LOGO, PLAIN_LOGO = 0.56, 0.76
# Pixels around a logo that needs a ground of its own in a share picture.
LOGO_MARGIN = 20


def share_path(kind: str) -> str:
    return f"icons/share-{kind}.png"


def layers(courts: dict[str, bytes]) -> Files:
    drawings = {"letters": lettering.sheet()}
    for name, (size, full_bleed) in ICONS.items():
        drawings |= {name: art.icon(size, art.icon_cards(full_bleed)), "shape-" + name: art.icon(size, "", art.FELT)}
    for kind in KINDS:
        session = Session(kind.games[0], 1)
        scene = session.game.arrange(session.position, Room(SHARE_WIDTH - TITLE_WIDTH - 20, SHARE_HEIGHT - 40))
        drawings["share-" + kind.name] = art.table(scene, courts, (SHARE_WIDTH, SHARE_HEIGHT), TITLE_WIDTH)
    return {PARTS + "layers/" + name: pixels for name, pixels in node.made_by("pictures/raster.mjs", drawings).items()}


def _layer(site: Files, name: str, width: int) -> Bitmap:
    return Bitmap.of(width, zlib.decompress(site[PARTS + "layers/" + name]))


def icons(site: Files, config: Config) -> Files:
    colour, logo = config.colour or art.FELT, config.logo
    colour = logo.ground(colour) if logo else colour
    mark = art.icon_picture(logo.data_address, PLAIN_LOGO) if logo else art.icon_cards(False)
    files = {"icons/icon.svg": art.icon(512, mark, colour).encode()}
    for name, (size, full_bleed) in ICONS.items():
        front = _layer(site, name, size)
        if logo and logo.bitmap:
            room = int(size * (MASKED_LOGO if name.startswith("maskable") else PLAIN_LOGO))
            front = Bitmap.clear(size, size).with_inset(logo.bitmap.fitted(room, room), size // 2, size // 2)
        shape = b"" if full_bleed else _layer(site, "shape-" + name, size).planes[3]
        files["icons/" + name] = png.encoded(front.on(colour), shape)
    return files


def _title(site: Files, config: Config, colour: str) -> Bitmap:
    parts, room = [], TITLE_WIDTH - 90
    if config.logo and config.logo.bitmap:
        logo, ground = config.logo.bitmap.fitted(room, 220), config.logo.ground(colour)
        if ground != colour:
            logo = logo.fitted(room - 2 * LOGO_MARGIN, 220 - 2 * LOGO_MARGIN)
            plate = Bitmap.clear(logo.width + 2 * LOGO_MARGIN, logo.height + 2 * LOGO_MARGIN)
            logo = plate.with_inset(logo, plate.width // 2, plate.height // 2).on(ground)
        parts.append(logo)
    if lettering.can_write(config.name):
        letters = _layer(site, "letters", lettering.CELL_WIDTH)
        is_white = contrast(colour, WHITE) >= contrast(colour, BLACK)
        parts.append(lettering.written(config.name, letters, is_white).fitted(room, 260))
    title, gap = Bitmap.clear(TITLE_WIDTH, SHARE_HEIGHT), 24
    top = (SHARE_HEIGHT + gap - sum(part.height + gap for part in parts)) // 2
    for part in parts:
        title = title.with_inset(part, TITLE_WIDTH // 2, top + part.height // 2)
        top += part.height + gap
    return title


def share_pictures(site: Files, config: Config) -> Files:
    colour = config.colour or art.FELT
    title = _title(site, config, colour)
    files = {}
    for kind in config.kinds:
        cards = _layer(site, "share-" + kind.name, SHARE_WIDTH)
        files[share_path(kind.name)] = png.encoded(
            cards.with_inset(title, TITLE_WIDTH // 2, SHARE_HEIGHT // 2).on(colour)
        )
    # The front pages' picture, at the address that links shared earlier have.
    return files | {"icons/share.png": files[share_path(config.kinds[0].name)]}


def shortfalls(config: Config) -> list[str]:
    """What the owner asked for that these pictures lack."""
    notes = []
    if config.logo and not config.logo.bitmap:
        notes.append("logo: the PNG icons and the share pictures show it only if it is a PNG file")
    if not lettering.can_write(config.name):
        notes.append("name: the share pictures leave it out, as they have only Latin letters, digits and punctuation")
    return notes
