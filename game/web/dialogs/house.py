"""House rules for the game on the table, and the wait while the solver looks for a deal that can be won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import parent_of
from ...families.house_rules import SHOWN, changes_of, rules_of, standard, values, with_changes
from ...play.coach.deal_finder import LOOKING, UNLOADED
from ..browser import find
from ..markup import button, tag, text
from .parts import STATUS, paragraph, select, with_primary
from .settings import switches

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...words import Words
    from .frame import Frame


def _field(words: Words, game: str, name: str) -> str:
    usual = standard(game)[name]
    chosen, options = rules_of(game)[name], []
    for value in values(game, name):
        label = value if value.isdigit() else words("house." + name + "." + value)
        label += " (" + words("house.standard") + ")" if value == usual else ""
        options.append((value, label))
    html = text("span", words("house." + name)) + select(name, options, chosen)
    return tag("label", html, "rule" + " changed" * (chosen != usual))


def _go_to(frame: Frame, game: str) -> None:
    """Other house rules go on from where they were left, or else start with a new deal."""
    library = frame.page.library
    saved = library.games.latest(game)
    is_new = game != parent_of(game) and not (saved and library.counting.is_unfinished(saved))
    frame.deal(game) if is_new and frame.finder.is_wanted(game) else frame.page.navigation.switch_to(game)


def show_house(frame: Frame) -> None:
    words, game = frame.words, frame.dealer.game.id

    def choose(chosen: str) -> None:
        nonlocal game
        game = chosen
        fill()

    def changer(name: str) -> Callable[[str], None]:
        return lambda value: choose(with_changes(game, dict(changes_of(game), **{name: value})))

    def fill() -> None:
        html = "".join([_field(words, game, name) for name in SHOWN if name in standard(game)])
        html += switches(frame, ("find_winnable",))
        html += paragraph(words("house.note"), "note") + paragraph(words.game(game), "named")
        html += with_primary(button("standard", words("house.reset")), "submit", words("house.play"), "beside ending")
        frame.fill(words("do.house"), html)

    frame.actions.update({name: changer(name) for name in SHOWN})
    frame.actions["standard"] = lambda _: choose(parent_of(game))
    frame.actions["submit"] = lambda _: frame.close() if game == frame.dealer.game.id else _go_to(frame, game)
    fill()


def show_finding(frame: Frame) -> None:
    words, finder, shown = frame.words, frame.finder, ""

    def fill() -> None:
        nonlocal shown
        is_looking = finder.state == LOOKING
        if shown != finder.state:
            shown = finder.state
            action, key = ("close", "do.review_stop") if is_looking else ("look_again", "finding.again")
            buttons = with_primary(button("any_deal", words("finding.any")), action, words(key))
            frame.fill(words("do.finding"), STATUS + paragraph("", "note tried") + buttons)
            frame.say(words("notice.not_loaded" if shown == UNLOADED else "finding." + shown), problem=not is_looking)
        # Apart from the status, which a screen reader would speak at every change.
        find("#dialog .tried").textContent = words("finding.tried", count=finder.tried)

    frame.actions.update({"any_deal": lambda _: finder.take_any(), "look_again": lambda _: finder.start()})
    frame.actions["tried"] = lambda _: fill()
    fill()
