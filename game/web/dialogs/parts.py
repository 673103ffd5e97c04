"""HTML that several dialogs use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...catalog import GAME_IDS
from ..browser import escape

if TYPE_CHECKING:
    from ...text import Words

STATUS = '<p role="status"></p>'


def paragraph(text: str, look: str = "") -> str:
    return f'<p class="{look}">{escape(text)}</p>'


def heading(text: str) -> str:
    return f"<h3>{escape(text)}</h3>"


def figure_list(words: Words, figures: list[tuple[str, str]]) -> str:
    cells = [f"<div><dt>{escape(words(key))}</dt><dd>{escape(value)}</dd></div>" for key, value in figures]
    return '<dl class="figures">' + "".join(cells) + "</dl>"


def choice(name: str, legend: str, options: list[tuple[str, str]], chosen: str) -> str:
    radios = [
        f'<label><input type="radio" name="{name}" value="{value}"{" checked" if value == chosen else ""}>'
        + f"<span>{escape(label)}</span></label>"
        for value, label in options
    ]
    return f'<fieldset class="choice {name}"><legend>{escape(legend)}</legend><div>{"".join(radios)}</div></fieldset>'


def game_choice(words: Words, chosen: str) -> str:
    options = [(game, words("tab." + game).replace(" ", "\u00a0").replace("|", " ")) for game in GAME_IDS]
    return choice("of_game", words("bar.games"), options, chosen)


def switch(name: str, label: str, on: bool) -> str:
    box = f'<input type="checkbox" role="switch" name="{name}"{" checked" if on else ""}>'
    return f'<label class="switch"><span>{escape(label)}</span>{box}</label>'
