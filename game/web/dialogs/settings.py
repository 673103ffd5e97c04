"""Every preference, on one screen. Each takes effect at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...records.settings import CHOICES
from ..address import Address
from .parts import choice, switch

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from .frame import Frame

PICKED = ("language", "theme", "table", "back")
SWITCHED = ("four_colours", "left_handed", "marks", "safe_moves", "verdicts", "counters", "sound")
# A link outranks these settings, so choosing one takes it out of the address.
LINK_KEYS = {"language": "lang", "theme": "theme"}


def changer(app: App, name: str) -> Callable[[str], None]:
    def change(value: str) -> None:
        app.dealer.settings[name] = value if name in PICKED else bool(value)
        link = app.link
        if name in LINK_KEYS:
            link = link.without(LINK_KEYS[name])
            app.address.write(app.dealer.play, Address.link().without(LINK_KEYS[name]).fragment)
        app.present(link)

    return change


def show(app: App, frame: Frame) -> None:
    words, settings = app.words, app.dealer.settings
    chosen = {"language": words.language, "theme": app.link.theme or settings["theme"]}
    picked = [
        choice(
            name,
            words("setting." + name),
            [(value, words(name + "." + value)) for value in CHOICES[name] if value],
            chosen.get(name, settings[name]),
        )
        for name in PICKED
    ]
    switches = [switch(name, words("setting." + name), settings[name]) for name in SWITCHED]
    for name in PICKED + SWITCHED:
        frame.actions[name] = changer(app, name)
    frame.fill(words("do.settings"), f'<div class="picked">{"".join(picked)}</div><div>{"".join(switches)}</div>')
