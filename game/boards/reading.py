"""Boards from text. Every way of laying a table out is tried, and the one that play could have reached is taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.errors import NotationError, quote
from ..cards.faces import RANK, cards_of
from ..cards.typed import items
from . import solvitaire
from .board import GONE, UNKNOWN
from .lines import BASE, IGNORED, TURNOVERS, is_card, lines_of
from .piles import Piles
from .ways import Way, has_cards, may_be_deck, ways_of
from .writing import written

if TYPE_CHECKING:
    from .board import Board
    from .form import Form
    from .lines import Line

# Twice the largest pack: more is refused before any is looked at.
MOST_CARDS = 208
# Words and lines: several times what two packs take. Trying more as every game's board would hold the page up.
MOST_PIECES = 800


def read(form: Form, text: str) -> Board | None:
    """None if the text is no board. It may have too many cards or too few: `Form.start` checks those."""
    if len(items(text)) + sum([text.count(mark) for mark in "/;,|\n"]) > MOST_PIECES:
        return None
    if deck := form.other_format(text):
        return _dealt(form, list(deck))
    lines = solvitaire.lines_in(form, text) if text.lstrip()[:1] in ("{", "[") else lines_of(form, text)
    if not has_cards(form, lines):
        return None
    lines = [line for line in lines if line.pile != IGNORED]
    if may_be_deck(form, lines):
        return _deck(form, lines)
    if (count := sum([line.size for line in lines])) > MOST_CARDS:
        raise form.error("overfull", count=count, size=len(form.pack))
    _check_words(form, lines)
    headed, ways = [line for line in lines if line.pile], ways_of(form, [line for line in lines if not line.pile])
    if len(ways) == 1 and ways[0].is_ours:
        return Piles(form).board(headed + ways[0].lines)
    possible = _possible(form, headed, ways)
    reached = [(way, board) for way, board in possible if form.could_be_reached(board)]
    if reached:
        way, board = _only(form, reached)
    else:
        way = ways[0]
        if any(each is way for each, _ in possible) and (len(possible) > 1 or not way.is_ours):
            raise form.error("unreached")
    if not way.is_complete:
        raise form.error("which_columns")
    return board if reached else Piles(form).board(headed + way.lines)


def _check_words(form: Form, lines: list[Line]) -> None:
    """No word is passed over: each is a heading, a number that belongs to one, or a card."""
    number = 0
    for line in lines:
        number += not line.pile and bool(line.size or ":" in line.text or (line.cards and not form.order))
        if line.heading and not line.pile and not line.is_numbered(number):
            raise form.error("line", item=quote(line.text))
        if line.has_odd_bracket:
            raise form.error("bracket", line=quote(line.text))
        for card in [] if line.pile == TURNOVERS else line.cards:
            if not is_card(card) and card not in (UNKNOWN, GONE):
                raise NotationError("board_card", item=quote(card), line=quote(line.text))
            if len(card) == 1 and form.needs_suits and line.pile != BASE:
                raise NotationError("board_no_suit", item=card, line=quote(line.text))


def _possible(form: Form, headed: list[Line], ways: list[Way]) -> list[tuple[Way, Board]]:
    """The ways that give a board with every card once, and nothing that the game forbids."""
    found = []
    for way in ways:
        try:
            board = Piles(form).board(headed + way.lines)
            board.hidden = form.filled(board).hidden
        except NotationError:
            continue
        found.append((way, board))
    return found


def _only(form: Form, fitting: list[tuple[Way, Board]]) -> tuple[Way, Board]:
    way, board = fitting[0]
    for other, its_board in fitting[1:]:
        if written(form, its_board) != written(form, board):
            if other.name == way.name:
                raise form.error("which_empty")
            raise form.error("two_ways", one=way.phrase(), other=other.phrase())
    return way, board


def _deck(form: Form, lines: list[Line]) -> Board | None:
    """A deck with its suits is left to the reader of decks, unless its lines are also another table's."""
    cards = [card for line in lines for card in line.cards if card != GONE]
    if len(cards) != len(form.pack) or not all(map(is_card, cards)):
        return None
    has_faces = any(card in RANK for card in cards)
    if form.needs_suits and not all(card in RANK for card in cards):
        return None
    board, ways = _dealt(form, cards), ways_of(form, lines)
    tables = [(way, each) for way, each in _possible(form, [], ways) if way.is_complete and form.could_be_reached(each)]
    _only(form, [(Way("deck", []), board)] + tables)
    return None if has_faces else board


def _dealt(form: Form, deck: list[str]) -> Board:
    """The deal of a deck, whose cards may lack their suits."""
    card_for = dict(zip(cards_of(form.pack), deck))
    board = form.dealt.changed(lambda card: card_for[card])
    form.give_suits(board)
    return board
