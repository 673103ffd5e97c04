"""Deals as people paste them: numbers, decks, boards and lists. Each family reads its own boards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import InputError, NotationError
from ...cards.faces import RANK
from ...cards.typed import as_laid_out, is_number, items, read_cards, read_number, respelled
from ...families import GAME_IDS, load
from ...families.session import board_in
from ...words import Phrase
from ..offer import EVERYTHING, UNFETCHED

if TYPE_CHECKING:
    from ...families.game import Game
    from ...families.session import Deal
    from ..offer import Offer


def read_deal(game: Game, text: str, offer: Offer = EVERYTHING) -> Deal:
    deals = read_deals(game, text, among_lists=False, offer=offer)
    if len(deals) > 1:
        raise NotationError("several_deals", count=len(deals))
    return deals[0]


def read_deals(game: Game, text: str, among_lists: bool = True, offer: Offer = EVERYTHING) -> list[Deal]:
    """One deal or a list of them, each a number, a deck or a board in another program's format."""
    text = bare(text)
    try:
        return [_read_one(game, text, among_lists, offer)]
    except InputError as error:
        faults, text = [], text.strip()
        is_table = error.key.startswith("board_") and not is_number("".join(items(text)).replace("#", ""))
        for pieces in [] if error.key == "number_or_list" else _ways_to_part(text):
            if len(pieces) > 1 and _is_deal(game, pieces[0], offer):
                try:
                    return [_read_listed(game, piece, place, offer) for place, piece in enumerate(pieces)]
                except InputError as fault:
                    # Numbers that are parted another way are other numbers.
                    if isinstance(_read_listed(game, pieces[0], 0, offer), int):
                        # A table by ranks may start with what looks like one.
                        raise error if is_table else fault from None
                    faults.append(fault)
        raise faults[0] if faults else error from None


def bare(text: str) -> str:
    """Without a title, comments, or the code fence that chats and forums put round it. Spaces may be a table's gaps."""
    text = as_laid_out(text).replace("```json", "```").replace("```\n", "").replace("`", "")
    text = _without_title(_without_comments(text))
    return text if text.strip() else ""


def _without_title(text: str) -> str:
    from ...boards.titles import is_title

    lines = text.split("\n")
    start = 0
    for number, line in enumerate(lines):
        if line.strip() and not is_title(line, GAME_IDS):
            break
        # A blank line below the title may be an empty column.
        start = number + 1 if line.strip() else start
    title, rest = "".join(lines[:start]), "\n".join(lines[start:])
    # Above deal numbers, `Deal 5` may be one of them.
    is_in_doubt = any(is_number(char) for char in title) and all(len(item) <= 10 for item in items(rest))
    return text if not rest.strip() or (is_in_doubt and is_number("".join(items(rest)).replace("#", ""))) else rest


def _without_comments(text: str) -> str:
    """A line that starts with `#` is a comment, unless it is a deal number among deal numbers."""
    lines = text.split("\n")
    kept = [line for line in lines if not line.strip().startswith("#")]
    if all(len(item) <= 10 and is_number(item) for item in items(" ".join(kept))):
        kept = [line for line in lines if line in kept or is_number("".join(items(line.replace("#", " "))))]
    return "\n".join(kept) if "".join(kept).strip() or "\n" in text.strip() else text


def _ways_to_part(text: str) -> list[list[str]]:
    """Into lines, into boards that each start as the first does, into paragraphs, or into items."""
    lines = [line.strip() for line in text.split("\n")]
    opening = text[:6].lower() if text[:1].isalpha() else text[:1]
    boards = "\n".join(["\f" + line if line.lower().startswith(opening) else line for line in lines]).split("\f")
    ways = [lines, boards, "\n".join(lines).split("\n\n")]
    # A full stop between digits is a decimal point or groups thousands; it does not part two deals.
    if "." not in text and all(is_number(item.lstrip("#")) for item in items(text)):
        ways.insert(0, items(text) if len(lines) == 1 else lines)
        ways.append(items(text))
    return [[piece for piece in pieces if piece.strip()] for pieces in ways]


def _is_deal(game: Game, text: str, offer: Offer) -> bool:
    try:
        _read_listed(game, text, 0, offer)
    except InputError:
        return False
    return True


def _read_listed(game: Game, text: str, place: int, offer: Offer) -> Deal:
    try:
        return _read_one(game, _without_title(text.strip()), True, offer)
    except InputError as cause:
        raise NotationError("in_list", place=place + 1, cause=cause) from None


def _read_one(game: Game, text: str, among_lists: bool, offer: Offer) -> Deal:
    typed, laid_out, text = items(text), text, text.strip()
    if not typed:
        raise NotationError("no_deal")
    is_word = len(typed) == 1 and respelled(typed[0]) not in RANK
    if is_word and len(text) <= 12:
        return read_number(text)
    try:
        if board := board_in(game, laid_out):
            return board
        if is_word or is_number("".join(typed).replace("#", "")):
            return read_number(text, among_lists)
        # Rules drawn above or below the cards say nothing.
        return read_cards([item for item in typed if item.strip("-=") and item[1:] != "-0"], game.pack)
    except InputError:
        _refuse_if_foreign(game, text, offer)
        raise


def _refuse_if_foreign(game: Game, text: str, offer: Offer) -> None:
    """A sound board of another game is named as that, if its rules are here to tell."""
    for kind in offer.kinds():
        for other in kind.games[-1:] if kind.name != game.kind and kind.family not in UNFETCHED else ():
            try:
                board = board_in(load(other), text)
            except InputError:
                continue
            # A game under way may fit several games' tables.
            if isinstance(board, tuple):
                raise NotationError("other_board", owner=Phrase("kind." + kind.name), game=Phrase("kind." + game.kind))
