"""House rules for the game on the table. Nothing changes until Play is pressed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import parent_of
from ...families.house_rules import SHOWN, changes_of, rules_of, standard, values, with_changes
from ..browser import escape
from ..markup import button
from .parts import paragraph, switch

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.dealer import Dealer
    from ...words import Words
    from .frame import Frame


def _field(words: Words, game: str, name: str) -> str:
    usual = standard(game)[name]
    chosen, options = rules_of(game)[name], []
    for value in values(game, name):
        label = value if value.isdigit() else words("house." + name + "." + value)
        label += " (" + words("house.standard") + ")" if value == usual else ""
        options.append(f'<option value="{value}"{" selected" * (value == chosen)}>{escape(label)}</option>')
    return (
        f'<label class="rule{" changed" * (chosen != usual)}"><span>{escape(words("house." + name))}</span>'
        + f'<select name="{name}">{"".join(options)}</select></label>'
    )


def winnable_switch(frame: Frame, dealer: Dealer) -> str:
    """For a game with no table of proved deals."""

    def changed(value: str) -> None:
        dealer.settings["find_winnable"] = bool(value)
        frame.refresh()

    frame.actions["find_winnable"] = changed
    return switch("find_winnable", frame.words("setting.find_winnable"), dealer.settings["find_winnable"])


def show(frame: Frame, dealer: Dealer, go_to: Callable[[str], None]) -> None:
    words, game = frame.words, dealer.game.id

    def choose(chosen: str) -> None:
        nonlocal game
        game = chosen
        fill()

    def changer(name: str) -> Callable[[str], None]:
        return lambda value: choose(with_changes(game, dict(changes_of(game), **{name: value})))

    def fill() -> None:
        frame.fill(
            words("do.house"),
            "".join([_field(words, game, name) for name in SHOWN if name in standard(game)])
            + winnable_switch(frame, dealer)
            + paragraph(words("house.note"), "note")
            + f'<p class="named">{escape(words.game(game))}</p><div class="beside ending">'
            + button("standard", words("house.reset"))
            + button("submit", words("house.play"), look="primary")
            + "</div>",
        )

    frame.actions.update({name: changer(name) for name in SHOWN})
    frame.actions["standard"] = lambda _: choose(parent_of(game))
    frame.actions["submit"] = lambda _: frame.close() if game == dealer.game.id else go_to(game)
    fill()
