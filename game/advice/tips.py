"""A hint, and how it is told. The page and the commands share this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import WINNABLE, View
from ..words import Phrase
from .chances import in_words, percent
from .steps import guessed_step, reason_phrases, said, step_phrase
from .why import OUT_OF_REACH

if TYPE_CHECKING:
    from ..cards.position import Position
    from ..families.game import Game
    from ..families.session import Session
    from .protocol import TipFields

# How far a hint can be trusted. Each ends a text `hint.*`, as does the cause of a guess.
SURE, FAIR = "sure", "fair"
# Why a card is passed up, if it is not known to lose.
COSTS_DRAWS, WORSE_CHANCE = "costs_draws", "worse_chance"
# The reasons that end a text `hint.*`. Of any other, it is only said that the card loses.
TOLD = (COSTS_DRAWS, WORSE_CHANCE, "stranded", "rivals", OUT_OF_REACH, "never_played", "never_moves", "never_rises")
# The purposes that a player can be set to find. Each ends a text `idea.*`.
TO_FIND = ("makes_place", "empties_for", "shifts_stock")


class Tip:
    """`step` is empty if there is no move to give. `later` is the rest of a proved line.

    `instead` is the move of a card that fits and is passed up. `reason` says why, if that is known: where the move
    loses, it and `cards` are those of its `Cause`. `peeks`: only unseen cards justify the step.
    """

    def __init__(
        self,
        trust: str,
        step: list[str],
        later: list[str] | None = None,
        verdict: str = "",
        chance: float | None = None,
        peeks: bool = False,
        instead: str = "",
        reason: str = "",
        cards: list[str] | None = None,
    ) -> None:
        self.trust = trust
        self.step = step
        self.later = later or []
        self.verdict = verdict
        self.chance = chance
        self.peeks = peeks
        self.instead = instead
        self.reason = reason
        self.cards = cards or []

    def fields(self) -> TipFields:
        return self.__dict__  # type: ignore[return-value]

    def rest(self) -> Tip:
        """What is left to show once the first move is made."""
        return Tip(self.trust, self.step[1:], self.later)

    def reasons(self, game: Game, position: Position) -> list[Phrase]:
        """There are none while a card that could be seen is unknown: it might be what they rest on."""
        if not position.is_plain:
            return []
        position = position.standing
        known = position if self.trust == SURE else View(position).position
        return reason_phrases(game, known, self.step, self.later)

    def _cards_in_view(self, position: Position) -> tuple[str, ...]:
        """A claim that is about an unseen card is not told, as it would give the card away."""
        unseen = position.unseen()
        return () if [card for card in self.cards if card in unseen] else tuple(self.cards)

    def _passing(self, game: Game, position: Position) -> Phrase:
        cards, position = self._cards_in_view(position), position.standing
        told = game.describe(position, self.instead)
        moved = told.details["card"]
        ways = [move for move in position.legal() if game.describe(position, move).details.get("card") == moved]
        if ways[1:]:
            playing = Phrase("hint.making", move=told.under("move"))
        elif self.instead in self.step:
            playing = Phrase("hint.playing_first", card=moved)
        else:
            playing = Phrase("hint.pairing" if moved[1:] else "hint.playing", card=moved[:1], other=moved[1:])
        is_told = self.reason in TOLD and (cards or not self.cards)
        return Phrase("hint." + self.reason if is_told else "hint.loses", playing=playing, moved=moved, card=cards)

    def idea(self, game: Game, position: Position) -> Phrase | None:
        """What to think about before the move is shown. There is none if it is routine, or cannot be worked out."""
        if self.peeks or not self.step or self.reason == COSTS_DRAWS:
            return None
        if self.reason in ("", WORSE_CHANCE):
            if self.step == game.fitting_moves(View(position.standing))[:1]:
                return None
            for reason in self.reasons(game, position):
                key = reason.key.rpartition(".")[2]
                if key in TO_FIND and reason.details["card"][0] not in position.unseen():
                    return Phrase("idea." + key, card=reason.details["card"])
            return None
        cards, moved = self._cards_in_view(position), game.describe(position.standing, self.instead).details["card"]
        if cards and self.reason == OUT_OF_REACH:
            return Phrase("idea.out_of_reach", card=moved[:1])
        if cards:
            return Phrase("idea.rivals" if cards[1:] else "idea.needs", card=cards)
        return None if position.unseen() else Phrase("idea.trap", card=moved[:1])

    def phrases(self, game: Game, position: Position) -> list[Phrase]:
        if not self.step:
            return [Phrase("hint.no_help")]
        phrases = [Phrase("hint." + self.trust, move=step_phrase(game, position.standing, self.step))]
        reasons = said(self.reasons(game, position))
        if self.reason:
            # An estimate teaches little, so a card's move keeps its purpose beside one.
            has_purpose = self.reason == WORSE_CHANCE and self.step[-1] != game.draw
            reasons = reasons * has_purpose + [self._passing(game, position)]
        is_look = [reason.key for reason in reasons] == ["reason.look"]
        phrases += [Phrase("hint.look_first")] if is_look and _table_can_wait(game, position) else reasons
        if self.chance is not None:
            phrases.append(_chance_phrase(self.chance) if game.states_chance else in_words(self.chance))
        return phrases + [Phrase("hint.peeks")] * self.peeks


def _table_can_wait(game: Game, position: Position) -> bool:
    """Whether a hint to draw passes over a move that will still be there, with a stock that comes round again."""
    form, waiting = game.form(), set(position.legal()) & set(position.after(game.draw).legal())
    return bool(form and form.has_endless_stock and waiting - {game.draw})


def _chance_phrase(chance: float) -> Phrase:
    points = round(100 * chance)
    key = "hint.chance_under" if points < 1 else "hint.chance_over" if points > 99 else "hint.chance"
    return Phrase(key, share=percent(chance))


def along(game: Game, position: Position, line: list[str]) -> Tip:
    """The first step of a winning line."""
    step = game.step(position, line)
    return Tip(SURE, step, line[len(step) :], WINNABLE)


def guess(session: Session, cause: str) -> Tip:
    return Tip("guess_" + cause, guessed_step(session))
