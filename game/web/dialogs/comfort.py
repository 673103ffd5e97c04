"""The few settings that a new player is offered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.coach.comfort import COMFORTS
from ..markup import button
from .parts import paragraph, switch
from .settings import changer

if TYPE_CHECKING:
    from ...play.dealer import Dealer
    from ..look import Look
    from ..start.navigation import Navigation
    from .frame import Frame


def show(frame: Frame, dealer: Dealer, look: Look, navigation: Navigation) -> None:
    words, settings = frame.words, dealer.settings
    for name in COMFORTS:
        frame.actions[name] = changer(name, settings, look, navigation)
    switches = "".join([switch(name, words("setting." + name), settings[name]) for name in COMFORTS])
    ending = paragraph(words("settings.more"), "note") + button("close", words("do.go_on"), look="primary")
    frame.fill(words("do.settings"), f"<div>{switches}</div>{ending}")
