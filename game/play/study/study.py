"""The solver's table. It stands in for the dealer while it is open, and changes nothing of the dealer's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import InputError
from ...cards.position import PLAYING
from ...cards.typed import dotted, items
from ...records.store import DAMAGE, NewerDataError, is_count, need
from ...words import Phrase
from ..events import ADVISED, DEALT, HINT, MOVED, REDONE, REFUSED, SHOWN, UNDONE, Event, Highlight
from ..knowledge import WINNABLE
from ..offer import is_known
from .draft import Draft
from .exploring import Exploring
from .mock_up import MockUp

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...boards.board import Place
    from ...cards.position import Position
    from ...families.game import Game
    from ...records.store import Record
    from ...table.gestures import Intent
    from ...table.scene import Room, Scene
    from ..coach.solver_link import SolverLink
    from ..library import Library

MOST_STEPS = 120
CARD_MS, DRAW_MS = 750, 450
# Someone who is stepping quickly has no use for an answer to each position.
ASK_MS = 150


def record_name(game: str) -> str:
    return "study:" + game


class Study:
    """It is editing a draft, unless it is `exploring` one."""

    looking_at = deal = None
    is_at_dead_end = False
    _mock_up: MockUp

    def __init__(self, library: Library, solver: SolverLink) -> None:
        self._library = library
        self._solver = solver
        self._listeners: list[Callable[[Event], None]] = []
        # The records of the drafts so far, for undo; `draft` is that at `_step`.
        self._drafts: list[list[object]] = []
        self._step = 0
        # The moves that were being explored when editing began again, and how many of them stood.
        self._kept: tuple[list[str], int] = ([], 0)
        self._skipped: list[Place] = []
        self._asker = library.world.timer(self._ask)
        self._player = library.world.timer(self._play_on)
        self.draft: Draft
        self.exploring: Exploring | None = None
        self.highlight: Highlight | None = None
        # Said in place of the usual status, until the next change.
        self.remark: Phrase | None = None
        self.is_open = self.is_playing = False
        # A board that came from the game or from a link does not replace the player's own until it is edited.
        self.is_own = True

    def listen(self, listener: Callable[[Event], None]) -> None:
        self._listeners.append(listener)

    # What the table's view asks of a dealer

    @property
    def game(self) -> Game:
        game: Game = self.draft.form.game
        return game

    @property
    def position(self) -> Position:
        return self.exploring.session.position.standing if self.exploring else self._mock_up.position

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
        return self.exploring.faces if self.exploring else self._mock_up.faces

    @property
    def asked(self) -> str:
        """The unknown card that the player is being asked to name, or ""."""
        exploring = self.exploring
        cards = (
            [card for card in exploring.turned_up() if exploring.unknown[card] not in self._skipped]
            if exploring
            else []
        )
        return cards[0] if cards else ""

    @property
    def chosen(self) -> str:
        """The card or pile that a typed card would go to."""
        return self.asked if self.exploring else self._mock_up.stop_for(self.draft.place)

    @property
    def is_in_stack(self) -> bool:
        return not self.exploring and self._mock_up.is_stack(self.draft.place[0])

    def arrange(self, room: Room) -> Scene:
        if not self.exploring:
            return self._mock_up.scene(room)
        scene, legal = self.game.arrange(self.position, room), self.exploring.session.position.legal()
        offered = {card: [each for each in choices if each.move in legal] for card, choices in scene.choices.items()}
        scene.choices = {card: choices for card, choices in offered.items() if choices}
        return scene

    def act(self, intent: Intent) -> None:
        exploring = self.exploring
        if not exploring:
            self.select(intent.name)
        elif intent.name in exploring.turned_up() and intent.name != self.asked:
            self._skipped = [place for place in self._skipped if place != exploring.unknown[intent.name]]
            self._tell(Event(ADVISED))
        elif intent.move:
            self.pause()
            self.move(intent.move, intent.name)
        else:
            position = exploring.session.position
            self._refuse(intent.name, self.game.why_no_move(self.position, intent.name) if position.is_plain else None)

    # Opening and closing

    def start(self, draft: Draft, is_own: bool = True) -> None:
        """Undo leads back to the draft that it replaces."""
        if not self.is_open or draft.game != self.draft.game or not self.is_own:
            self._drafts, self._step = [], 0
            if is_own:
                self._library.records.read(record_name(draft.game), self._take_drafts)
        self._stop()
        self.is_open, self.is_own, self.exploring, self._kept, self._skipped = True, is_own, None, ([], 0), []
        self._push(draft)
        self._tell(Event(SHOWN))

    def start_solving(self, draft: Draft, moves: list[str], line: list[str]) -> None:
        """`line` wins after `moves`, if one is known."""
        self._stop()
        self._drafts, self._step, self._skipped, self.is_open, self.is_own = [], 0, [], True, False
        self._push(draft)
        self._explore(moves, len(moves), line)
        self._tell(Event(DEALT))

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
        history, cursor = (exploring.session.history, exploring.session.cursor) if exploring else self._kept
        line = exploring.line if exploring and not exploring.tip else []
        record: Record = {"game": self.draft.game, "drafts": self._drafts, "step": self._step, "own": self.is_own}
        record.update(moves=dotted(history), cursor=cursor, solving=bool(exploring), line=dotted(line))
        record.update(skipped=[list(place) for place in self._skipped], updated=int(self._library.world.now()))
        return record

    def _take_drafts(self, record: Record) -> Draft:
        if not is_known(record["game"]):
            raise NewerDataError
        need(is_count(record["step"]) and all(each[0] == record["game"] for each in record["drafts"]))
        draft = Draft.stored(record["drafts"][record["step"]])
        self._drafts, self._step = record["drafts"], record["step"]
        return draft

    def restore(self, record: Record) -> None:
        """A tab's own record, unless another tab has gone on with that board since. Raises what a damaged one does."""

        def if_later(stored: Record) -> bool:
            return stored["updated"] > record["updated"] and self._take(stored)

        if not (record["own"] and self._library.records.read(record_name(record["game"]), if_later)):
            self._take(record)

    def _take(self, record: Record) -> bool:
        self._stop()
        need(is_count(record["cursor"]))
        self._kept = items(record["moves"]), record["cursor"]
        self._skipped = [(pile, index) for pile, index in record["skipped"]]
        self._show(self._take_drafts(record))
        self.exploring, self.is_own = None, bool(record["own"])
        if record["solving"]:
            self._explore(self._kept[0], self._kept[1], items(record["line"]))
        self.is_open = True
        self._tell(Event(SHOWN))
        return True

    def _tell(self, event: Event, remark: Phrase | None = None) -> None:
        exploring, self.remark = self.exploring, remark
        line = exploring.line[:1] if exploring and not self.asked else []
        if line != (self.highlight.moves if self.highlight else []) or event.kind != ADVISED:
            self.highlight = Highlight(line, HINT) if line else None
        if self.is_open and self.is_own and event.kind not in (ADVISED, REFUSED):
            self._library.records.write(record_name(self.draft.game), self.record())
        for listener in self._listeners:
            listener(event)

    def say(self, remark: Phrase | None) -> None:
        self._tell(Event(ADVISED), remark)

    # Editing

    def _show(self, draft: Draft) -> None:
        self.draft, self._mock_up = draft, MockUp(draft)

    def _push(self, draft: Draft) -> None:
        self._drafts = self._drafts[: self._step + 1][-MOST_STEPS:] + [draft.record()]
        self._step = len(self._drafts) - 1
        self._show(draft)

    def _make_own(self) -> None:
        """Undo goes on back to the board that the player had before."""
        if not self.is_own:
            drafts, self._drafts, self._step = self._drafts[: self._step + 1], [], 0
            self._library.records.read(record_name(self.draft.game), self._take_drafts)
            self._drafts = self._drafts[: self._step + 1] + drafts
            self._step, self.is_own = len(self._drafts) - 1, True

    def change(self, edit: Callable[[Draft], object]) -> None:
        """Only a change to the cards is a step to undo."""
        draft = self.draft.copy()
        edit(draft)
        if draft.record()[:-2] == self.draft.record()[:-2]:
            self._drafts[self._step] = draft.record()
            self._show(draft)
        else:
            self._make_own()
            self._push(draft)
        self._tell(Event(SHOWN))

    def select(self, name: str) -> None:
        """A card or a pile of the table."""
        places, piles = self._mock_up.places, self.draft.form.piles
        if name in places:
            self.change(lambda draft: draft.select(places[name]))
        elif name in piles:
            self.change(lambda draft: draft.open_pile(name))

    def put(self, card: str) -> None:
        """A face, a rank or UNKNOWN, for the chosen place or for the card that has turned up."""
        exploring = self.exploring
        if not exploring:
            self.change(lambda draft: draft.put(card))
        elif self.asked:
            self._name(exploring, exploring.unknown[self.asked], card)

    def _name(self, exploring: Exploring, place: Place, card: str) -> None:
        draft = self.draft.copy()
        draft.name(place, card)
        if draft.trouble():
            self.say(Phrase("study.elsewhere", card=(draft.board[place[0]][place[1]],)))
            return
        if draft.record() == self.draft.record():
            self._skipped.append(place)
        else:
            self._make_own()
            self._push(draft)
        self._explore(exploring.session.history, exploring.session.cursor, [])
        self._tell(Event(SHOWN))

    def edit(self) -> None:
        if self.exploring:
            self._stop()
            self._kept, self.exploring = (self.exploring.session.history, self.exploring.session.cursor), None
            self._tell(Event(SHOWN))

    # Exploring

    def solve(self) -> None:
        try:
            self._skipped = []
            self._explore(self._kept[0], self._kept[1], [])
        except InputError as error:
            # Whoever tapped the cards in has never seen them written as a line of text.
            is_doubled = error.key in ("board_repeated", "board_mistaken")
            self.say(self.draft.summary() if is_doubled else error.phrase())
        else:
            self._tell(Event(SHOWN))

    def _explore(self, history: list[str], cursor: int, line: list[str]) -> None:
        exploring = self.exploring = Exploring(self.draft, history, cursor, self._solver)
        exploring.changed = lambda: self.say(self.remark)
        if line and exploring.wins(line):
            exploring.answers.learn(exploring.session.moves, WINNABLE, line)
        self._arrive([])

    def _arrive(self, made: list[str]) -> None:
        if self.exploring:
            self.exploring.arrive(made)
            self._asker.start(ASK_MS if self.exploring.line else 0)

    def _ask(self) -> None:
        if self.exploring and not self.asked and not self.is_playing:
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
        session = self.exploring.session
        if refusal := session.position.refusal(move):
            self._refuse(name, refusal)
            return
        event = Event(MOVED)
        event.steps = [(self.position, move)]
        if session.history[session.cursor : session.cursor + 1] == [move]:
            session.redo()
        else:
            session.play(move)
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
        if not self.exploring:
            return
        self.pause()
        exploring = self.exploring
        session, start = exploring.session, exploring.session.cursor
        session.cursor = min(cursor, start)
        while session.cursor < cursor and exploring.line:
            session.play(exploring.line[0])
            exploring.arrive([])
        self._arrive([])
        self._tell(Event(UNDONE if cursor < start else REDONE))

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) if self.exploring else self._step > 0

    @property
    def can_redo(self) -> bool:
        return self.exploring.session.can_redo if self.exploring else self._step + 1 < len(self._drafts)

    def undo(self) -> None:
        if self.can_undo:
            self.go_to(len(self.moves) - 1) if self.exploring else self._step_by(-1)

    def redo(self) -> None:
        if self.can_redo and self.exploring:
            self.move(self.exploring.session.history[len(self.moves)])
        elif self.can_redo:
            self._step_by(1)

    def _step_by(self, steps: int) -> None:
        try:
            self._show(Draft.stored(self._drafts[self._step + steps]))
        except DAMAGE:
            return
        self._step += steps
        self._tell(Event(SHOWN))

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
