"""Invented decks: each has its own type, colours, corner, pips, pictures and back."""

from __future__ import annotations

import colorsys
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.cards.faces import SUITS, is_red
from game.site.pictures.art import PIPS

from . import shapes

WIDTH = 112
Colour = tuple[int, int, int]
TURNED = Image.Transpose.ROTATE_180


def colour(chance: Random, darkest: float = 0, lightest: float = 1) -> Colour:
    red, green, blue = colorsys.hls_to_rgb(chance.random(), chance.uniform(darkest, lightest), chance.random())
    return int(255 * red), int(255 * green), int(255 * blue)


def _near(chance: Random, base: Colour, spread: int) -> Colour:
    red, green, blue = (min(255, max(0, part + chance.randint(-spread, spread))) for part in base)
    return red, green, blue


class Deck:
    def __init__(self, fonts: list[Path], chance: Random) -> None:
        self._chance, between = chance, chance.uniform
        self.height = int(WIDTH * between(1.28, 1.58))
        self._ranks, self._suits = shapes.ranks(fonts, chance), shapes.suits(fonts, chance)
        self._choose_colours()
        self._is_classic = chance.random() < 0.5
        # The rank's height and its margins, in pixels.
        self.capital = WIDTH * (between(0.13, 0.25) if self._is_classic else between(0.22, 0.46))
        self.margin, self._indent = between(2.5, 8 if self._is_classic else 10), between(2.5, 9)
        self._stretch, self._widest = between(0.7, 1.12), between(0.8, 1.6)
        self._is_centred = self._is_classic and chance.random() < 0.7
        self._suit_places = chance.choice(
            [("under",)] * 9 + [("beside",), ("under", "right")]
            if self._is_classic
            else [("right",)] * 5 + [("beside",), ("beside",), ("under",), ("under", "right"), ()]
        )
        self._suit_size = self.capital * between(0.55 if self._is_classic else 0.65, 1.05)
        self._suit_gap, self._suit_shape = between(0.08, 0.3) * self.capital, between(0.8, 1.05)
        self._has_pips = chance.random() < (0.9 if self._is_classic else 0.12)
        self._pip, self._pip_top, self._pip_side = between(17, 32), between(5, 24), between(0.27, 0.35)
        self._large, self._large_at = (
            between(0.42, 0.8) * WIDTH,
            (chance.choice((0.5, 0.5, between(0.5, 0.66))), between(0.6, 0.7)),
        )
        self._shows_large_rank = not self._has_pips and chance.random() < 0.15
        self._has_courts = self._is_classic or chance.random() < 0.7
        self._has_frame, self._has_four_corners = chance.random() < 0.7, self._is_classic and chance.random() < 0.15
        self._is_turned_too = self._has_pips or chance.random() < 0.1
        self._radius, self._border = int(between(2, 13)), chance.choice((0, 1, 1, 1, 2, 2, 3))
        self._shade, self._outline = chance.choice((0, 0, between(0, 45))), chance.random() < 0.06
        self._courts = chance.choice((0, 0, 1, 2))
        self._gloss = chance.choice((0, 0, 0, between(30, 110)))
        self._court_ground = colour(chance, 0.3, 0.95) if chance.random() < 0.2 else None
        self._inner_line = colour(chance, 0.2, 0.85) if chance.random() < 0.1 else None
        self.back = self._back()

    def _choose_colours(self) -> None:
        chance = self._chance
        style, grey = chance.random(), chance.choice((255, 255, 250, chance.randint(205, 250)))
        light = (grey, grey - chance.choice((0, 0, 6)), grey - chance.choice((0, 0, 8, 28)))
        dark, black = _near(chance, (38, 40, 46), 20), _near(chance, (chance.randint(0, 45),) * 3, 8)
        red = _near(chance, (chance.randint(160, 255), 20, 25), 22)
        pale, pink = _near(chance, (235, 235, 235), 20), _near(chance, (245, chance.randint(70, 150), 105), 25)
        papers, inks = [light, light], [black, red]
        if style < 0.11:
            papers, inks = [dark, dark], [pale, pink]
        elif style < 0.15:
            papers, inks = [dark, light], [pale, red]
        elif style < 0.21:
            papers, inks = chance.choice(([light, light], [dark, light], [light, dark])), [colour(chance, 0.2, 0.5)] * 2
            inks = [colour(chance, 0.7, 0.9) if paper is dark else ink for paper, ink in zip(papers, inks)]
        self._papers = {suit: papers[is_red("A" + suit)] for suit in SUITS}
        self._inks = {suit: inks[is_red("A" + suit)] for suit in SUITS}
        if style > 0.88:
            self._inks["C"] = _near(chance, chance.choice(((10, 130, 40), (10, 130, 40), (25, 60, 160))), 20)
            self._inks["D"] = _near(chance, chance.choice(((20, 80, 200), (230, 120, 10))), 20)
        self._edge = (chance.choice((0, chance.randint(0, 215), chance.randint(150, 225))),) * 3

    def _blank(self, paper: Colour) -> Image.Image:
        card, box = Image.new("RGBA", (WIDTH, self.height)), (0, 0, WIDTH - 1, self.height - 1)
        ImageDraw.Draw(card).rounded_rectangle(box, self._radius, paper, self._edge, self._border)
        return card

    def _back(self) -> Image.Image:
        chance, ground = self._chance, colour(self._chance, 0.15, 0.6)
        card, inset = self._blank(chance.choice((ground, (255, 255, 255)))), chance.randint(3, 9)
        pattern, step = Image.new("RGB", (WIDTH - 2 * inset, self.height - 2 * inset), ground), chance.randint(6, 26)
        pen, thread = ImageDraw.Draw(pattern), colour(chance, 0.4, 1)
        for x in range(-self.height, 2 * WIDTH, step) if chance.random() < 0.5 else ():
            pen.line((x, 0, x + self.height, self.height), thread, 2)
            pen.line((x + self.height, 0, x, self.height), thread, 2)
        for x, y in [(x, y) for x in range(0, WIDTH, step) for y in range(0, self.height, step)] * (step > 18):
            pen.ellipse((x, y, x + step * 0.7, y + step * 0.7), outline=thread, width=2)
        card.paste(pattern, (inset, inset))
        return card

    def _stamp(self, card: Image.Image, suit: str, x: float, y: float, size: float, is_turned: bool = False) -> None:
        """Centred on x, with its top at y."""
        mask = self._suits[suit].resize((int(size * self._suit_shape), int(size)), Image.Resampling.BILINEAR)
        mask, at = mask.transpose(TURNED) if is_turned else mask, (int(x - mask.width / 2), int(y))
        card.paste(self._inks[suit], at, mask)
        if self._gloss:
            fade = Image.linear_gradient("L").resize(mask.size).point(lambda level: (255 - level) * self._gloss / 255)
            card.paste((255, 255, 255), at, ImageChops.multiply(fade, mask))

    def _rank(self, rank: str, capital: float) -> Image.Image:
        mask, scale = self._ranks[rank], capital / shapes.CAPITAL
        width = min(mask.width * scale * self._stretch, capital * self._widest, WIDTH * 0.52)
        return mask.resize((max(3, int(width)), int(mask.height * scale)), Image.Resampling.BILINEAR)

    def _court(self, card: Image.Image, face: str) -> None:
        chance = self._chance
        art = shapes.courts()[face[0] + chance.choice(SUITS)]
        # In other colours and either way round, so that the picture says nothing of the suit.
        red, green, blue, alpha = art.split()
        art = Image.merge("RGBA", [(red, green, blue), (blue, green, red), (red, blue, green)][self._courts] + (alpha,))
        art = art.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if chance.random() < 0.5 else art
        side = int(self._indent + self.capital * 0.85) if self._is_classic else 7
        top = int(self._pip_top if self._is_classic else self.margin + self.capital * 1.2)
        if self._court_ground:
            ground = Image.new("RGBA", art.size, self._court_ground)
            for x, y, size in [
                (chance.randint(0, 90), chance.randint(0, 110), chance.randint(8, 50)) for _ in range(9)
            ]:
                ImageDraw.Draw(ground).ellipse((x, y, x + size, y + size), colour(chance))
            art = Image.alpha_composite(ground, art) if self._courts < 2 else ground
        if self._is_classic:
            half = art.resize((WIDTH - 2 * side, self.height // 2 - top), Image.Resampling.BILINEAR)
            card.alpha_composite(half, (side, top))
            card.alpha_composite(half.transpose(TURNED), (side, self.height // 2))
            self._stamp(
                card,
                face[1],
                chance.choice((side + 13, WIDTH - side - 13)),
                top + self._chance.uniform(2, 7),
                self._pip * 0.85,
            )
        else:
            card.alpha_composite(art.resize((WIDTH - 2 * side, self.height - top - 5)), (side, top))
            if not self._suit_places:
                self._stamp(card, face[1], WIDTH - 22, self.margin, self.capital * 0.8)
        if self._has_frame:
            frame = (side, top, WIDTH - side, self.height - (top if self._is_classic else 5))
            ImageDraw.Draw(card).rectangle(frame, outline=self._inks["S"])

    def _body(self, card: Image.Image, rank: str, suit: str) -> None:
        if rank in "JQK" and self._has_courts:
            self._court(card, rank + suit)
        elif self._has_pips and rank in PIPS:
            top = self._pip_top if self._is_classic else self.margin + self.capital * 1.15
            for across, down in PIPS[rank]:
                x = WIDTH * (0.5 + (across - 50) / 42 * (0.5 - self._pip_side))
                y = top + (self.height - top - self._pip_top - self._pip) * down / 100
                self._stamp(card, suit, x, y, self._pip, down > 55)
        elif self._shows_large_rank and self._suit_places:
            mask = self._rank(rank, self._large * 0.8)
            card.paste(self._inks[suit], ((WIDTH - mask.width) // 2, int(self.height * 0.64 - mask.height / 2)), mask)
        else:
            size, (right, low) = self._large * (0.6 if self._is_classic else 1), self._large_at
            y = self.height * (0.5 if self._is_classic else low) - size / 2
            self._stamp(card, suit, WIDTH * right, max(y, self.margin + self.capital * 1.1), size)

    def face(self, face: str) -> tuple[Image.Image, float, float]:
        """With the centre of its rank, across, and that rank's width."""
        rank, suit = face[0], face[1]
        card, mask = self._blank(self._papers[suit]), self._rank(rank, self.capital)
        if self._shade:
            fade = Image.linear_gradient("L").resize(card.size).point(lambda level: level * self._shade / 255)
            card.paste((0, 0, 0), mask=Image.composite(fade, Image.new("L", card.size), card.getchannel("A")))
        if self._inner_line:
            ImageDraw.Draw(card).rounded_rectangle((3, 3, WIDTH - 4, self.height - 4), 4, outline=self._inner_line)
        self._body(card, rank, suit)
        corner, size = Image.new("RGBA", card.size, (*self._inks[suit], 0)), self._suit_size
        left = max(2, self._indent + (self.capital * 0.75 - mask.width) / 2) if self._is_centred else self._indent
        at = (int(left), round(self.margin - self.capital))
        if self._outline:
            corner.paste((90, 90, 90), at, mask.filter(ImageFilter.MaxFilter(3)))
        corner.paste(self._inks[suit], at, mask)
        middle = self.margin + (self.capital - size) / 2
        places = {
            "under": (
                self._indent + max(size * 0.45, self.capital * 0.37),
                self.margin + self.capital + self._suit_gap,
            ),
            "beside": (left + mask.width + self._suit_gap + size / 2, middle),
            "right": (WIDTH - self._indent - size / 2, middle),
        }
        for place in self._suit_places:
            self._stamp(corner, suit, *places[place], size)
        if self._has_four_corners:
            corner.paste(self._inks[suit], (WIDTH - at[0] - mask.width, at[1]), mask)
        card.alpha_composite(corner)
        if self._is_turned_too:
            card.alpha_composite(corner.transpose(TURNED))
        return card, at[0] + mask.width / 2, mask.width
