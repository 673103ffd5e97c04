"""A card as it is tapped, or typed as a rank and then a suit; and the cards that are likely to come next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import UNKNOWN
from ...cards.faces import RANKS, SUITS
from ...cards.typed import respelled
from ...words import capitalised

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...boards.form import Form
    from ...words import Words
    from .draft import Draft

AFTER_ONE = {"0": "T", "1": "J", "2": "Q", "3": "K"}


def suit_letters(words: Words) -> dict[str, str]:
    """By suit, in the page's language."""
    return {suit: capitalised(words("study.letter." + suit)) for suit in SUITS}


def likely_cards(draft: Draft, left: list[str]) -> list[str]:
    """Those of `left`, the faces not yet placed, that would go on with a column's run or top a foundation."""
    form, board, (pile, index) = draft.form, draft.board, draft.place
    if draft.is_built_up(pile):
        return [] if draft.is_blank else _highest_tops(draft, left)
    # A deal's cards lie as they fell, and so does one on a face-down card.
    if pile not in form.columns or index <= board.hidden.get(pile, 0) or (draft.card and draft.is_deal):
        return []
    return [face for face in form.followers(board, board[pile][index - 1].upper()) if face in left]


def _highest_tops(draft: Draft, left: list[str]) -> list[str]:
    """An empty foundation can reach to just under its lowest card that lies elsewhere. The chosen one comes first."""
    form, tops = draft.form, []
    at = form.piles.index(draft.place[0])
    for pile in form.piles[at:] + form.piles[:at]:
        if draft.is_built_up(pile) and not draft.board[pile]:
            faces = form.foundation_order(draft.board, pile)
            height = [face in left for face in faces + [""]].index(False)
            tops += [face for face in faces[:height][-1:] if face not in tops]
    return tops


class Entry:
    """A suit never waits for a rank, so one too many cannot pass on to the next card: it goes to `refuse`."""

    def __init__(self, put: Callable[[str], None], refuse: Callable[[], None]) -> None:
        self._put = put
        self._refuse = refuse
        # A typed 1 is an ace, unless another digit goes on with it.
        self._rank = ""

    @property
    def rank(self) -> str:
        """The one that is waiting, or ""."""
        return self._rank.replace("1", "A")

    def forget(self) -> None:
        self._rank = ""

    def _give(self, card: str) -> None:
        self._rank = ""
        self._put(card)

    def press(self, form: Form, key: str) -> None:
        """A face, a rank, a suit or UNKNOWN."""
        if len(key) > 1:
            self._give(key)
        elif key not in SUITS and form.needs_suits:
            self._rank = key
        elif key not in SUITS:
            self._give(key + form.suits[0] * (len(form.suits) == 1))
        elif not form.needs_suits:
            # It only ends a 1: any other rank has been entered already.
            if self._rank:
                self.press(form, self.rank)
        elif not self._rank:
            self._refuse()
        elif key in form.suits:
            self._give(self.rank + key)

    def type(self, form: Form, typed: str, letters: dict[str, str]) -> bool:
        """Returns whether the key is part of a card. An English suit letter will do where it is not taken."""
        key = respelled(typed)
        own = [suit for suit, letter in letters.items() if letter == capitalised(typed)]
        is_rank = key in list(RANKS + "01")
        # Spanish has T for clubs, so there it is a ten only where a suit cannot be meant.
        if own and not (is_rank and form.needs_suits and not self._rank):
            self.press(form, own[0])
        elif key in list(SUITS):
            self.press(form, key)
        elif key in ("?", "X"):
            self.press(form, UNKNOWN)
        elif is_rank:
            self._type_rank(form, key)
        else:
            return False
        return True

    def _type_rank(self, form: Form, key: str) -> None:
        """Where no suit follows to end a card, only a 0 goes on with a 1."""
        if self._rank == "1" and key in ("0123" if form.needs_suits else "0"):
            key = AFTER_ONE[key]
        elif self._rank == "1" and not form.needs_suits:
            self.press(form, "A")
        if key == "1":
            self._rank = key
        else:
            self.press(form, "T" if key == "0" else key)
