"""The ranks, suits and pictures that invented decks are made of. Ranks and suits are masks."""

from __future__ import annotations

import io
import re
from functools import cache
from pathlib import Path
from random import Random

import resvg_py
from PIL import Image, ImageDraw, ImageFont

from game.cards.faces import RANKS, SUITS
from game.site import node
from game.site.pictures.art import RANK_PATHS, SUIT_PATHS

# A rank's mask is three times as high as its capitals, with those in the middle.
CAPITAL = 40
SYMBOLS = dict(zip(SUITS, "♣♦♥♠"))
# Other ways in which ranks are drawn with a pen, in the box of RANK_PATHS.
OTHER_STROKES = {
    "A": ["M11 92 40 8 69 92M22 67H58M2 92H24M56 92H78", "M13 92V30L30 8H50L67 30V92M13 58H67"],
    "2": ["M14 30V20L26 8H54L66 20V40L14 70V92H66V78", "M15 28C15 2 65 2 65 30C65 58 15 55 15 92H66V76"],
    "3": ["M14 22V8H64L36 42H54L66 54V80L54 92H26L14 80", "M16 22C25 0 66 4 62 28C60 42 46 46 34 46C78 46 74 92 38 92C27 92 18 88 13 78"],
    "4": ["M55 92V8L9 68H73M40 92H70", "M18 8V60H70M56 8V92"],
    "5": ["M64 8H16V44H54L66 56V80L54 92H26L14 80"],
    "6": ["M62 14 54 8H28L14 22V80L26 92H54L66 80V54L54 42H14", "M50 8 18 54M14 66a26 26 0 1 0 52 0a26 26 0 1 0-52 0"],
    "7": ["M13 24V8H67C48 34 37 60 36 92", "M13 8H67L30 92"],
    "8": ["M28 8H52L63 19V36L52 47H28L17 36V19ZM26 47H54L66 59V80L54 92H26L14 80V59Z"],
    "9": ["M18 86 26 92H52L66 78V20L54 8H26L14 20V46L26 58H66", "M30 92 62 46M66 34a26 26 0 1 0-52 0a26 26 0 1 0 52 0"],
    "T": ["M6 8V92M40 8H62L72 18V82L62 92H40L30 82V18Z", "M-8 22 6 8V92M32 50a22 42 0 1 0 0-.1"],
    "J": ["M36 8H76M56 8V72C56 99 12 99 12 66", "M40 8H74M57 8V80L46 92H22L11 80V66", "M50 8V84C50 108 30 110 20 104"],
    "Q": ["M14 32C14 0 64 0 64 32V68C64 100 14 100 14 68ZM4 64C40 56 44 98 76 94", "M26 8H52L64 20V80L52 92H26L14 80V20ZM38 66 74 98", "M39 8a29 39 0 1 0 .1 0M39 86C44 104 60 106 72 102"],
    "K": ["M18 8V92M62 8 18 60M36 42 64 92M4 8H32M48 8H76M4 92H32M50 92H78"],
}  # fmt: skip
OTHER_SUITS = {
    "C": ["M50 2a23 23 0 1 0 .1 0ZM25 40a23 23 0 1 0 .1 0ZM75 40a23 23 0 1 0 .1 0ZM50 35 36 99H64ZM50 40a14 14 0 1 0 .1 0Z",
          "M50 2a20 20 0 1 0 .1 0ZM22 40a20 20 0 1 0 .1 0ZM78 40a20 20 0 1 0 .1 0ZM45 35V55H30V65H46Q45 90 34 99H66Q55 90 54 65H70V55H55V35Z"],
    "D": ["M50 0 92 50 50 100 8 50Z", "M50 0Q62 32 88 50Q62 68 50 100Q38 68 12 50Q38 32 50 0Z", "M44 5Q50-2 56 5L90 44Q95 50 90 56L56 95Q50 102 44 95L10 56Q5 50 10 44Z"],
    "H": ["M50 96 10 52C-16 18 28-16 50 20C72-16 116 18 90 52Z", "M50 99C42 72 6 52 6 26C6-4 46-6 50 26C54-6 94-4 94 26C94 52 58 72 50 99Z"],
    "S": ["M50 0 12 42C-10 70 30 96 47 70L36 99H64L53 70C70 96 110 70 88 42Z", "M50 0C44 26 8 40 8 62C8 84 42 86 47 66Q47 90 36 99H64Q53 90 53 66C58 86 92 84 92 62C92 40 56 26 50 0Z"],
}  # fmt: skip


