"""Why a table of overlapping cards cannot be cleared: a stranded card, or rivals.

A card is stranded if some line frees it and none clears it. Cards are rivals if no line clears them all, but without
any one of them some line clears the rest. A table that cannot be cleared has one or the other.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.faces import FACES, RANK, RANKS
from ..words import Phrase
from .cause import Cause

if TYPE_CHECKING:
    from collections.abc import Generator

    from ..cards.shapes import Shape

STRANDED, RIVALS = "stranded", "rivals"
# What became of a needed card, in the order of the notes. Each ends a text `why.note.*`.
FATES = (
    "spent",
    "missed",
    "left",
    "early",
    "early_draw",
    "used",
    "passes",
    "over",
    "under",
    "unreached",
    "apart",
    "gone",
)


class Loss:
    """A losing move, and what is left after it. A family fills in the methods that are empty here.

    `remaining` has a bit for each place of `table` that still holds its card of `dealt`, and `outside` are the
    other cards that may yet be used. `spent` are those that the move played, which is none if it was a draw.
    """

    def __init__(
        self, table: Shape, dealt: tuple[str, ...], remaining: int, outside: tuple[str, ...], spent: tuple[str, ...]
    ) -> None:
        self.table, self.outside, self.spent = table, outside, spent
        self.places = {dealt[place]: place for place in range(table.size) if remaining >> place & 1}
        # For each card, the places that must be cleared before it is free.
        self.blockers: dict[str, int] = {}
        for card, place in self.places.items():
            found = table.covers[place]
            for lower in range(place, table.size):
                if found >> lower & 1:
                    found |= table.covers[lower]
            self.blockers[card] = found & remaining

    def can_clear(self, places: int) -> Generator[int, None, bool]:
        """Whether one line clears all these places. The answer is exact."""
        raise NotImplementedError

    def wanted(self, card: str) -> list[int]:
        """The ranks that the card needs one of."""
        raise NotImplementedError

    def serves(self, other: str, card: str) -> bool:
        """False only if no line clears `card` by means of `other`, which is left and has a rank that it wants."""
        raise NotImplementedError

    def missed(self, card: str) -> tuple[str, ...]:
        """What the card could have been cleared with, instead of the move."""
        raise NotImplementedError

    def fate(self, other: str, cards: list[str]) -> str:
        """Why `other` serves none of `cards`, although it is left and is not under them."""
        raise NotImplementedError

    def passed_up(self) -> Generator[int, None, tuple[str, ...]]:
        """If the move was a draw, the cards of a move that would have won."""
        raise NotImplementedError

    def blame(self, card: str) -> Generator[int, None, Phrase]:
        """What the move did to a stranded card that could not have been cleared in its stead."""
        raise NotImplementedError

    def is_plainly_lost(self, card: str) -> bool:
        """Whether a person would see it at once, if this card were stranded."""
        return bool(self.missed(card) or self.among(self.spent, [card]))

    def among(self, others: tuple[str, ...], cards: list[str]) -> tuple[str, ...]:
        """Those of `others` that have a rank which one of `cards` wants."""
        ranks = [rank for card in cards for rank in self.wanted(card)]
        return tuple([other for other in others if RANK[other] in ranks])

    def covers(self, card: str, other: str) -> bool:
        """At any remove."""
        return card in self.places and bool(self.blockers.get(other, 0) >> self.places[card] & 1)

    def alike_over(self, card: str) -> list[str]:
        """The cards of its own rank that must go before it."""
        return [other for other in FACES if RANK[other] == RANK[card] and self.covers(other, card)]

    def usable(self, cards: list[str]) -> tuple[str, ...]:
        left = tuple([other for other in FACES if other in self.places or other in self.outside])
        found = [other for card in cards for other in self.among(left, [card]) if self.serves(other, card)]
        return tuple([other for other in left if other in found])


def listed(cards: tuple[str, ...] | list[str]) -> Phrase:
    if len(cards) == 1:
        return Phrase("why.card", card=tuple(cards))
    return Phrase("why.cards", cards=tuple(cards[:-1]), card=tuple(cards[-1:]))


def _any_of(ranks: list[int]) -> Phrase:
    """As in "a 3 or a 5"."""
    names = [RANKS[rank - 1] for rank in ranks]
    each = [
        Phrase("why.a." + name) if name in "A8JQK" else Phrase("why.a.number", rank=rank)
        for name, rank in zip(names, ranks)
    ]
    return Phrase("why.either", first=each[0], second=each[1]) if each[1:] else each[0]


def _rivals_among(loss: Loss, cards: list[str]) -> Generator[int, None, list[str]]:
    """Empty if all can be cleared. Each is the first card that is one too many, so early ones are preferred."""
    rivals: list[str] = []
    places = 0
    if (yield from loss.can_clear(sum([1 << loss.places[card] for card in cards]))):
        return rivals
    while (yield from loss.can_clear(places)):
        tried = places
        for card in cards:
            tried |= 1 << loss.places[card]
            if not (yield from loss.can_clear(tried)):
                rivals.insert(0, card)
                places |= 1 << loss.places[card]
                break
    return rivals


def _rivals(loss: Loss, cards: list[str]) -> Generator[int, None, list[str]]:
    """Best are those that a count explains, and then the fewest. No card is stranded."""
    found = []
    # A card that needs no other goes as soon as it is free, so it is no rival.
    cards = [card for card in cards if loss.wanted(card)]
    for rank in sorted({RANK[card] for card in cards}):
        for group in ([c for c in cards if RANK[c] == rank], [c for c in cards if rank in loss.wanted(c)]):
            rivals = (yield from _rivals_among(loss, group)) if group[1:] else []
            if rivals[1:]:
                found.append(rivals)
    if not any(len(loss.usable(rivals)) < len(rivals) for rivals in found):
        found.append((yield from _rivals_among(loss, cards)))
    return min(found, key=lambda rivals: (len(loss.usable(rivals)) >= len(rivals), len(rivals)))


def _accounts(loss: Loss, cards: list[str], usable: tuple[str, ...]) -> tuple[list[str], list[Phrase]]:
    """Every card that `cards` want, and notes on what became of them. They have one rank."""
    missed = [other for card in cards for other in loss.missed(card)]

    def fate(other: str) -> str:
        if other in usable:
            return "left"
        if other in loss.spent:
            return "spent"
        if other in missed:
            return "missed"
        if other not in loss.places and other not in loss.outside:
            return "gone"
        return "under" if all(loss.covers(card, other) for card in cards) else loss.fate(other, cards)

    needed = loss.among(FACES, cards)
    fates = [fate(other) for other in needed]
    groups = [(name, tuple([other for other, its in zip(needed, fates) if its == name])) for name in FATES]
    return list(needed), [Phrase("why.note." + name, cards=some, count=len(cards)) for name, some in groups if some]


def _count(loss: Loss, cards: list[str]) -> Phrase | None:
    """Each card uses one up, so there may be too few."""
    usable = loss.usable(cards)
    if not 0 < len(usable) < len(cards):
        return None
    if len({RANK[card] for card in cards}) > 1:
        return Phrase("why.compete", cards=listed(cards), others=listed(usable))
    return Phrase("why.count", cards=listed(cards), wanted=_any_of(loss.wanted(cards[0])), count=len(usable))


def _stranded(loss: Loss, card: str) -> Generator[int, None, Cause]:
    spent, missed = loss.among(loss.spent, [card]), loss.missed(card)
    count = _count(loss, loss.alike_over(card) + [card])
    needs = Phrase("why.needs", card=(card,), wanted=_any_of(loss.wanted(card)))
    if spent and count:
        phrases = [count, Phrase("why.none_left", card=(card,), other=spent)]
    elif missed and not spent:
        phrases = [needs, Phrase("why.last_chance", others=listed(missed))]
    else:
        phrases = [needs, (yield from loss.blame(card))]
    needed, notes = _accounts(loss, [card], ())
    return Cause(STRANDED, [card], phrases, needed, notes)


def _rivalry(loss: Loss, cards: list[str]) -> Generator[int, None, Cause]:
    usable = loss.usable(cards)
    spent = tuple([other for other in loss.among(loss.spent, cards) if other not in usable])
    missed = [card for card in cards if loss.missed(card)]
    first = _count(loss, cards) or Phrase("why.not_all" if cards[2:] else "why.not_both", cards=listed(cards))
    if spent:
        second = Phrase("why.spends", others=listed(spent))
    elif missed:
        second = Phrase("why.passes_up", card=(missed[0],), other=loss.missed(missed[0])[:1])
    elif loss.spent:
        second = Phrase("why.too_soon", others=listed(loss.spent))
    else:
        second = Phrase("why.drew", others=listed((yield from loss.passed_up())))
    if len({RANK[card] for card in cards}) == 1:
        needed, notes = _accounts(loss, cards, usable)
    else:
        passed = tuple([other for other in loss.missed(missed[0]) if other not in spent + usable] if missed else [])
        needed = [other for other in spent + passed + usable if other not in cards]
        notes = [
            Phrase("why.note." + name, cards=some) for name, some in (("spent", spent), ("missed", passed)) if some
        ]
        for card in cards:
            if its := loss.usable([card]):
                notes.append(Phrase("why.note.left_for", card=(card,), cards=its))
    return Cause(RIVALS, cards, [first, second], needed, notes)


def cause_of(loss: Loss) -> Generator[int, None, Cause]:
    cards = sorted(loss.places, key=lambda card: (bin(loss.blockers[card]).count("1"), loss.places[card]))
    plain = [card for card in cards if loss.is_plainly_lost(card)]
    for card in plain + [card for card in cards if card not in plain]:
        can_be_freed = yield from loss.can_clear(loss.blockers[card])
        if can_be_freed and not (yield from loss.can_clear(1 << loss.places[card])):
            return (yield from _stranded(loss, card))
    return (yield from _rivalry(loss, (yield from _rivals(loss, cards))))
