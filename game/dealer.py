"""Runs the table: which game is in play, its clock, the moves made for the player, and what is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import deals
from .catalog import DEFAULT_GAME
from .links import DAILY, Link
from .records.play import ABANDONED, ASSISTED, ID_DIGITS, JOINED, TOUCHED, UNCOUNTED, Play
from .records.results import Results
from .records.settings import Settings
from .records.shelf import Shelf
from .session import Session

if TYPE_CHECKING:
    from typing import Protocol

    from .records.vault import Vault

    class World(Protocol):
        def now(self) -> float:
            """Milliseconds since 1970."""

        def today(self) -> str:
            """The player's calendar date, as YYYY-MM-DD."""

        def random(self) -> float: ...


class Dealer:
    """The methods that return a Play change nothing; `sit` then makes it the game in play."""

    play: Play

    def __init__(self, vault: Vault, world: World) -> None:
        self.vault = vault
        self.world = world
        self.settings = Settings(vault)
        self.shelf = Shelf(vault, self.new_id)
        self.results = Results(vault)
        self._seated = False
        self._visible = True
        self._running_since: float | None = None

    def new_id(self) -> str:
        return "".join([ID_DIGITS[int(self.world.random() * 16)] for _ in range(12)])

    def fresh(self, game: str) -> Play:
        level = self.settings["level"]
        session = Session(game, deals.pick(game, level, self.world.random()))
        return Play(session, self.new_id(), "" if level == deals.ANY else level)

    def dealt(self, game: str, deal: int | str | tuple[str, ...], moves: list[str] | None = None) -> Play:
        """`deal` is a number, DAILY or a deck."""
        date = ""
        if isinstance(deal, str):
            date = self.world.today()
            deal = deals.daily(game, date)
        play = Play(Session(game, deal, moves), self.new_id(), daily=date)
        if moves:
            play.flags.add(UNCOUNTED if play.session.position.won else JOINED)
        return play

    def daily(self, game: str) -> Play:
        """Today's deal, from where the player left it."""
        for play in self.shelf.unfinished():
            if play.daily == self.world.today() and play.session.game.id == game:
                return play
        return self.dealt(game, DAILY)

    def restarted(self) -> Play:
        old, session = self.play, self.play.session
        play = Play(Session(session.game.id, session.deal or session.deck), self.new_id(), old.level, old.daily)
        # What the solver showed is not forgotten by starting again.
        if ASSISTED in old.flags or UNCOUNTED in old.flags:
            play.flags.add(ASSISTED)
        return play

    def resumed(self, game: str = "") -> Play:
        game = game or self.shelf.latest_game() or DEFAULT_GAME
        return self.shelf.latest(game) or self.fresh(game)

    def linked(self, link: Link) -> Play:
        game, deal, moves = link.position()
        if deal is None:
            return self.resumed(game)
        return self.dealt(game or self.shelf.latest_game() or DEFAULT_GAME, deal, moves)

    def sit(self, play: Play, abandoning: bool = False, saving: bool = True) -> Play | None:
        """Returns the game that this displaces, if that is in progress."""
        old = self.play if self._seated else None
        if old:
            self._read_clock()
            if old.slot == play.slot:
                play.milliseconds = max(play.milliseconds, old.milliseconds)
                old = None
            elif old.in_progress and abandoning:
                self.results.add(old, int(self.world.now()))
                self.shelf.abandon(old)
            elif old.in_progress:
                self.shelf.save(old)
        self.play, self._seated, self._running_since = play, True, None
        play.flags.discard(ABANDONED)
        self._read_clock()
        if saving:
            self.shelf.save(play)
            self.shelf.make_latest(play)
        return old if old and old.in_progress else None

    def move(self, move: str, guided: bool = False) -> list[str]:
        """Plays `move` and whatever follows by itself, which is returned.

        A `guided` move belongs to a solver's line, which safe moves would derail.
        """
        session, advice = self.play.session, self.play.session.game.advice
        session.play(move)
        start = session.cursor
        if self.settings["safe_moves"] and not guided:
            while safe := advice.safe_move(session.position, session.moves):
                session.play(safe, automatic=True)
        for step in advice.certain_finish(session.position):
            session.play(step, automatic=True)
        self.play.flags.add(TOUCHED)
        self._changed()
        return session.history[start:]

    def undo(self) -> None:
        self.play.session.undo()
        self._changed()

    def redo(self) -> None:
        self.play.session.redo()
        self._changed()

    def go_back_to(self, cursor: int) -> None:
        self.play.session.cursor = cursor
        self._changed()

    def mark(self, flag: str) -> None:
        if flag not in self.play.flags:
            self.play.flags.add(flag)
            self.shelf.save(self.play)

    def _changed(self) -> None:
        play = self.play
        self._read_clock()
        play.revision += 1
        play.updated = int(self.world.now())
        if play.session.position.won:
            self.results.add(play, play.updated)
        self.shelf.save(play)
        self.shelf.make_latest(play)

    @property
    def clock_is_running(self) -> bool:
        return self._running_since is not None

    def seconds(self) -> int:
        self._read_clock()
        return self.play.milliseconds // 1000

    def set_visible(self, visible: bool) -> None:
        was_running = self.clock_is_running
        self._visible = visible
        self._read_clock()
        if was_running and not visible:
            self.shelf.save(self.play)

    def _read_clock(self) -> None:
        now = self.world.now()
        if self._running_since is not None:
            self.play.milliseconds += max(0, round(now - self._running_since))
        self._running_since = now if self._visible and self._seated and self.play.in_progress else None
