"""Owns the game in play: its moves, the moves made for the player, its clock, its verdict and its saving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import PLAYING, UNWINNABLE, View
from ..records.saved import ABANDONED, DEAD_END, EVER_WON, RESTARTED, TOUCHED
from ..words import Phrase
from .clock import Clock
from .events import ADVISED, BLUNDER, DEALT, MOVED, REDONE, REFUSED, SHOWN, UNDONE, Event, Highlight
from .knowledge import Knowledge
from .lookout import Lookout
from .results.history import latest_copy
from .results.scores import Scores

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..cards.position import Position
    from ..families.game import Finish, Game
    from ..families.session import Session
    from ..records.saved import Saved
    from ..table.gestures import Intent
    from ..table.scene import Room, Scene
    from .attempt import Attempt
    from .library import Library


class Dealer:
    attempt: Attempt
    knowledge: Knowledge
    # Every card is shown as itself.
    faces: dict[str, str] = {}  # noqa: RUF012

    def __init__(self, library: Library) -> None:
        self.library = library
        self.settings = library.settings
        self.clock = Clock(library.world)
        self.scores = Scores(library)
        self.lookout = Lookout(library.world, self._found_dead_end)
        self._games = library.games
        self._counting = library.counting
        self._listeners: list[Callable[[Event], None]] = []
        self.has_game = False
        self.highlight: Highlight | None = None
        # A finish that would cost points, and so waits to be asked for.
        self.finish: Finish | None = None
        # While a review looks back, how many moves the table shows.
        self.looking_at: int | None = None
        # The game in play, while a past one is on the table for its review.
        self.in_play: Attempt | None = None
        self.leave_review: Callable[[], None] = lambda: None

    def listen(self, listener: Callable[[Event], None]) -> None:
        self._listeners.append(listener)

    def _tell(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)

    @property
    def session(self) -> Session:
        return self.attempt.session

    @property
    def game(self) -> Game:
        return self.attempt.session.game

    @property
    def moves(self) -> list[str]:
        """Those that lead to the position on show."""
        return self.session.moves if self.looking_at is None else self.session.history[: self.looking_at]

    @property
    def position(self) -> Position:
        return self.session.position if self.looking_at is None else self.session.positions[self.looking_at]

    @property
    def is_at_dead_end(self) -> bool:
        return self.looking_at is None and DEAD_END in self.attempt.saved.flags

    @property
    def status(self) -> str:
        """Only a dead end can be stuck, which spares most moves the question."""
        is_clear = self.looking_at is None and not self.is_at_dead_end and not self.position.won
        return PLAYING if is_clear else self.position.status

    @property
    def verdict(self) -> str:
        """On the position on show; "" until there is one."""
        return UNWINNABLE if self.is_at_dead_end else self.knowledge.verdict(self.moves)

    @property
    def can_undo(self) -> bool:
        return bool(self.session.cursor or self.attempt.saved.previous)

    @property
    def deal(self) -> int | None:
        return self.session.deal

    def arrange(self, room: Room) -> Scene:
        return self.game.arrange(self.position, room)

    def figures(self) -> list[tuple[str, int]]:
        """The counters for the position on show."""
        cursor = self.session.cursor if self.looking_at is None else self.looking_at
        return self.scores.figures(self.attempt, self.position, cursor)

    # Changing the game

    def begin(self, attempt: Attempt, saving: bool = True, is_linked: bool = False) -> None:
        """Puts a game on the table. Without `saving`, nothing that is stored changes."""
        event, saved = Event(DEALT), attempt.saved
        self.clock.read()
        if self.in_play:
            self.attempt, self.in_play = self.in_play, None
        left = self.attempt.saved if self.has_game else self._left_by_opening(saved)
        if left and left.slot == saved.slot:
            saved.milliseconds = max(saved.milliseconds, left.milliseconds)
        elif left and saving:
            self._leave(left, saved)
            event.displaced = left if self.has_game and self._counting.is_unfinished(left) else None
        if is_linked and not saved.dealt_at and not event.displaced:
            event.twin = self.library.other_attempt(saved)
        self._put_on_table(attempt, event, saving, is_linked)

    def _put_on_table(self, attempt: Attempt, event: Event, saving: bool, is_linked: bool) -> None:
        saved = attempt.saved
        if not (self.has_game and self.knowledge.is_about(attempt.session)):
            self.knowledge = Knowledge(attempt.session)
        self.attempt, self.has_game, event.is_linked = attempt, True, is_linked
        saved.flags -= set() if self.in_play else {ABANDONED, RESTARTED}
        self.library.note_claim(saved)
        saved.dealt_at = saved.dealt_at or int(self.library.world.now())
        self._counting.note_play(saved)
        self._look_for_dead_end(may_remain=True)
        self.clock.time(saved)
        if saving:
            self._counting.take_in(attempt)
            self._save()
        self._show(event)

    def look_back_at(self, past: Attempt) -> None:
        """The game in play comes back when the review closes."""
        self.clock.read()
        self.in_play = self.in_play or self.attempt
        self._put_on_table(past, Event(DEALT), saving=False, is_linked=False)

    def follow_other_tabs(self) -> None:
        """Shows the game as another tab has left it, so that the two do not part."""
        saved = self.attempt.saved
        latest = latest_copy(self.library, saved) if saved.revision == saved.saved_revision else saved
        is_news = (latest.slot, latest.revision) != (saved.slot, saved.revision)
        if is_news and self.looking_at is None and (attempt := self.library.opened(latest)):
            event = Event(DEALT)
            event.is_shared = True
            self._put_on_table(attempt, event, saving=False, is_linked=True)

    def _left_by_opening(self, saved: Saved) -> Saved | None:
        """A page that opens on a new deal leaves the game played last. One that resumes a game leaves none."""
        return None if saved.dealt_at else self._games.latest(self.library.latest_game())

    def _leave(self, left: Saved, following: Saved) -> None:
        is_given_up = following.previous is left
        if is_given_up and TOUCHED not in left.flags and left.previous:
            # New was pressed twice: Undo goes back to the game that was being played.
            following.previous, following.previous_was_lost = left.previous, left.previous_was_lost
            return
        is_lost = self._counting.count_leaving(left, is_given_up)
        if is_given_up:
            left.previous, following.previous_was_lost = None, is_lost
        if self.has_game and left.is_open:
            self._games.save(left)

    def new_game(self) -> None:
        self.deal_anew(self.library.fresh(self.game.id))

    def new_game_at(self, level: str) -> None:
        self.settings["level"] = level
        self.new_game()

    def deal_anew(self, attempt: Attempt) -> None:
        """That gives up the game on the table, unless the deal is of another game."""
        (self._replace_by if attempt.saved.game == self.game.id else self.begin)(attempt)

    def restart(self) -> None:
        if not self._games.is_stale(self.attempt.saved):
            self.attempt.saved.flags.add(RESTARTED)
        self._replace_by(self.library.restarted(self.attempt))

    def _replace_by(self, attempt: Attempt) -> None:
        attempt.saved.previous = self.attempt.saved
        self.begin(attempt)

    def _bring_back(self, previous: Saved) -> None:
        attempt = self.library.opened(self._games.load(previous.slot) or previous)
        if attempt:
            if self.attempt.saved.previous_was_lost:
                self._counting.take_back_loss(previous)
            self.begin(attempt)

    # Playing

    def act(self, intent: Intent) -> None:
        position, highlight = self.position, self.highlight
        is_guided = bool(highlight and highlight.why != BLUNDER and highlight.moves[0] == intent.move)
        if self.looking_at is not None and is_guided:
            # Only the move that a review shows: any other would drop the rest of the game by a slip.
            self.leave_review()
        if self.looking_at is not None:
            reason: Phrase | None = Phrase("reviewing")
        elif intent.move or position.won:
            reason = position.refusal(intent.move)
        else:
            reason = self.game.why_no_move(position, intent.name)
        if reason:
            event = Event(REFUSED)
            event.name, event.reason = intent.name, reason
            self._tell(event)
        else:
            self.move(intent.move, is_guided)

    def move(self, move: str, guided: bool = False) -> None:
        """Plays `move` and whatever follows by itself. Safe moves would derail the line of a `guided` one."""
        session, start = self.session, self.session.cursor
        session.play(move)
        if self.settings["safe_moves"] and not guided:
            while safe := self.game.safe_move(View(session.position), session.moves):
                session.play(safe, automatic=True)
        finish = self.game.finish(session.position)
        for step in finish.moves if finish and not finish.cost else []:
            session.play(step, automatic=True)
        self._changed(MOVED, start)

    def play_finish(self) -> None:
        if self.finish:
            start = self.session.cursor
            for index, step in enumerate(self.finish.moves):
                self.session.play(step, automatic=index > 0)
            self._changed(MOVED, start)

    def undo(self) -> None:
        start, previous = self.session.cursor, self.attempt.saved.previous
        if start:
            self.session.undo()
            self._changed(UNDONE, start)
        elif previous:
            self._bring_back(previous)

    def redo(self) -> None:
        if self.session.can_redo:
            start = self.session.cursor
            self.session.redo()
            self._changed(REDONE, start)

    def go_back_to(self, cursor: int) -> None:
        start, self.session.cursor = self.session.cursor, cursor
        self._changed(UNDONE, start)

    def _changed(self, kind: str, start: int) -> None:
        if self.in_play:
            self._leave(self.in_play.saved, self.attempt.saved)
            self.in_play = None
            self.attempt.saved.flags -= {ABANDONED, RESTARTED}
        if kind == MOVED and EVER_WON in self.attempt.saved.flags:
            self._go_on_as_practice()
        event, session, saved = Event(kind), self.session, self.attempt.saved
        slot = saved.slot
        first, last = min(start, session.cursor), max(start, session.cursor)
        event.steps = list(zip(session.positions[first:last], session.history[first:last]))
        if kind == MOVED:
            saved.flags.add(TOUCHED)
            saved.previous = None
        self.attempt.note_position()
        self._look_for_dead_end(may_remain=kind != UNDONE)
        self.clock.read()
        saved.revision += 1
        saved.updated = int(self.library.world.now())
        self._counting.note_play(saved)
        if session.position.won and TOUCHED in saved.flags:
            event.is_first_win = self._counting.count_win(self.attempt, self.scores.timed(self.attempt))
            self.clock.read()
        self._save()
        event.is_shared = saved.slot != slot
        if event.is_first_win and saved.is_counted and not self._counting.results.is_stored(saved.result_id):
            self._games.make_room(saved)
        self._show(event)

    def _go_on_as_practice(self) -> None:
        """The won game keeps its record, as it ended."""
        won = self.attempt.saved
        self.attempt.saved = won.for_practice(self.library.new_id())
        self.clock.time(self.attempt.saved)
        won.cursor, won.revision = won.moves.count(".") + 1, won.revision + 1
        if self.library.is_worth_keeping(won):
            self._games.save(won)

    def _look_for_dead_end(self, may_remain: bool) -> None:
        """No move leads out of a dead end, so one that is known `may_remain` while the search runs again."""
        is_dead_end = self.lookout.look_at(self.session.position)
        if is_dead_end:
            self.attempt.saved.flags.add(DEAD_END)
        elif is_dead_end is False or not may_remain:
            self.attempt.saved.flags.discard(DEAD_END)

    def _found_dead_end(self) -> None:
        saved = self.attempt.saved
        if DEAD_END not in saved.flags:
            saved.flags.add(DEAD_END)
            self.clock.read()
            if TOUCHED in saved.flags:
                self._games.save(saved)
            self._tell(Event(ADVISED))

    def _save(self) -> None:
        self._games.save(self.attempt.saved)
        self._games.make_latest(self.attempt.saved, self.library.is_worth_keeping)

    def _show(self, event: Event) -> None:
        self.highlight = self.looking_at = None
        self.finish = self.game.finish(self.position)
        self._tell(event)

    def hold_clock(self, reason: str, held: bool) -> None:
        """The page may never come back from being hidden, so stopping the clock saves it."""
        was_running = self.clock.is_running
        self.clock.hold(reason, held)
        if was_running and held and not self.in_play:
            self._games.save(self.attempt.saved)

    # Advice

    def mark_helped(self) -> None:
        if self._counting.mark_helped(self.attempt) and not self.in_play:
            self._games.save(self.attempt.saved)

    def learn(self, moves: list[str], verdict: str, line: list[str]) -> None:
        self.knowledge.learn(moves, verdict, line)
        self._tell(Event(ADVISED))

    def set_highlight(self, highlight: Highlight | None) -> None:
        self.highlight = highlight
        self._tell(Event(ADVISED))

    def look_at(self, cursor: int | None) -> None:
        """Shows an earlier position without changing the game; None goes back to the game's own."""
        self.looking_at, self.highlight = cursor, None
        self._tell(Event(SHOWN))
        if cursor is None and self.in_play:
            self.begin(self.in_play)
