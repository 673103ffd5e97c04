"""How to play, with pictures made of cards, and the list of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families.help import help_of
from ..markup import button, escape, tag, text
from ..rooms.doors import small_print
from .parts import heading, paragraph, picture
from .settings import switches

if TYPE_CHECKING:
    from .frame import Frame


def show_help(frame: Frame) -> None:
    words, game = frame.words, frame.dealer.game
    told = help_of(game, words)
    html = [tag("div", picture(cards) + paragraph(words.sentences(said)), "step") for cards, said in told.steps]
    if told.details:
        html.append(paragraph(words.sentences(told.details)))
    for part in ("strategy", "scoring", "layout", "controls"):
        if said := getattr(told, part):
            html.append(heading(words("help." + part)) + paragraph(words.sentences(said)))
    marks = [tag("li", tag("i", data_mark=mark) + escape(words("mark." + mark))) for mark in ("move", "loses", "named")]
    html += [paragraph(words("help.solver")), tag("ul", marks, "key marks"), button("keys", words("do.keys"))]
    frame.fill(words.game(game.id), "".join(html) + tag("footer", small_print(frame.page)))


KEYS = (
    ("← ↑ → ↓", "keys.arrows"),
    ("key.enter", "keys.enter"),
    ("key.space", "keys.space"),
    ("Esc", "keys.escape"),
    ("U Ctrl+Z", "do.undo"),
    ("R Ctrl+Y", "do.redo"),
    ("H", "do.hint"),
    ("N", "do.new_game"),
    ("P", "do.break"),
    ("M", "do.menu"),
    ("?", "do.keys"),
)


def show_keys(frame: Frame) -> None:
    words, game, rows = frame.words, frame.dealer.game, []
    for keys, meaning in KEYS:
        names = [words(keys)] if keys.startswith("key.") else keys.split()
        rows.append(tag("dt", " ".join([text("kbd", name) for name in names])) + text("dd", words(meaning)))
    own = paragraph(words.sentences(help_of(game, words).keys)) if game.keys else ""
    frame.fill(words("do.keys"), tag("dl", rows, "keys") + own + switches(frame, ("shortcuts",)))
