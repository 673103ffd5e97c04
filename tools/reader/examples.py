"""Draws corners of invented tables, and cuts from them what the reader would."""

from __future__ import annotations

import io
import math
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from game.cards.faces import FACES, RANKS, SUITS
from game.screenshots.blobs import blobs
from game.screenshots.network import NO_RANK, RANK_SIZE, SIEVE_SIZE
from game.screenshots.pixels import SHORT, Pyramid, card_patch, inks, rank_patches

from .decks import WIDTH, Deck, colour

WORDS = ["Score 2048", "Moves: 97", "Time 3:56", "A", "K", "Game  Edit  Help", "Jogo 10", "Quit", "0:45", "#6378"]
WORDS += ["Undo", "New Game", "24"]
OTHERS_A_SCENE = 30
# Their suits are the hardest to see, so they come twice as often.
COURTS = tuple(face for face in FACES if face[0] in "JQK")


def felt(size: tuple[int, int], chance: Random) -> Image.Image:
    ground = chance.choice(
        (colour(chance), colour(chance, 0.1, 0.4), (chance.randint(0, 40), chance.randint(70, 150), 50))
    )
    grain = np.random.default_rng(chance.getrandbits(32)).normal(0, chance.choice((0, 0, 6, 18, 45)), (40, 40, 1))
    tile = Image.fromarray(np.clip(ground + grain, 0, 255).astype(np.uint8))
    return tile.resize(size, Image.Resampling.BILINEAR)


def damaged(picture: Image.Image, scale: float, chance: Random) -> Image.Image:
    """As small programs, screens and chat apps leave it."""
    size = int(picture.width * scale), int(picture.height * scale)
    ways = Image.Resampling
    if chance.random() < 0.15:
        coarse = chance.uniform(0.55, 0.7)
        picture = picture.resize((int(picture.width * coarse), int(picture.height * coarse)), ways.NEAREST)
    picture = picture.resize(size, chance.choice((ways.LANCZOS, ways.BILINEAR, ways.BICUBIC, ways.BOX)))
    if chance.random() < 0.15:
        picture = picture.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, scale)))
    if chance.random() < 0.7:
        picture.save(packed := io.BytesIO(), "JPEG", quality=chance.randint(40, 95))
        picture = Image.open(packed)
    return picture


def _corners(deck: Deck, chance: Random) -> list[tuple[int, int, bool]]:
    """Of each card, lowest first, with whether it is face up: three columns, of which one may be a fan."""
    corners: list[tuple[int, int, bool]] = []
    pitch = WIDTH * chance.uniform(1.01, 1.25)
    least = deck.margin + deck.capital * (0.8 if chance.random() < 0.1 else 1.05)
    step, back_step = least + chance.uniform(0, 1) ** 2 * WIDTH * 0.3, chance.uniform(6, 30)
    for column in range(3):
        x, y = 14 + column * pitch, 44.0 + chance.choice((0, 0, 0, 25))
        if column == 2 and chance.random() < 0.3:
            across, down = chance.uniform(deck.capital * 1.1 + 8, WIDTH * 0.62), chance.choice((0, 0, step))
            return corners + [(int(x + place * across), int(y + place * down), True) for place in range(3)]
        hidden = chance.choice((0, 0, 1, 3))
        for place in range(hidden + chance.randint(2, 9)):
            if y < 330:
                corners.append((int(x), int(y), place >= hidden))
            y += step if place >= hidden else back_step
    return corners


def _scene(fonts: list[Path], chance: Random) -> tuple[Image.Image, Deck, list[tuple[int, int, str, float, float]]]:
    deck, picture, cards = Deck(fonts, chance), felt((540, 490), chance), []
    pen, is_dark_bar = ImageDraw.Draw(picture), chance.random() < 0.5
    if chance.random() < 0.5:
        pen.rectangle((0, 0, 540, 38), colour(chance, *((0, 0.2) if is_dark_bar else (0.85, 1))))
    type = ImageFont.truetype(chance.choice(fonts), int(min(36, deck.capital * chance.uniform(0.9, 1.6))))
    pen.text(
        (chance.randint(5, 150), 0), "    ".join(chance.sample(WORDS, 2)), "white" if is_dark_bar else "black", type
    )
    # An empty place, which may show the rank that it waits for.
    faint = colour(chance, 0.4, 1)
    pen.rounded_rectangle((420, 300, 420 + WIDTH, 300 + deck.height), 8, outline=faint, width=2)
    pen.text((476, 375), chance.choice("AK"), faint, type.font_variant(size=chance.randint(30, 80)), "mm")
    shadow = chance.choice((0, 0, chance.randint(20, 110)))
    for x, y, is_up in _corners(deck, chance):
        face = chance.choice(FACES + COURTS)
        card, centre, width = deck.face(face) if is_up else (deck.back, 0, 0)
        if shadow:
            picture.paste((0, 0, 0), (x, y - 2), Image.new("L", card.size, shadow))
        picture.paste(card, (x, y), card)
        if is_up:
            cards.append((x, y, face, x + centre, width))
    return picture, deck, cards


