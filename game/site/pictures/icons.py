"""The icons: the owner's logo, or two cards, on the site's colour."""

from __future__ import annotations

from .. import Files
from ..config import Config
from . import art, raster

# Each one's size, and whether it fills its square.
ICONS = {
    "icon-192.png": (192, False),
    "icon-512.png": (512, False),
    "maskable-512.png": (512, True),
    "apple-180.png": (180, True),
}
# A logo's share of an icon: inside the circle that every launcher's mask leaves, or nearly all.
MASKED_LOGO, PLAIN_LOGO = 0.56, 0.76


def icons(config: Config) -> Files:
    colour, logo = config.colour or art.FELT, config.logo
    colour = logo.ground(colour) if logo else colour
    mark = art.icon_picture(logo.data_address, PLAIN_LOGO) if logo else art.icon_cards(False)
    files = {"icons/icon.svg": art.icon(512, mark, colour).encode()}
    for name, (size, full_bleed) in ICONS.items():
        drawing = art.icon(size, "" if logo else art.icon_cards(full_bleed), colour)
        icon = raster.decoded(raster.svg_as_png(drawing, background=colour if full_bleed else None))
        if logo:
            room = int(size * (MASKED_LOGO if name.startswith("maskable") else PLAIN_LOGO))
            icon = raster.centred(raster.fitted(logo.picture, room, room), icon)
        files["icons/" + name] = raster.encoded(icon.convert("RGB") if full_bleed else icon)
    return files


def in_manifest() -> list[dict[str, str]]:
    return [
        {
            "src": "icons/" + name,
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "maskable" if full_bleed else "any",
        }
        for name, (size, full_bleed) in ICONS.items()
        if not name.startswith("apple")
    ]
