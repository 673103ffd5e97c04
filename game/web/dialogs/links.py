"""A link to the position on show, and choosing a deal by number, deck, link or another program's format."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import InputError
from ...cards.typed import cleaned
from ...families import load
from ...play.links.fragment import DAILY, Link, day_fragment, fragment_for, in_a_link, link_in
from ...play.links.pasted import read_deal
from ...play.links.reading import MOST_MOVES
from ..browser import find
from ..markup import text
from ..platform.sharing import copy, page_address
from .parts import STATUS, code_box, game_choice, paragraph, with_primary

if TYPE_CHECKING:
    from .frame import Frame


def show_share(frame: Frame) -> None:
    words, dealer, moves = frame.words, frame.dealer, frame.page.table.mode.moves
    if len(moves) > MOST_MOVES:
        frame.fill(words("do.share"), paragraph(words("error.too_many_moves", count=len(moves), most=MOST_MOVES)))
        return
    link = page_address(dealer.library.offer, dealer.game.id) + "#" + fragment_for(dealer.session, moves)
    link += "" if moves else day_fragment(dealer.attempt.saved.daily)
    field = text("textarea", link, id="link", rows=4, readonly=True, autofocus=True)
    frame.fill(words("do.share"), text("label", words("share.label"), for_="link") + field + STATUS)
    find("#link").select()
    frame.say(words("share.by_hand"))
    copy(link, lambda: frame.say(words("share.copied")), lambda: None)


def show_choose(frame: Frame) -> None:
    words, library, navigation = frame.words, frame.page.library, frame.page.navigation

    def deal(game: str, link: Link | None, typed: str) -> None:
        try:
            if link and link.mode:
                navigation.open(link)
                frame.close()
                return
            if link or cleaned(typed).lower() == DAILY:
                attempt = library.linked(link or Link("deal=" + DAILY), game)
            else:
                start = read_deal(load(game), typed, library.offer)
                if isinstance(start, str) and "??" in start:
                    deal(game, Link("game=" + game + "&board=" + in_a_link(start), library.offer), "")
                    return
                attempt = library.dealt(game, start, [])
        except InputError as error:
            find("#typed-deal").setAttribute("aria-invalid", "true")
            frame.object_to(error.phrase())
        else:
            frame.dealer.begin(attempt)

    def submit(_: str) -> None:
        typed = find("#typed-deal").value
        link = link_in(typed, library.offer)
        game = link.game if link and link.game else find("[name=of_game]").value
        navigation.with_game(game, lambda: deal(game, link, typed) if frame.name == "choose" else None)

    frame.actions["submit"] = submit
    html = game_choice(words, library.games_to_list(frame.dealer.game.id), frame.dealer.game.id)
    html += text("label", words("choose.label"), for_="typed-deal")
    html += code_box(id="typed-deal", rows=2, autofocus=True, enterkeyhint="go")
    ending = with_primary(paragraph(words("choose.formats"), "note"), "submit", words("do.deal"))
    frame.fill(words("do.choose"), html + STATUS + ending)
