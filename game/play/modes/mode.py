"""What every use of the table has: a position with its moves, undo, redo and highlight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..events import ADVISED, BLUNDER, MOVED, REDONE, REFUSED, SHOWN, UNDONE, Event, Signal

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...cards.position import Position
    from ...families.game import Game
    from ...families.session import Session
    from ...records.store import Record
    from ...table.gestures import Intent
    from ...table.scene import Room, Scene
    from ...words import Phrase
    from ..coach.answers import Answers
    from ..events import Highlight
    from ..world import World

# New is kept away from Undo, where a slip would end a game.
TOOLS = ("new", "hint", "undo", "redo", "menu")


class Button:
    """`label` is a text's key."""

    def __init__(self, action: str, label: str, is_main: bool = False, value: str = "") -> None:
        self.action = action
        self.label = label
        self.is_main = is_main
        self.value = value


class Mode(Signal):
    """A mode sets `session` and `answers`. Everything else has a default."""

    session: Session
    answers: Answers
    # A text's key; those of TOOLS that apply; the dialog that Menu opens; and a module of `web/modes/` that draws
    # more in its panel than a sentence and buttons.
    title = ""
    tools: tuple[str, ...] = ()
    menu = "menu"
    extra = ""
    # The cards that are shown with another face than their own.
    faces: dict[str, str] = {}  # noqa: RUF012
    puzzle_state = lesson = ""
    is_at_dead_end = is_covered = False
    can_lift_cards = True

    def __init__(self, world: World) -> None:
        super().__init__()
        self.highlight: Highlight | None = None
        # It stands until the position changes.
        self.remark: list[Phrase] = []
        # The rest of a line that is being played out.
        self.to_play: list[str] = []
        self._pace: Callable[[str], int] = lambda move: 0
        self._player = world.timer(self._play_next)

    # What the view shows

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def position(self) -> Position:
        return self.session.position.standing

    @property
    def moves(self) -> list[str]:
        return self.session.moves

    @property
    def status(self) -> str:
        return self.session.position.status

    @property
    def verdict(self) -> str:
        """The empty string until there is one."""
        return self.answers.about(self.moves)[0]

    @property
    def can_undo(self) -> bool:
        return bool(self.session.cursor)

    @property
    def can_redo(self) -> bool:
        return self.session.can_redo

    def arrange(self, room: Room) -> Scene:
        return self.game.arrange(self.position, room)

    # What its panel shows

    def phrases(self) -> list[Phrase]:
        return self.remark

    def caption(self) -> list[Phrase]:
        return []

    def buttons(self) -> list[Button]:
        return []

    def actions(self) -> dict[str, Callable[[], object]]:
        """Any other action is the page's."""
        return {"undo": self.undo, "redo": self.redo}

    # On the stack

    def link(self) -> str:
        """The fragment that names it in the address."""
        return ""

    def record(self) -> Record | None:
        """For the `resume` of the module that its key `mode` names. Its key `game` is fetched first."""
        return None

    def cover(self) -> None:
        """It has been left, or another mode lies over it."""
        self.is_covered, self.to_play = True, []

    def uncover(self) -> None:
        self.is_covered = False
        self.tell(Event(SHOWN))

    # Playing

    def act(self, intent: Intent) -> None:
        self.to_play, position = [], self.position
        if intent.move or position.won:
            reason = self.session.position.refusal(intent.move)
        else:
            reason = self.game.why_no_move(position, intent.name)
        self.refuse(intent.name, reason) if reason else self.move(intent.move, self.is_lit(intent.move))

    def is_lit(self, move: str) -> bool:
        return bool(self.highlight and self.highlight.why != BLUNDER and self.highlight.moves[:1] == [move])

    def refuse(self, name: str, reason: Phrase) -> None:
        event = Event(REFUSED)
        event.name, event.reason, self.remark = name, reason, [reason.under("error")]
        self.tell(event)

    def move(self, move: str, guided: bool = False) -> None:
        """A `guided` move is one of a line that the player is being shown."""
        start = self.session.cursor
        self.session.play(move)
        self._changed(MOVED, start)

    def undo(self) -> None:
        if self.session.cursor:
            self.go_to(self.session.before())

    def redo(self) -> None:
        if self.session.can_redo:
            self.go_to(self.session.after())

    def go_to(self, cursor: int) -> None:
        start, self.session.cursor, self.to_play = self.session.cursor, cursor, []
        self._changed(REDONE if cursor > start else UNDONE, start)

    def _changed(self, kind: str, start: int) -> None:
        event, session = Event(kind), self.session
        first, last = min(start, session.cursor), max(start, session.cursor)
        event.steps = [(session.positions[at].standing, session.history[at]) for at in range(first, last)]
        self.highlight, self.remark = None, []
        self._arrive(event)
        self.tell(event)

    def _arrive(self, event: Event) -> None:
        """At another position, before any listener hears of it."""

    def say(self, remark: list[Phrase], highlight: Highlight | None = None) -> None:
        self.remark, self.highlight = remark, highlight
        self.tell(Event(ADVISED))

    def play_out(self, line: list[str], pace: Callable[[str], int], at_once: bool = True) -> None:
        """`pace` gives the milliseconds before a move. Anything that the player does stops it."""
        self.to_play, self._pace = list(line), pace
        self._play_next() if at_once else self._wait()

    def _play_next(self) -> None:
        if self.to_play and not self.position.won:
            self.move(self.to_play.pop(0), guided=True)
            self._wait()

    def _wait(self) -> None:
        if self.to_play:
            self._player.start(self._pace(self.to_play[0]))