def _rendered(svg: str, **size: int) -> Image.Image:
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, **size)))).convert("RGBA")  # type: ignore[arg-type]


def _mask(body: str, box: str, width: int, height: int) -> Image.Image:
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="{box}" width="{width}" height="{height}"'
    return _rendered(f"<svg {frame}>{body}</svg>").getchannel("A")


def _trimmed(mask: Image.Image) -> Image.Image:
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 0)
    return mask.crop((left, 0, right, mask.height))


@cache
def _stroked(path: str, thickness: int, cap: str) -> Image.Image:
    body = f'<path d="{path}" fill="none" stroke="#000" stroke-width="{thickness}" stroke-linecap="{cap}" stroke-linejoin="round"/>'  # fmt: skip  # noqa: E501
    high = 84 + thickness
    return _trimmed(_mask(body, f"-50 {50 - 1.5 * high} {2 * high} {3 * high}", 2 * CAPITAL, 3 * CAPITAL))


@cache
def _typeset(font: Path, kerning: float) -> dict[str, Image.Image]:
    _, top, _, bottom = ImageFont.truetype(font, 200).getbbox("K", anchor="ls")
    face, masks = ImageFont.truetype(font, round(200 * CAPITAL / (bottom - top))), {}
    for rank in RANKS:
        mask, x = Image.new("L", (4 * CAPITAL, 3 * CAPITAL)), CAPITAL / 2
        for letter in rank.replace("T", "10"):
            ImageDraw.Draw(mask).text((x, 2 * CAPITAL), letter, 255, face, "ls")
            x += face.getlength(letter) * kerning
        masks[rank] = _trimmed(mask)
    return masks


def ranks(fonts: list[Path], chance: Random) -> dict[str, Image.Image]:
    if chance.random() < 0.72:
        return _typeset(chance.choice(fonts), chance.choice((0.75, 0.88, 1)))
    pen = chance.choice((7, 10, 13, 16, 20)), chance.choice(("round", "square"))
    return {rank: _stroked(chance.choice([RANK_PATHS[rank], *OTHER_STROKES[rank]]), *pen) for rank in RANKS}


@cache
def _suit_sets(fonts: tuple[Path, ...]) -> list[dict[str, Image.Image]]:
    sets = []
    for index in range(6):
        paths = {suit: [SUIT_PATHS[suit], *OTHER_SUITS[suit]] for suit in SUITS}
        parts = {suit: re.findall("M[^M]+", each[index % len(each)]) for suit, each in paths.items()}
        drawn = {suit: "".join(f'<path d="{part}"/>' for part in parts[suit]) for suit in SUITS}
        sets.append({suit: _mask(drawn[suit], "0 0 100 100", 64, 64) for suit in SUITS})
    for font in fonts:
        face, masks = ImageFont.truetype(font, 90), {}
        for suit, symbol in SYMBOLS.items():
            mask = Image.new("L", (160, 160))
            ImageDraw.Draw(mask).text((80, 80), symbol, 255, face, "mm")
            masks[suit] = mask.crop(mask.getbbox())
        # A font that lacks them draws the same box for each.
        if len({mask.tobytes() for mask in masks.values()}) == len(SUITS):
            sets.append(masks)
    return sets


def suits(fonts: list[Path], chance: Random) -> dict[str, Image.Image]:
    return chance.choice(_suit_sets(tuple(fonts)))


@cache
def courts() -> dict[str, Image.Image]:
    """The upper halves of the court cards' pictures, by face."""
    return {name[:2]: _rendered(svg.decode(), width=110) for name, svg in node.made_by("pictures/courts.mjs").items()}
