"""HTML that several dialogs use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..markup import ICONS, button, card, tag, text
from ..rooms.doors import PICTURES as DOORS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...words import Words
    from .frame import Frame

STATUS = tag("p", role="status")
PAGE = 25
TICK = tag("svg", tag("path", d="m5 12.5 5 5 9-10"), viewBox="0 0 24 24", aria_hidden="true")
RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z"
PICTURES = {
    "restart": "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
    "review": "M3 17l5-6 4 3 8-9M3 21h18",
    "verdict": RING + "m-4 9 3 3 5-6",
    "watch": "M7 4v16l13-8z",
    "share": "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
    "house": "M3 11l9-8 9 8M5 10v10h14V10M10 20v-6h4v6",
    "daily": ICONS["today"] + "M11 15h2",
    "choose": "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
    "unfinished": RING + "M12 7v5l3 2",
    "statistics": "M5 20v-7M12 20V4M19 20V9",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M13 4h4v6h-4zM7 14h4v6H7z",
    "help": RING + "M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.1",
    "backup": "M12 4v11m-4-4 4 4 4-4M4 16v4h16v-4",
    "games": DOORS["play"],
}
PICTURES.update(DOORS)


def paragraph(words: str, look: str = "") -> str:
    return text("p", words, look)


def heading(words: str) -> str:
    return text("h3", words)


def with_primary(html: str, action: str, label: str, look: str = "beside") -> str:
    """A row that ends in the main button."""
    return tag("div", html + button(action, label, look="primary"), look)


def entries(words: Words, actions: list[str]) -> str:
    return tag("div", [button(name, words("do." + name), picture=PICTURES[name]) for name in actions], "entries")


def step_button(words: Words, action: str, value: str, title: str, about: str, state: str, number: int = 0) -> str:
    """An item of a `path`: a thing to do, which has a tick in the state `done`."""
    sign = TICK if state == "done" else str(number or "")
    html = tag("i", sign, aria_hidden="true") + text("b", title) + " " + text("small", about)
    html += text("span", ", " + words("daily.done"), "unseen") * (state == "done")
    return tag("li", button(action, "", value, state, html=html))


def column_titles(titles: list[str]) -> str:
    return tag("tr", [text("th", title, scope="col") for title in titles])


def game_row(title: str, facts: str, buttons: str, look: str = "beside", mark: str = "") -> str:
    return tag("li", mark + tag("p", text("b", title) + tag("br") + tag("small", facts)) + tag("div", buttons), look)


def paged(frame: Frame, row: Callable[[Any], str], refill: Callable[[], None]) -> Callable[[list[Any]], str]:
    """Returns a way to write a list, of which "Show more" adds a page at a time."""
    shown = PAGE

    def more(_: str) -> None:
        nonlocal shown
        shown += PAGE
        refill()

    def write(items: list[Any]) -> str:
        ending = button("more", frame.words("do.more")) if len(items) > shown else ""
        return tag("ul", [row(item) for item in items[:shown]]) + ending

    frame.actions["more"] = more
    return write


def picture(written: str) -> str:
    """See `families/help.py` for how one is written."""
    cards = []
    for entry in written.split(",") if written else []:
        name, x, y, *looks = entry.split()
        face = "down" if "down" in looks else "up"
        place = f"translate:calc(var(--w)*{float(x) / 10}) calc(var(--w)*{float(y) / 10})"
        cards.append(card(name, f'class="card {" ".join(looks)}" data-face="{face}" style="{place}"'))
    return tag("div", cards, "picture", aria_hidden="true") if cards else ""


def figure_list(words: Words, figures: list[tuple[str, str]]) -> str:
    cells = [
        text("dt", words(key)) + text("dd", value, data_stat=key.startswith("stats.") and key[len("stats.") :])
        for key, value in figures
    ]
    return tag("dl", [tag("div", cell) for cell in cells], "figures")


def choice(name: str, legend: str, options: list[tuple[str, str]], chosen: str) -> str:
    radios = [
        tag("label", tag("input", type="radio", name=name, value=value, checked=value == chosen) + text("span", label))
        for value, label in options
    ]
    return tag("fieldset", text("legend", legend) + tag("div", radios), "choice " + name)


def select(name: str, options: list[tuple[str, str]], chosen: str, label: str | None = None) -> str:
    html = [text("option", shown, value=value, selected=value == chosen) for value, shown in options]
    return tag("select", html, name=name, aria_label=label)


def game_choice(words: Words, games: tuple[str, ...], chosen: str) -> str:
    return select("of_game", [(game, words.game(game)) for game in games], chosen, words("bar.games"))


def code_box(**attributes: object) -> str:
    """For deals and boards, which a phone must not correct."""
    return tag("textarea", "", "", autocapitalize="off", spellcheck="false", **attributes)
