"""The game in play: its moves, the moves made for the player, its clock, its verdict and its saving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.position import PLAYING, UNWINNABLE, View
from ...records.saved import ABANDONED, DEAD_END, EVER_WON, RESTARTED, TOUCHED
from ..attempt import Attempt
from ..clock import Clock
from ..coach.answers import Answers
from ..dead_ends import DeadEndWatch
from ..events import ADVISED, DEALT, MOVED, SHOWN, UNDONE, Event
from ..results.history import latest_copy
from ..results.scores import Scores
from .mode import TOOLS, Mode

if TYPE_CHECKING:
    from ...families.game import Finish
    from ...families.session import Session
    from ...records.saved import Saved
    from ...records.store import Record
    from ..library import Library


class Dealer(Mode):
    """The mode at the bottom of the stack. Its own listeners hear of the game even while another covers it."""

    attempt: Attempt
    tools = TOOLS

    def __init__(self, library: Library) -> None:
        super().__init__(library.world)
        self.library = library
        self.settings = library.settings
        self.clock = Clock(library.world)
        self.scores = Scores(library)
        self.dead_ends = DeadEndWatch(library.world, self._found_dead_end)
        self._games = library.games
        self._counting = library.counting
        self.has_game = False
        # A finish that would cost points, and so waits to be asked for.
        self.finish: Finish | None = None

    @property
    def status(self) -> str:
        """Only a dead end can be stuck, which spares most moves the question."""
        return self.position.status if self.is_at_dead_end or self.position.won else PLAYING

    @property
    def verdict(self) -> str:
        return UNWINNABLE if self.is_at_dead_end else self.answers.about(self.moves)[0]

    @property
    def can_undo(self) -> bool:
        return bool(self.session.cursor or self.attempt.saved.previous)

    def figures(self) -> list[tuple[str, int]]:
        return self.scores.figures(self.attempt)

    def cover(self) -> None:
        super().cover()
        self.highlight = None
        self.hold_clock("covered", True)
        self.tell(Event(SHOWN))

    def uncover(self) -> None:
        self.hold_clock("covered", False)
        super().uncover()

    def answers_about(self, session: Session) -> Answers:
        """The game's own, if the deal is the same."""
        own = self.session if self.has_game else None
        if own and (own.game.id, own.deck or own.board) == (session.game.id, session.deck or session.board):
            return self.answers
        answers = Answers()
        if session.positions[0].dead_end_search().answer:
            answers.learn([], UNWINNABLE, [])
        return answers

    def attempt_for(self, record: Record) -> Attempt:
        """The one in play, if the record is of that or an earlier point in it. Raises what a damaged record does."""
        saved, own = self._games.decode(record), self.attempt.saved
        return (
            self.attempt
            if (saved.slot, saved.line) == (own.slot, own.line[: saved.cursor])
            else Attempt.replayed(saved)
        )

    # Changing the game

    def begin(self, attempt: Attempt, saving: bool = True, is_linked: bool = False) -> None:
        """Puts a game on the table. Without `saving`, nothing that is stored changes."""
        event, saved = Event(DEALT), attempt.saved
        self.clock.read()
        left = self.attempt.saved if self.has_game else self._left_by_opening(saved)
        if left and left.slot == saved.slot:
            # A win's time stands, though this tab's clock ran on while another tab won.
            if not attempt.session.position.won:
                saved.milliseconds = max(saved.milliseconds, left.milliseconds)
        elif left and saving:
            self._leave(left, saved)
            event.displaced = left if self.has_game and self._counting.is_unfinished(left) else None
        if is_linked and not saved.dealt_at and not event.displaced:
            event.twin = self.library.other_attempt(saved)
        self._put_on_table(attempt, event, saving, is_linked)

    def _put_on_table(self, attempt: Attempt, event: Event, saving: bool, is_linked: bool) -> None:
        saved = attempt.saved
        self.answers, self.to_play, self.highlight = self.answers_about(attempt.session), [], None
        self.attempt, self.session, self.has_game, event.is_linked = attempt, attempt.session, True, is_linked
        saved.flags -= {ABANDONED, RESTARTED}
        self.library.note_claim(saved)
        saved.dealt_at = saved.dealt_at or int(self.library.world.now())
        self._counting.note_play(saved)
        self._look_for_dead_end(may_remain=True)
        self.clock.time(saved)
        if saving:
            self._counting.take_in(attempt)
            self._save()
        self.finish = self.game.finish(self.position)
        self.tell(event)

    def play_on(self, attempt: Attempt, cursor: int) -> None:
        """From a position of a game that has been reviewed."""
        if attempt is not self.attempt:
            self.begin(attempt)
        if cursor < self.session.cursor:
            self.mark_helped()
            self.go_to(cursor)

    def follow_other_tabs(self) -> None:
        """Shows the game as another tab has left it, so that the two do not part."""
        saved = self.attempt.saved
        latest = latest_copy(self.library, saved) if saved.revision == saved.saved_revision else saved
        is_news = (latest.slot, latest.revision) != (saved.slot, saved.revision)
        if is_news and not self.is_covered and (attempt := self.library.opened(latest)):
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
        if self.has_game and left.is_under_way:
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
        previous = self.attempt.saved.previous
        self._bring_back(previous) if previous and not self.session.cursor else super().undo()

    def _arrive(self, event: Event) -> None:
        kind, session = event.kind, self.session
        if kind == MOVED and EVER_WON in self.attempt.saved.flags:
            self._go_on_as_practice()
        saved = self.attempt.saved
        slot = saved.slot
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
        self.finish = self.game.finish(self.position)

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
        is_dead_end, flags = self.dead_ends.look_at(self.position), self.attempt.saved.flags
        self.is_at_dead_end = is_dead_end or (is_dead_end is None and may_remain and DEAD_END in flags)
        (flags.add if self.is_at_dead_end else flags.discard)(DEAD_END)

    def _found_dead_end(self) -> None:
        saved = self.attempt.saved
        if not self.is_at_dead_end:
            self.is_at_dead_end = True
            saved.flags.add(DEAD_END)
            self.clock.read()
            if TOUCHED in saved.flags:
                self._games.save(saved)
            self.tell(Event(ADVISED))

    def _save(self) -> None:
        self._games.save(self.attempt.saved)
        self._games.make_latest(self.attempt.saved, self.library.is_worth_keeping)

    def hold_clock(self, reason: str, held: bool) -> None:
        """The page may never come back from being hidden, so stopping the clock saves it."""
        was_running = self.clock.is_running
        self.clock.hold(reason, held)
        if was_running and held:
            self._games.save(self.attempt.saved)

    def mark_helped(self, attempt: Attempt | None = None) -> None:
        """The game in play, or one that is only being looked at and so is not saved."""
        if self._counting.mark_helped(attempt or self.attempt) and attempt in (None, self.attempt):
            self._games.save(self.attempt.saved)

    def learn(self, moves: list[str], verdict: str, line: list[str]) -> None:
        self.answers.learn(moves, verdict, line)
        self.tell(Event(ADVISED))
