"""The dialogs of the solver's table: the ways to start a board and to pass it on, and the solution as a list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.writing import written
from ...cards.errors import InputError
from ...play.links.fragment import Link, in_a_link, link_in
from ...play.modes.board import draft_in, open_link
from ...play.study.draft import Draft
from ..browser import find
from ..dialogs.parts import STATUS, code_box, game_choice, paragraph, with_primary
from ..markup import button, tag, text
from ..platform.sharing import copy, page_address

if TYPE_CHECKING:
    from typing import Any

    from ..dialogs.frame import Frame

CAMERA = "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.1"


def _mode(frame: Frame) -> Any:
    """A line that is being played out waits behind a dialog."""
    mode: Any = frame.page.table.mode
    if mode.to_play:
        mode.play()
    return mode


def _paste(frame: Frame, typed: str) -> None:
    """Raises InputError for a text that is no board, deal or link."""
    link, mode = link_in(typed, frame.page.library.offer), _mode(frame)
    if not link:
        draft = draft_in(mode.game.id, typed)
        mode.start(draft).note(draft.trouble())
    elif link.game in ("", mode.game.id) and not link.has("puzzle"):
        open_link(frame.context, link, mode.game.id)
    else:
        frame.page.navigation.open(Link(link.fragment + "&solver=1", frame.page.library.offer))


def pasted(frame: Frame, typed: str) -> None:
    try:
        _paste(frame, typed)
    except InputError as error:
        _mode(frame).note(error.phrase())


def _copy(frame: Frame, text: str) -> None:
    def by_hand() -> None:
        box = find("#study-text")
        box.hidden, box.value = False, text
        box.select()
        frame.say(frame.words("share.by_hand"))

    copy(text, lambda: frame.say(frame.words("share.copied")), by_hand)


def show_board(frame: Frame) -> None:
    mode, dealer = _mode(frame), frame.dealer
    words, draft, library = frame.words, mode.desk.draft, dealer.library
    board = written(draft.form, draft.board.changed(lambda card: card[0] if card[1].islower() else card))

    def submit(_: str) -> None:
        try:
            _paste(frame, find("#study-text").value)
        except InputError as error:
            find("#study-text").setAttribute("aria-invalid", "true")
            frame.object_to(error.phrase())
        else:
            frame.close()

    def copy_link(_: str) -> None:
        if trouble := draft.trouble():
            frame.object_to(trouble)
        else:
            link = mode.link() + ("&board=" + in_a_link(board)) * mode.is_editor
            _copy(frame, page_address(library.offer, draft.game) + "#" + link)

    starts = {
        "empty_deal": lambda: Draft.empty_deal(draft.game),
        "bare_table": lambda: Draft.bare_table(draft.game),
        "from_table": lambda: Draft.of(dealer.game.id, dealer.position),
    }
    names = ["empty_deal"] + ["bare_table"] * bool(draft.form.columns) + ["from_table"] * bool(dealer.game.form())
    copies = button("copy_board", words("study.copy_board")) + button("copy_link", words("do.share"))
    frame.closing(
        of_game=lambda game: frame.page.actions.do("study_game", game),
        start=lambda name: mode.start(starts[name]()),
    )
    ways = [button("picture", words("study.picture"), picture=CAMERA)]
    ways += [button("start", words("study." + name), name) for name in names]
    frame.actions.update(read=submit, copy_board=lambda _: _copy(frame, board), copy_link=copy_link)
    frame.fill(
        words("study.title"),
        game_choice(words, library.games_to_list(draft.game), draft.game)
        + tag("div", ways, "starts")
        + text("label", words("study.paste"), for_="study-text")
        + code_box(id="study-text", rows=4, placeholder=board)
        + STATUS
        + with_primary(copies, "read", words("study.read"), "buttons")
        + paragraph(words("study.typing"), "note"),
    )
