"""Every preference, on one screen. Each takes effect at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.settings import CHOICES
from .parts import choice, heading, switch

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.settings import Settings
    from ..look import Look
    from ..navigation import Navigation
    from .frame import Frame

PICKED = ("language", "theme", "table", "back")
SWITCHED = (
    ("settings.cards", ("large_print", "four_colours", "two_tone", "dark_cards")),
    ("settings.table", ("left_handed", "within_thumb", "counters", "sound")),
    ("settings.help", ("marks", "safe_moves", "fair_hints", "verdicts")),
)
# A link outranks these settings, so choosing one takes it out of the address.
LINK_KEYS = {"language": "lang", "theme": "theme"}


def changer(name: str, settings: Settings, look: Look, navigation: Navigation) -> Callable[[str], None]:
    def change(value: str) -> None:
        settings[name] = value if name in PICKED else bool(value)
        link = navigation.drop_key(LINK_KEYS[name]) if name in LINK_KEYS else look.link
        look.change(link, lambda: None, navigation.not_loaded)

    return change


def show(frame: Frame, settings: Settings, look: Look, navigation: Navigation) -> None:
    words = frame.words
    chosen = {"language": words.language, "theme": look.link.theme or settings["theme"]}
    picked = [
        choice(
            name,
            words("setting." + name),
            [(value, words(name + "." + value)) for value in CHOICES[name] if value],
            chosen.get(name, settings[name]),
        )
        for name in PICKED
    ]
    groups = [f'<div class="picked">{"".join(picked)}</div>']
    for title, names in SWITCHED:
        switches = [switch(name, words("setting." + name), settings[name]) for name in names]
        groups.append("<div>" + heading(words(title)) + "".join(switches) + "</div>")
    for name in PICKED + tuple([name for _, names in SWITCHED for name in names]):
        frame.actions[name] = changer(name, settings, look, navigation)
    frame.fill(words("do.settings"), "".join(groups))
