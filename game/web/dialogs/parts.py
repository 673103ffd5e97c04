"""HTML that several dialogs use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import markup
from ..markup import escape

if TYPE_CHECKING:
    from ...words import Words

STATUS = '<p role="status"></p>'


def paragraph(text: str, look: str = "") -> str:
    return f'<p class="{look}">{escape(text)}</p>'


def heading(text: str) -> str:
    return f"<h3>{escape(text)}</h3>"


def picture(written: str) -> str:
    """See `families/help.py` for how one is written."""
    cards = []
    for entry in written.split(",") if written else []:
        card, x, y, *looks = entry.split()
        face = "down" if "down" in looks else "up"
        place = f"translate:calc(var(--w)*{float(x) / 10}) calc(var(--w)*{float(y) / 10})"
        cards.append(markup.card(card, f'class="card {" ".join(looks)}" data-face="{face}" style="{place}"'))
    return f'<div class="picture" aria-hidden="true">{"".join(cards)}</div>' if cards else ""


def figure_list(words: Words, figures: list[tuple[str, str]]) -> str:
    cells = []
    for key, value in figures:
        name = f' data-stat="{key[len("stats.") :]}"' if key.startswith("stats.") else ""
        cells.append(f"<div><dt>{escape(words(key))}</dt><dd{name}>{escape(value)}</dd></div>")
    return '<dl class="figures">' + "".join(cells) + "</dl>"


def choice(name: str, legend: str, options: list[tuple[str, str]], chosen: str) -> str:
    radios = [
        f'<label><input type="radio" name="{name}" value="{value}"{" checked" if value == chosen else ""}>'
        + f"<span>{escape(label)}</span></label>"
        for value, label in options
    ]
    return f'<fieldset class="choice {name}"><legend>{escape(legend)}</legend><div>{"".join(radios)}</div></fieldset>'


def game_choice(words: Words, games: tuple[str, ...], chosen: str) -> str:
    options = [
        f'<option value="{game}"{" selected" if game == chosen else ""}>{escape(words.game(game))}</option>'
        for game in games
    ]
    return f'<select name="of_game" aria-label="{escape(words("bar.games"))}">{"".join(options)}</select>'


def switch(name: str, label: str, on: bool) -> str:
    box = f'<input type="checkbox" role="switch" name="{name}"{" checked" if on else ""}>'
    return f'<label class="switch"><span>{escape(label)}</span>{box}</label>'
