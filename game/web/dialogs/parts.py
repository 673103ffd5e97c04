"""HTML that several dialogs use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..markup import button, card, tag, text

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...words import Words
    from .frame import Frame

STATUS = tag("p", role="status")
PAGE = 25


def paragraph(words: str, look: str = "") -> str:
    return text("p", words, look)


def heading(words: str) -> str:
    return text("h3", words)


def with_primary(html: str, action: str, label: str, look: str = "beside") -> str:
    """A row that ends in the main button."""
    return tag("div", html + button(action, label, look="primary"), look)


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
