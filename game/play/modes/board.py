"""The solver's table: what the editor and the analysis of a board share, and the ways into them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.reading import read
from ...cards.errors import InputError
from ...cards.typed import items
from ...families.session import Session
from ...records.store import DAMAGE
from ...words import Phrase
from ..events import NEW_POSITION
from ..links.pasted import bare, read_deal
from ..study.desk import Desk, record_name
from ..study.draft import Draft, form_of
from ..study.seen import Seen
from ..table import mode_module
from .context import OverGame

if TYPE_CHECKING:
    from ...records.store import Record
    from ..events import Event
    from ..links.fragment import Link
    from .context import Context


def _desk(context: Context) -> Desk:
    mode = context.table.mode
    return mode.desk if isinstance(mode, BoardMode) else Desk(context.library.records)


def show_editor(context: Context, desk: Desk) -> BoardMode:
    mode: BoardMode = mode_module("editor").Editor(context, desk)
    context.table.enter(mode)
    return mode


def show_analysis(context: Context, desk: Desk, line: list[str]) -> BoardMode:
    """Over the editor, if that is open. `line` may win from there. Raises InputError for a board that cannot be."""
    mode: BoardMode = mode_module("analysis").Analysis(context, desk, line)
    lowest = context.table.modes[1:2]
    context.table.enter(mode, over=any(isinstance(each, BoardMode) and each.is_editor for each in lowest))
    return mode


def analyse(context: Context, draft: Draft, moves: list[str], line: list[str]) -> None:
    """A board that comes from the game or a link does not replace the player's own until it is edited."""
    desk = _desk(context)
    desk.borrow(draft, moves)
    show_analysis(context, desk, line)


def watch(context: Context, game: str) -> None:
    """The solution of the game in play."""
    dealer = context.dealer
    analyse(context, Draft.of(game, dealer.position), [], dealer.answers.about(dealer.moves)[1])


def open_own(context: Context, game: str) -> None:
    """The player's own board of this game, as it was left."""
    if not context.library.records.read(record_name(game), lambda record: _take(context, record)):
        desk = _desk(context)
        desk.begin(Draft.empty_deal(game), follows_shown=False)
        show_editor(context, desk)


def resume(context: Context, record: Record) -> None:
    """A tab's own record, unless another tab has gone on with that board since."""

    def if_later(stored: Record) -> bool:
        is_only_left = not stored["solving"] and all(stored[key] == record[key] for key in ("drafts", "step"))
        return stored["updated"] > record["updated"] and not is_only_left and _take(context, stored)

    if not (record["own"] and context.library.records.read(record_name(record["game"]), if_later)):
        _take(context, record)


def _take(context: Context, record: Record) -> bool:
    desk = _desk(context)
    desk.restore(record)
    _, moves, cursor = desk.history.moves()
    if record.get("over_editor") or not record["solving"]:
        show_editor(context, desk)
    if record["solving"]:
        desk.history.keep_moves(moves, cursor, True)
        show_analysis(context, desk, items(record["line"]))
    return True


def draft_in(game: str, text: str) -> Draft:
    """Of a board or a deal. It may have a card too many or too few, which the editor can mend."""
    form, text = form_of(game), bare(text)
    board = read(form, text) if text else None
    return Draft.read(game, board) if board else Draft.of(game, Session(game, read_deal(form.game, text)).position)


def open_link(context: Context, link: Link, game: str) -> None:
    if link.has("board"):
        draft, moves = draft_in(game, link.value("board")), link.wanted(form_of(game).game).moves
        analyse(context, draft, Session(game, draft.form.start(draft.board), moves).moves, [])
    elif any(link.has(key) for key in ("deal", "deck", "day")):
        session = context.library.linked(link, game).session
        analyse(context, Draft.of(game, session.positions[0]), session.moves, [])
    else:
        link.check_keys()
        mode_module("opening").open_choice(context, game)


def why_unread(cause: str, games: list[str]) -> Phrase:
    """A picture that was tried as one game only may well show the table of another."""
    if cause == "no_table" and len(games) == 1:
        return Phrase("study.picture.other_game", game=Phrase("game." + games[0]))
    return Phrase("study.picture." + cause)


def tell_unread(context: Context, cause: Phrase) -> None:
    """The board on show stays. From the opening choice, the player's own comes up."""
    mode = context.table.mode
    if isinstance(mode, BoardMode) and mode.is_opening:
        open_own(context, mode.game.id)
    mode = context.table.mode
    if isinstance(mode, BoardMode):
        (mode if mode.is_editor else show_editor(context, mode.desk)).note(cause)


