"""A link to the position on show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.links.fragment import day_fragment, fragment_for
from ...play.links.reading import MOST_MOVES
from ..browser import escape, find
from ..platform.sharing import copy, page_address
from .parts import STATUS, paragraph

if TYPE_CHECKING:
    from ...play.dealer import Dealer
    from .frame import Frame


def show(frame: Frame, dealer: Dealer) -> None:
    words, moves = frame.words, dealer.moves
    if len(moves) > MOST_MOVES:
        frame.fill(words("do.share"), paragraph(words("error.too_many_moves", count=len(moves), most=MOST_MOVES)))
        return
    link = page_address(dealer.library.offer, dealer.game.id) + "#" + fragment_for(dealer.session, moves)
    link += "" if moves else day_fragment(dealer.attempt.saved.daily)
    frame.fill(
        words("do.share"),
        f'<label for="link">{escape(words("share.label"))}</label>'
        + f'<textarea id="link" rows="4" readonly autofocus>{escape(link)}</textarea>'
        + STATUS,
    )
    find("#link").select()
    frame.say(words("share.by_hand"))
    copy(link, lambda: frame.say(words("share.copied")), lambda: None)
