"""The solver's table. It stands in for the dealer while it is open, and changes nothing of the dealer's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import InputError
from ...cards.position import PLAYING, WINNABLE
from ...cards.typed import dotted, items
from ...records.store import DAMAGE
from ...words import Phrase
from ..events import ADVISED, DEALT, HINT, MOVED, REDONE, REFUSED, SHOWN, UNDONE, Event, Highlight
from .carrying import carried, under_rules
from .draft import Draft
from .editor import Editor, record_name
from .exploring import Exploring
from .history import History
from .naming import Naming

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...cards.position import Position
    from ...families.game import Game
    from ...records.store import Record
    from ...table.gestures import Intent
    from ...table.scene import Room, Scene
    from ..coach.solver_link import SolverLink
    from ..library import Library

CARD_MS, DRAW_MS = 750, 450
# Someone who is stepping quickly has no use for an answer to each position.
ASK_MS = 150


class Study:
    """It is editing a draft, unless it is `exploring` one."""

    looking_at = deal = None
    is_at_dead_end = False

    def __init__(self, library: Library, solver: SolverLink) -> None:
        self._library = library
        self._solver = solver
        self._listeners: list[Callable[[Event], None]] = []
        self._editor, self.naming = Editor(library.records), Naming()
        self._asker = library.world.timer(self._ask)
        self._player = library.world.timer(self._play_on)
        self.exploring: Exploring | None = None
        self.highlight: Highlight | None = None
        # Said in place of the usual status, until the next change.
        self.remark: Phrase | None = None
        self.is_open = self.is_playing = False

    def listen(self, listener: Callable[[Event], None]) -> None:
        self._listeners.append(listener)

    @property
    def draft(self) -> Draft:
        return self._editor.draft

    # What the table's view asks of a dealer

    @property
    def game(self) -> Game:
        game: Game = self.draft.form.game
        return game

    @property
    def position(self) -> Position:
        return self.exploring.session.position.standing if self.exploring else self._editor.mock_up.position

    @property
    def moves(self) -> list[str]:
        return self.exploring.session.moves if self.exploring else []

    @property
    def status(self) -> str:
        return self.exploring.session.position.status if self.exploring else PLAYING

    @property
    def verdict(self) -> str:
        return self.exploring.verdict if self.exploring else ""

    @property
    def faces(self) -> dict[str, str]:
        return self.exploring.faces if self.exploring else self._editor.mock_up.faces

    @property
    def asked(self) -> str:
        return self.naming.asked(self.exploring) if self.exploring else ""

    @property
    def takes_cards(self) -> bool:
        return not self.exploring or self.naming.is_correcting or bool(self.asked)

    @property
    def chosen(self) -> str:
        """The card or pile that a typed card would go to."""
        return self.asked if self.exploring else self._editor.mock_up.stop_for(self.draft.place)

    @property
    def is_in_stack(self) -> bool:
        return not self.exploring and self._editor.mock_up.is_stack(self.draft.place[0])

    def arrange(self, room: Room) -> Scene:
        exploring = self.exploring
        return (
            exploring.scene(room, self.asked, self.naming.is_correcting)
            if exploring
            else self._editor.mock_up.scene(room)
        )

    def act(self, intent: Intent) -> None:
        exploring = self.exploring
        if not exploring:
            self._editor.select(intent.name)
            self._tell(Event(SHOWN))
        elif self.naming.takes_tap(exploring, intent.name):
            self._tell(Event(SHOWN))
        elif intent.move:
            self.pause()
            self.move(intent.move, intent.name)
        else:
            position = exploring.session.position
            self._refuse(intent.name, self.game.why_no_move(self.position, intent.name) if position.is_plain else None)

    # Opening and closing

    def _clear(self) -> None:
        self._stop()
        self.naming, self.exploring, self.is_open = Naming(), None, True

    def start(self, draft: Draft, moves: list[str] | None = None) -> None:
        """With `moves`, it is explored at once if it can be."""
        self._editor.begin(draft, self.is_open and draft.game == self.draft.game)
        self._clear()
        self._editor.history.keep_moves(moves or [], len(moves or []), False)
        self._tell(Event(SHOWN)) if moves is None else self.solve()

    def start_solving(self, draft: Draft, moves: list[str], line: list[str]) -> None:
        """`line` wins after `moves`, if one is known."""
        self._editor.borrow(draft)
        self._clear()
        self._explore(moves, len(moves), line)
        self._tell(Event(DEALT))

    def change_game(self, game: str) -> None:
        """The board comes along if it can, and is kept under its own game too."""
        old, exploring = self.draft, self.exploring
        if old.is_blank:
            self.resume(game)
        elif game != old.game:
            self._editor.make_own()
            self._tell(Event(SHOWN))
            draft, moves, note = under_rules(game, old, exploring)
            self.start(draft, moves if exploring else None) if draft else self.resume(game)
            self._note(note)

    def resume(self, game: str) -> None:
        """The player's own board of this game, as it was left."""
        if not self._library.records.read(record_name(game), self._take):
            self.is_open = False
            self.start(Draft.empty_deal(game))

    def close(self) -> None:
        if self.is_open:
            self._stop()
            self.is_open, self.exploring = False, None
            self._tell(Event(SHOWN))

    def _stop(self) -> None:
        self.is_playing = False
        self._player.stop()
        self._asker.stop()
        if self.exploring:
            self._solver.cancel()

    # Keeping

    def record(self) -> Record:
        exploring = self.exploring
        line = exploring.line if exploring and not exploring.tip else []
        record = self._editor.history.record()
        record.update(game=self.draft.game, own=self._editor.is_own, solving=bool(exploring), line=dotted(line))
        record.update(skipped=[list(place) for place in self.naming.skipped], updated=int(self._library.world.now()))
        return record

    def restore(self, record: Record) -> None:
        """A tab's own record, unless another tab has gone on with that board since. Raises what a damaged one does."""

        def if_later(stored: Record) -> bool:
            return stored["updated"] > record["updated"] and self._take(stored)

        if not (record["own"] and self._library.records.read(record_name(record["game"]), if_later)):
            self._take(record)

    def _take(self, record: Record) -> bool:
        self._stop()
        self._editor.take(History.stored(record), bool(record["own"]))
        self.naming, self.exploring = Naming([(pile, index) for pile, index in record["skipped"]]), None
        if record["solving"]:
            self._explore_again(items(record["line"]))
        self.is_open = True
        self._tell(Event(SHOWN))
        return True

    def _tell(self, event: Event, remark: Phrase | None = None) -> None:
        exploring, self.remark = self.exploring, remark
        line = exploring.line[:1] if exploring and not self.takes_cards else []
        if exploring:
            self._editor.history.keep_moves(exploring.session.history, exploring.session.cursor, True)
        if line != (self.highlight.moves if self.highlight else []) or event.kind != ADVISED:
            self.highlight = Highlight(line, HINT) if line else None
        if self.is_open and self._editor.is_own and event.kind not in (ADVISED, REFUSED):
            self._library.records.write(record_name(self.draft.game), self.record())
        for listener in self._listeners:
            listener(event)

    def say(self, remark: Phrase | None) -> None:
        self._tell(Event(ADVISED), remark)

    def _note(self, note: Phrase | None) -> None:
        """Beside the answer, if there is one."""
        if self.exploring and note:
            self.exploring.notes.append(note)
        self.say(self.remark if self.exploring or not note else note)

    # Editing

    def change(self, edit: Callable[[Draft], object]) -> None:
        self._editor.change(edit)
        self._tell(Event(SHOWN))

    def put(self, card: str) -> None:
        """A face, a rank or UNKNOWN, for the chosen place or for the card that is asked for."""
        if not self.exploring:
            self.change(lambda draft: draft.put(card))
        elif self.asked:
            draft, note = self.naming.named(self.draft, self.exploring, card)
            if draft:
                self._editor.change_to(draft)
                self.solve()
            self._note(note) if draft else self.say(note)

    def edit(self) -> None:
        """After moves, first the cards where they now lie; and from there, the board that they began on."""
        if self.exploring:
            self._stop()
            self.naming.correct(bool(self.moves) and not self.naming.is_correcting)
            if not self.naming.is_correcting:
                self._editor.history.keep_moves(self.exploring.session.history, self.exploring.session.cursor, False)
                self.exploring, self.naming = None, Naming()
            self._tell(Event(SHOWN))

    # Exploring

    def solve(self) -> None:
        try:
            self._explore_again(self.exploring.line if self.exploring else [])
        except InputError as error:
            # Whoever tapped the cards in has never seen them written as a line of text.
            is_doubled = error.key in ("board_repeated", "board_mistaken")
            self.say(self.draft.summary() if is_doubled else error.phrase())
        else:
            self._tell(Event(SHOWN))

    def _explore_again(self, line: list[str]) -> None:
        old, moves, cursor = self._editor.history.moves()
        self._explore(carried(moves, old, self.draft) if old and moves else moves, cursor, line)
        if self.exploring and len(self.moves) < cursor:
            self.exploring.notes.append(Phrase("study.dropped", count=cursor - len(self.moves)))

    def _explore(self, history: list[str], cursor: int, line: list[str]) -> None:
        exploring = self.exploring = Exploring(self.draft, history, cursor, self._solver)
        self.naming.correct(False)
        exploring.changed = lambda: self.say(self.remark)
        if line and exploring.wins(line):
            exploring.answers.learn(exploring.session.moves, WINNABLE, line)
        self._arrive([])

    def _arrive(self, made: list[str]) -> None:
        if self.exploring:
            self.exploring.arrive(made)
            self._asker.start(ASK_MS if self.exploring.line else 0)

    def _ask(self) -> None:
        if self.exploring and not self.takes_cards and not self.is_playing:
            self.exploring.ask()
            self.say(self.remark)

    def think_again(self) -> None:
        if self.exploring:
            self.exploring.ask(long=bool(self.exploring.verdict))
            self._tell(Event(ADVISED))

    def _refuse(self, name: str, reason: Phrase | None) -> None:
        event = Event(REFUSED)
        event.name, event.reason = name, reason or Phrase("unknown_card")
        self._tell(event, event.reason.under("error"))

    def move(self, move: str, name: str = "") -> None:
        if not self.exploring:
            return
        if refusal := self.exploring.session.position.refusal(move):
            self._refuse(name, refusal)
            return
        event = Event(MOVED)
        event.steps = [(self.position, move)]
        self.exploring.play(move)
        self._arrive([move])
        self._tell(event)

    def try_move(self, move: str) -> None:
        self.pause()
        self.move(move)

    def step(self) -> None:
        self.pause()
        self._forward()

    def _forward(self) -> None:
        """Along the solver's line if there is one, and else along the player's own."""
        if self.exploring and self.exploring.line and not self.asked:
            self.move(self.exploring.line[0])
        elif self.exploring and not self.asked:
            self.redo()

    def go_to(self, cursor: int) -> None:
        """A place among the moves made, or further on along the solver's line."""
        if self.exploring:
            self.pause()
            event = Event(UNDONE if cursor < len(self.moves) else REDONE)
            self.exploring.go_to(cursor)
            self._arrive([])
            self._tell(event)

    @property
    def _is_editing(self) -> bool:
        return not self.exploring or self.naming.is_correcting

    @property
    def can_undo(self) -> bool:
        return self._editor.history.can_go(-1) if self._is_editing else bool(self.moves)

    @property
    def can_redo(self) -> bool:
        return (
            self.exploring.session.can_redo
            if self.exploring and not self._is_editing
            else self._editor.history.can_go(1)
        )

    def undo(self) -> None:
        if self.can_undo:
            self._step_by(-1) if self._is_editing else self.go_to(len(self.moves) - 1)

    def redo(self) -> None:
        if self.can_redo and self.exploring and not self._is_editing:
            self.move(self.exploring.session.history[len(self.moves)])
        elif self.can_redo:
            self._step_by(1)

    def _step_by(self, steps: int) -> None:
        """A board that was left with moves on the table comes back so."""
        try:
            self._editor.step_by(steps)
        except DAMAGE:
            return
        self._clear()
        self.solve() if self._editor.history.was_on_table else self._tell(Event(SHOWN))

    def play(self) -> None:
        self.is_playing = self.verdict == WINNABLE and not self.position.won
        if self.is_playing:
            self._play_on()

    def _play_on(self) -> None:
        exploring = self.exploring
        if exploring and exploring.line:
            self.is_playing = len(exploring.line) > 1
            self._forward()
        if self.is_playing and exploring and exploring.line:
            self._player.start(DRAW_MS if exploring.line[0] == self.game.draw else CARD_MS)

    def pause(self) -> None:
        if self.is_playing:
            self.is_playing = False
            self._player.stop()
            self._ask()