def take_reading(context: Context, reading: Record) -> Seen | None:
    """Opens the editor on what `screenshots/reader.py` saw, unless that is too far from a board to be laid out."""
    mode = context.table.mode
    try:
        draft = draft_in(reading["game"], reading["board"])
    except InputError:
        tell_unread(context, Phrase("study.picture.overfull"))
        return None
    seen = Seen(draft, reading["cards"], reading["unplaced"])
    for place in seen.doubts(draft)[:1]:
        draft.select(place)
    if isinstance(mode, BoardMode):
        mode.start(draft, seen=seen)
    return seen


class BoardMode(OverGame):
    title = "study.title"
    tools = ("undo", "redo", "menu")
    menu = "board"
    is_editor = is_opening = False
    # Whether the player has said which game the next picture shows.
    is_named = False
    # Whether a card that is typed has somewhere to go, and the card or pile that it would go to.
    takes_cards = True
    chosen = ""

    def __init__(self, context: Context, desk: Desk) -> None:
        super().__init__(context)
        self.desk = desk

    def put(self, card: str) -> None:
        """A face, a rank or UNKNOWN, as it is typed."""
        raise NotImplementedError

    def doubtful(self) -> list[str]:
        """The cards on the table that were read with doubt, and that the player has not checked."""
        faces = [self.desk.draft.board[pile][index].upper() for pile, index in self.desk.doubts()]
        # With more than one pack, a card's face does not say which it is.
        return faces if len(set(self.game.pack)) == len(self.game.pack) else []

    def _winning_line(self) -> list[str]:
        return []

    def record(self) -> Record | None:
        """That of the analysis stands for an editor under it too."""
        boards = [mode for mode in self._context.table.modes if isinstance(mode, BoardMode)]
        if boards[-1:] != [self]:
            return None
        record = self.desk.record(not self.is_editor, self._winning_line(), int(self._context.library.world.now()))
        return dict(record, mode="board", over_editor=len(boards) > 1)

    def tell(self, event: Event) -> None:  # type: ignore[override]
        if event.kind in NEW_POSITION and (record := self.record()):
            self.desk.save(record)
            self.desk.mark_if_shown(self._context.dealer)
        super().tell(event)

    def start(self, draft: Draft, moves: list[str] | None = None, seen: Seen | None = None) -> BoardMode:
        """Another board. With `moves`, it is analysed at once if it can be."""
        self.desk.begin(draft, draft.game == self.desk.draft.game and not self.is_opening, seen)
        mode = show_editor(self._context, self.desk)
        if moves is None:
            return mode
        self.desk.history.keep_moves(moves, len(moves), True)
        return mode.solve()

    def solve(self) -> BoardMode:
        try:
            return show_analysis(self._context, self.desk, self._winning_line())
        except InputError as error:
            # Whoever tapped the cards in has never seen them written as a line of text.
            is_doubled = error.key in ("board_repeated", "board_mistaken")
            draft = self.desk.draft
            # A few missing cards are better named.
            lacks_many = error.key.startswith("board_missing") and draft.summary().key == "study.short"
            if lacks_many or error.key == "board_short":
                self.say([draft.how_to_complete()])
            else:
                self.say([draft.summary() if is_doubled else error.phrase()])
            return self

    def note(self, remark: Phrase | None) -> None:
        self.say([remark] if remark else [], self.highlight)

    def _in_game(self, game: str) -> tuple[Draft | None, list[str] | None, Phrase | None]:
        """The board and its moves under other rules, and what to say of any loss."""
        return self.desk.draft.in_game(game), None, None

    def change_game(self, game: str) -> None:
        """The board comes along if it can, and is kept under its own game too."""
        old, table = self.desk.draft, self._context.table
        if self.is_covered:
            # The player went elsewhere while the other game was being fetched.
            return
        if old.is_blank:
            open_own(self._context, game)
        elif game != old.game:
            self.desk.make_own()
            self.desk.save(self.record() or {})
            draft, moves, note = self._in_game(game)
            # With a note, the board is no longer the one that was read.
            seen = None if note else self.desk.seen
            self.start(draft, moves, seen) if draft else open_own(self._context, game)
            if isinstance(table.mode, BoardMode):
                table.mode.note(note if draft else Phrase("study.left_behind", game=Phrase("kind." + self.game.kind)))

    def _step_by(self, steps: int) -> None:
        """Through the drafts. One that was left with moves on the table comes back so."""
        try:
            if self.desk.history.can_go(steps):
                self.desk.step_by(steps)
                if self.desk.history.was_on_table:
                    show_analysis(self._context, self.desk, [])
                else:
                    show_editor(self._context, self.desk)
        except DAMAGE:
            return
