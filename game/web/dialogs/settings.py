"""Every preference, on one screen. Each takes effect at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.coach.welcome import FIRST_SETTINGS
from ..markup import button, tag, text
from .parts import choice, heading, paragraph

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .frame import Frame

PICKED = ("language", "theme", "table", "back")
SWITCHED = (
    ("settings.cards", ("large_print", "four_colours", "two_tone", "dark_cards")),
    ("settings.table", ("left_handed", "within_thumb", "counters", "sound")),
    ("settings.help", ("marks", "safe_moves", "fair_hints", "verdicts")),
)
# A link outranks these settings, so choosing one takes it out of the address.
LINK_KEYS = {"language": "lang", "theme": "theme"}


def changer(frame: Frame, name: str) -> Callable[[str], None]:
    settings, look, navigation = frame.dealer.settings, frame.page.look, frame.page.navigation

    def change(value: str) -> None:
        settings[name] = bool(value) if True in settings.choices(name) else value
        link = navigation.drop_key(LINK_KEYS[name]) if name in LINK_KEYS else look.link
        look.change(link, lambda: None, navigation.not_loaded)

    return change


def switches(frame: Frame, names: Sequence[str]) -> str:
    html = ""
    for name in names:
        frame.actions[name] = changer(frame, name)
        box = tag("input", type="checkbox", role="switch", name=name, checked=bool(frame.dealer.settings[name]))
        html += tag("label", text("span", frame.words("setting." + name)) + box, "switch")
    return html


def _choice(frame: Frame, name: str) -> str:
    words, settings = frame.words, frame.dealer.settings
    in_force = {"language": words.language, "theme": frame.page.look.link.theme}.get(name) or settings[name]
    frame.actions[name] = changer(frame, name)
    options = [(value, words(name + "." + value)) for value in settings.choices(name) if value]
    return choice(name, words("setting." + name), options, in_force)


def _total_button(frame: Frame) -> str:
    """Pressed again, it takes the reset back."""
    dealer, look = frame.dealer, frame.page.look
    erased = dealer.scores.erased_total(dealer.attempt)

    def pressed(_: str) -> None:
        (dealer.scores.restore_total if erased else dealer.scores.reset_total)(dealer.attempt)
        look.announce()

    frame.actions["reset_total"] = pressed
    return button("reset_total", frame.words("do.restore_total" if erased else "do.reset_total", total=erased))


def show_settings(frame: Frame) -> None:
    words, dealer = frame.words, frame.dealer
    picked = [_choice(frame, name) for name in PICKED if name != "language" or len(dealer.library.offer.languages) > 1]
    groups = [heading(words(title)) + switches(frame, names) for title, names in SWITCHED]
    if scoring := dealer.scores.settings_for(dealer.attempt):
        reset = _total_button(frame) if dealer.game.has_total and dealer.settings["running_total"] else ""
        groups.insert(0, heading(words("kind." + dealer.game.kind)) + switches(frame, scoring) + reset)
    frame.fill(words("do.settings"), tag("div", picked, "picked") + "".join([tag("div", group) for group in groups]))


def show_comfort(frame: Frame) -> None:
    words = frame.words
    ending = paragraph(words("settings.more"), "note") + button("close", words("do.go_on"), look="primary")
    frame.fill(words("do.settings"), tag("div", switches(frame, FIRST_SETTINGS)) + ending)