def examples(fonts: list[Path], seed: int) -> dict[str, Any]:
    """Lists of patches and of their labels, for each network."""
    chance, dice = Random(seed), np.random.default_rng(seed)
    picture, deck, cards = _scene(fonts, chance)
    scale = max(math.exp(chance.uniform(math.log(0.32), math.log(1.05))), 6.5 / deck.capital)
    pixels = np.asarray(damaged(picture, scale, chance))
    true = np.array(
        [(centre, y + deck.margin + deck.capital / 2, deck.capital, width) for _, y, _, centre, width in cards]
    )
    true, ranks = true * scale, np.array([RANKS.index(card[2][0]) for card in cards])
    found: dict[str, Any] = {name: [] for name in ("sieve", "rank", "ranks", "short", "shorts", "tall", "talls")}
    for ink in inks(pixels):
        pyramid = Pyramid(ink[..., None])
        # A rank belongs to the picture in which its paper is light.
        is_light = np.median(rank_patches(pyramid, true[:, :3] * (1, 1, 0.8), 8), (1, 2, 3)) > 128
        moved = true[:, :3] + dice.normal(0, (0.2, 0.17, 0.08), (len(true), 3)) * true[:, 2:3]
        between = true[:, :3] + dice.uniform((-0.3, 0.55, -0.1), (0.3, 2.5, 0.1), (len(true), 3)) * true[:, 2:3]
        marks = np.concatenate([blobs(ink), moved[is_light], between[is_light][::2]]).astype(np.float32)
        shifts = (true[None, :, :2] - marks[:, None, :2]) / marks[:, None, 2:]
        nearest = np.abs(shifts).sum(2).argmin(1)
        shift, growth = shifts[np.arange(len(marks)), nearest], np.log(true[nearest, 2] / marks[:, 2])
        reach = np.maximum(0.42, true[nearest, 3] / 2 / marks[:, 2])
        misfit = np.max([np.abs(shift[:, 0]) / reach, np.abs(shift[:, 1]) / 0.33, np.abs(growth) / 0.36], 0)
        is_rank, is_other = (misfit < 1) & is_light[nearest], (misfit > 1.4) | ~is_light[nearest]
        others = dice.permutation(np.flatnonzero(is_other))[: OTHERS_A_SCENE if is_light.any() else OTHERS_A_SCENE // 2]
        kept = np.concatenate([dice.permutation(np.flatnonzero(is_rank))[: int(1.8 * len(cards))], others])
        labels = np.column_stack([np.where(is_rank, ranks[nearest], NO_RANK), shift, growth])
        found["ranks"].append(labels[kept].astype(np.float32))
        for name, size in (("sieve", SIEVE_SIZE), ("rank", RANK_SIZE)):
            found[name].append(rank_patches(pyramid, marks[kept], size).astype(np.uint8))
    colours = Pyramid(pixels)
    for index, (x, y, face, _, _) in enumerate(cards):
        width = WIDTH * scale * chance.uniform(0.9, 1.14)
        covers = [(card[0], card[1]) for card in cards[index + 1 :] if abs(card[0] - x) < WIDTH * 0.95]
        corners = [(left * scale, top * scale + chance.gauss(0, 0.8)) for left, top in covers]
        patch = card_patch(colours, x * scale + chance.gauss(0, 1.5), y * scale + chance.gauss(0, 1.6), width, corners)
        name = "short" if len(patch) == SHORT else "tall"
        found[name].append((patch[None] * 127).astype(np.int8))
        found[name + "s"].append(np.array([SUITS.index(face[1])]))
    return found
