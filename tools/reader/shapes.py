"""The ranks, suits and pictures that invented decks are made of. Ranks and suits are masks."""

from __future__ import annotations

import io
import json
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
# Other ways to draw each rank and suit, in the boxes of RANK_PATHS and SUIT_PATHS.
OTHER_PATHS = json.loads(Path(__file__).with_name("paths.json").read_bytes())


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
    pen = f'stroke="#000" stroke-width="{thickness}" stroke-linecap="{cap}" stroke-linejoin="round"'
    body = f'<path d="{path}" fill="none" {pen}/>'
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
    return {rank: _stroked(chance.choice([RANK_PATHS[rank], *OTHER_PATHS[rank]]), *pen) for rank in RANKS}


@cache
def _suit_sets(fonts: tuple[Path, ...]) -> list[dict[str, Image.Image]]:
    sets = []
    for index in range(6):
        paths = {suit: [SUIT_PATHS[suit], *OTHER_PATHS["suit-" + suit]] for suit in SUITS}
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
