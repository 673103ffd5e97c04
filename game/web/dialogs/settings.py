"""Every preference, on one screen. Each takes effect at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.coach.welcome import FIRST_SETTINGS
from ...play.settings import CHOICES
from ..markup import button
from .parts import choice, heading, paragraph, switch

if TYPE_CHECKING:
    from collections.abc import Callable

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
    look, navigation = frame.page.look, frame.page.navigation

    def change(value: str) -> None:
        frame.dealer.settings[name] = value if name in PICKED else bool(value)
        link = navigation.drop_key(LINK_KEYS[name]) if name in LINK_KEYS else look.link
        look.change(link, lambda: None, navigation.not_loaded)

    return change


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
    dealer, look = frame.dealer, frame.page.look
    words, settings = frame.words, dealer.settings
    chosen = {"language": words.language, "theme": look.link.theme or settings["theme"]}
    picked = [
        choice(
            name,
            words("setting." + name),
            [(value, words(name + "." + value)) for value in settings.choices(name) if value],
            chosen.get(name, settings[name]),
        )
        for name in PICKED
        if name != "language" or len(dealer.library.offer.languages) > 1
    ]
    groups = [f'<div class="picked">{"".join(picked)}</div>']
    for title, names in SWITCHED:
        switches = [switch(name, words("setting." + name), settings[name]) for name in names]
        groups.append("<div>" + heading(words(title)) + "".join(switches) + "</div>")
    if scoring := dealer.scores.settings_for(dealer.attempt):
        reset = _total_button(frame) if dealer.game.has_total and settings["running_total"] else ""
        switches = [switch(name, words("setting." + name), settings[name]) for name in scoring]
        groups.insert(1, "<div>" + heading(words("kind." + dealer.game.kind)) + "".join(switches) + reset + "</div>")
    for name in CHOICES:
        frame.actions[name] = changer(frame, name)
    frame.fill(words("do.settings"), "".join(groups))


def show_comfort(frame: Frame) -> None:
    words, settings = frame.words, frame.dealer.settings
    for name in FIRST_SETTINGS:
        frame.actions[name] = changer(frame, name)
    switches = "".join([switch(name, words("setting." + name), settings[name]) for name in FIRST_SETTINGS])
    ending = paragraph(words("settings.more"), "note") + button("close", words("do.go_on"), look="primary")
    frame.fill(words("do.settings"), f"<div>{switches}</div>{ending}")
