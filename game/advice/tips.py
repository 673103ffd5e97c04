"""A hint, and how it is told. The page and the commands share this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import WINNABLE, View
from ..words import Phrase
from .steps import guessed_step, reason_phrases, said, step_phrase

if TYPE_CHECKING:
    from ..cards.position import Position
    from ..families.game import Game
    from ..families.session import Session
    from .protocol import TipFields

# How far a hint can be trusted. Each ends a text `hint.*`, as does the cause of a guess.
SURE, FAIR = "sure", "fair"


class Tip:
    """`step` is empty if there is no move to give. `later` is the rest of a proved line.

    `kept` is a card that is proved to be needed later. `peeks`: only unseen cards justify the step.
    """

    def __init__(
        self,
        trust: str,
        step: list[str],
        later: list[str] | None = None,
        verdict: str = "",
        chance: float | None = None,
        kept: str = "",
        peeks: bool = False,
    ) -> None:
        self.trust = trust
        self.step = step
        self.later = later or []
        self.verdict = verdict
        self.chance = chance
        self.kept = kept
        self.peeks = peeks

    def fields(self) -> TipFields:
        return self.__dict__  # type: ignore[return-value]

    def rest(self) -> Tip:
        """What is left to show once the first move is made."""
        return Tip(self.trust, self.step[1:], self.later, kept=self.kept)

    def reasons(self, game: Game, position: Position) -> list[Phrase]:
        """There are none while a card that could be seen is unknown: it might be what they rest on."""
        if not position.is_plain:
            return []
        position = position.standing
        known = position if self.trust == SURE else View(position).position
        return reason_phrases(game, known, self.step, self.later, self.kept)

    def phrases(self, game: Game, position: Position) -> list[Phrase]:
        if not self.step:
            return [Phrase("hint.no_help")]
        phrases = [Phrase("hint." + self.trust, move=step_phrase(game, position.standing, self.step))]
        reasons = said(self.reasons(game, position))
        is_look = [reason.key for reason in reasons] == ["reason.look"]
        phrases += [Phrase("hint.look_first")] if is_look and _table_can_wait(game, position) else reasons
        if self.chance is not None:
            phrases.append(_chance_phrase(self.chance))
        return phrases + [Phrase("hint.peeks")] * self.peeks


def _table_can_wait(game: Game, position: Position) -> bool:
    """Whether a hint to draw passes over a move that will still be there, with a stock that comes round again."""
    form, waiting = game.form(), set(position.legal()) & set(position.after(game.draw).legal())
    return bool(form and form.has_endless_stock and waiting - {game.draw})


def _chance_phrase(chance: float) -> Phrase:
    """An estimate never claims that a game is surely won or lost."""
    percent = round(100 * chance)
    key = "hint.chance_under" if percent < 1 else "hint.chance_over" if percent > 99 else "hint.chance"
    return Phrase(key, share=Phrase("format.percent", number=min(max(percent, 1), 99)))


def along(game: Game, position: Position, line: list[str], kept: str = "") -> Tip:
    """The first step of a winning line."""
    step = game.step(position, line)
    return Tip(SURE, step, line[len(step) :], WINNABLE, kept=kept)


def guess(session: Session, cause: str) -> Tip:
    return Tip("guess_" + cause, guessed_step(session))
