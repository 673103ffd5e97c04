"""Puts a proved limit in words: what the move did, which anyone can see, and then what can never happen."""

from __future__ import annotations

from .....search.cause import Cause
from .....words import Phrase
from ....stock import DRAW
from ...moves import CELL, FOUNDATION, target_of
from ...parameters import ANY, CARD_BY_CARD
from ...rules import Building
from .limits import Limits

OUT_OF_REACH, NEVER_PLAYED, NEVER_MOVES, NEVER_RISES = "out_of_reach", "never_played", "never_moves", "never_rises"
# All families' texts share one set of keys.
GROUP = "why.built."


def _say(key: str, **cards: str) -> Phrase:
    return Phrase(GROUP + key, **{name: (card,) for name, card in cards.items()})


def _column_of(position: Building, card: str) -> tuple[tuple[str, ...], int]:
    """With the number of its face-down cards. It is empty if the card lies elsewhere."""
    return next((each for each in zip(position.columns, position.hidden) if card in each[0]), ((), 0))


def _deed(before: Building, move: str, card: str, shifts: bool) -> list[Phrase]:
    """Of the things that the move did, the one that has most to do with `card`. `shifts` blames the stock's order."""
    rules, parents = before.rules, before.ranking.parents[card]
    if move == DRAW:
        if not rules.draw:
            return [_say("did.deal")]
        return [_say("did.pass", card=before.waste[-1])] if before.turned else []
    moved, target = before.lifted(move)[1][0], target_of(move)
    column = before.columns[target] if target >= 0 else ()
    if column and column[-1] in parents and moved != card:
        return [_say("did.take_place", card=moved, other=column[-1])]
    takes_space = target >= 0 and not column
    is_direct = (takes_space and before.fills_space(card)) or (target == FOUNDATION and moved in parents)
    if shifts and not is_direct:
        return [_say("did.shift", card=moved)]
    if target == FOUNDATION:
        return [_say("did.send_up", card=moved)]
    if target == CELL:
        left = before.cells.count("") - 1
        return [Phrase(GROUP + "did.cell", card=(moved,), count=left) if left else _say("did.last_cell", card=moved)]
    if takes_space:
        is_last = () not in before.after(move).columns
        return [_say("did.last_space" if is_last else "did.space", card=moved)]
    return [_say("did.cover", card=moved, other=column[-1])]


def _places(position: Building, card: str) -> Phrase:
    """Where it could be put, apart from its foundation."""
    rules = position.rules
    faces = sorted({parent[:2] for parent in position.ranking.parents[card]})
    named = rules.packs == 1 and len(faces) <= 2
    places = [_say("to.card", card=face) for face in faces] if named else [_say("to.higher")] * bool(faces)
    if rules.cells and card not in position.cells:
        places.append(_say("to.room" if position.fills_space(card) else "to.cell"))
    elif position.fills_space(card) and not (position.reserve and rules.space == ANY):
        places.append(_say("to.space"))
    if len(places) < 2:
        return places[0] if places else _say("to.foundation")
    return Phrase(GROUP + "to.of_" + str(len(places)), **dict(zip(("first", "second", "third"), places)))


def _needs_room(position: Building, card: str, limits: Limits) -> bool:
    """Whether it heads a run that cannot be taken apart, in a game that moves runs card by card."""
    column = _column_of(position, card)[0]
    above = column[column.index(card) + 1 :] if column else ()
    return position.rules.group == CARD_BY_CARD and not limits.unmoved.isdisjoint(above)


def trapped_by(position: Building, card: str) -> str:
    """The lowest card that is face up beneath it, unless it is just part of a run."""
    column, hidden = _column_of(position, card)
    depth = column.index(card) if column else 0
    if depth <= hidden or column[depth - 1] in position.ranking.bearers[card]:
        return ""
    return min(column[hidden:depth], key=position.ranking.height.__getitem__)


def _whereabouts(position: Building, card: str, stuck: str, limits: Limits) -> Phrase:
    """Of a card that `stuck` could lie on."""
    column, hidden = _column_of(position, card)
    if column:
        above = column[column.index(card) + 1 :]
        blocking = [each for each in above if each in limits.unmoved]
        if blocking:
            return _say("note.trapped", card=card, other=stuck if stuck in above else blocking[-1])
        if column.index(card) < hidden:
            return _say("note.face_down", card=card)
        if above:
            return _say("note.under", card=card, other=above[0])
        return _say("note.no_room" if _needs_room(position, stuck, limits) else "note.not_in_time", card=card)
    if card in position.talon:
        key = "unreached" if card in limits.unreached else "unplayed" if card in limits.unmoved else "in_stock"
    else:
        key = "in_cell" if card in position.cells else "in_reserve" if card in position.reserve else "up"
    return _say("note." + key, card=card)


def _out_of_reach(before: Building, move: str, card: str, shifts: bool) -> Cause:
    after = before.after(move)
    # Had that one been played, this one would have been on top.
    cover = after.talon[after.talon.index(card) + 1]
    deed = [_say("did.shift", card=before.waste[-1])] if shifts else _deed(before, move, card, shifts)
    said = [*deed, _say(OUT_OF_REACH, card=card)]
    return Cause(OUT_OF_REACH, [card], said, [cover], [_say("note.lies_on", card=cover, other=card)])


def told(before: Building, move: str, card: str, limits: Limits, shifts: bool) -> Cause:
    """`card` never moves."""
    if card in limits.unreached:
        return _out_of_reach(before, move, card, shifts)
    after = before.after(move)
    needed = list(after.ranking.parents[card])
    if len(needed) > 4:
        needed = [parent for parent in needed if _column_of(after, parent)[0] and parent not in after.unseen()][:4]
    notes = [_whereabouts(after, parent, card, limits) for parent in needed]
    reason = NEVER_PLAYED if card in after.talon else NEVER_MOVES
    trapped, key = trapped_by(after, card), "run" if _needs_room(after, card, limits) else reason
    if trapped:
        key = "run_traps" if key == "run" else "traps"
    claim = Phrase(GROUP + key, card=(card,), places=_places(after, card), other=(trapped,) if trapped else ())
    return Cause(reason, [card], [*_deed(before, move, card, shifts), claim], needed, notes)


def never_rises(before: Building, move: str, card: str, shifts: bool) -> Cause:
    """`card` is the lowest that never goes up."""
    column = _column_of(before.after(move), card)[0]
    above = list(column[column.index(card) + 1 :]) if column else []
    return Cause(NEVER_RISES, [card], [*_deed(before, move, card, shifts), _say(NEVER_RISES, card=card)], above)
