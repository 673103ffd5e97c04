"""What the rest of the program asks of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.faces import FACES
from ..words import Phrase
from . import kind_of

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ..boards.form import Form
    from ..cards.position import Position, View
    from ..table.scene import Room, Scene
    from .help import Help

    # The waste, bottom first; the stock, next card first; the cards in a draw; and the turn-overs that are left.
    Talon = tuple[tuple[str, ...], tuple[str, ...], int, int]


class Finish:
    """The moves that win a game which needs no more thought, and the points that they lose on the way."""

    def __init__(self, moves: list[str], cost: int) -> None:
        self.moves = moves
        self.cost = cost


class Game:
    """A game writes `deal` and `arrange`. Every other hook has a default."""

    # The faces that are shuffled, in the order that the shuffle starts from.
    pack = FACES
    # The move that only brings other cards into play, if there is one. A hint takes several of these at once.
    draw = ""
    # Whether the solver's lines use the fewest draws possible. A win is then compared with them.
    fewest_draws = False
    # Whether its chance of winning has been checked against games played, and so may be told as a number.
    states_chance = False
    # Whether its search is quick enough for the page's own interpreter. It must hide no card.
    solves_on_page = False
    # Whether each game's score may be added to a running total.
    has_total = False
    # Whether it has `partners`.
    lights_partners = False
    # Single keys that tap a pile or send a card to it.
    keys: dict[str, str] = {}  # noqa: RUF012

    _form: Form | None = None

    def __init__(self, id: str) -> None:
        self.id = id
        self.kind = kind_of(id).name

    def deal(self, deck: tuple[str, ...]) -> Position:
        """No two cards of `deck` are the same string, even if they have the same face."""
        raise NotImplementedError

    # Reading

    def read_move(self, item: str) -> str:
        """The move as it is written, from a typed one in capitals; "" if that is no move."""
        return item

    def make_form(self) -> Form | None:
        """What its boards hold. A game with none takes only decks."""
        return None

    def form(self) -> Form | None:
        self._form = self._form or self.make_form()
        return self._form

    # The table

    def arrange(self, position: Any, room: Room) -> Scene:
        raise NotImplementedError

    def move_to(self, position: Any, card: str, target: str) -> str:
        """The move that dropping `card` on a pile or card means, even if it is illegal; "" if it means none.

        Without this, only the scene's own choices can be dropped.
        """
        return ""

    def why_no_move(self, position: Any, card: str) -> Phrase | None:
        """Why a tapped card has nowhere to go. The key ends a text `error.*`."""
        return Phrase("no_place")

    def figures(self, position: Any, moves: int) -> list[tuple[str, int]]:
        """The counters shown beside the table, each by the end of a text key `figure.*`."""
        return [("moves", moves), ("score", position.score)]

    def streak(self, position: Any) -> int:
        """The length of the run of moves that deserves applause."""
        return 0

    def achievement(self, position: Any) -> int:
        """The figure whose best the statistics keep."""
        return int(position.score)

    def timed_score(self, position: Any, seconds: int) -> int | None:
        """The score that counts time too, in a game that has one."""
        return None

    def cleared(self, position: Any) -> tuple[int, int] | None:
        """How many cards are done with, and how many a win takes."""
        return None

    def headway(self, position: Any) -> int:
        """How far the game has gone for good. A puzzle's point is made when this reaches its solution's."""
        return (self.cleared(position) or (0, 0))[0]

    def talon(self, position: Any) -> Talon | None:
        """For the stock strip, in a game whose stock lies face down."""
        return None

    def partners(self, position: Any, card: str) -> dict[str, bool] | None:
        """The cards in view that `card` could follow, each with whether it can come in time. None if it is gone."""
        return None

    # Telling

    def explain(self) -> Help | None:
        """Its rules, in a game that writes them itself. Otherwise they are the texts `help.<kind>.1` and so on."""
        return None

    def describe(self, position: Any, move: str) -> Phrase:
        """A move about to be made. Its key ends the texts `move.*` and `spoken.*`; its `card` is what moves."""
        return Phrase("any", move=move)

    def in_play(self, position: Any) -> list[str]:
        """The cards that can be picked up. Screen readers are told of those that a move adds."""
        return []

    def side_effects(self, before: Any, after: Any) -> list[Phrase]:
        """What else screen readers must be told of the moves between two positions. Each key ends a text `spoken.*`."""
        return []

    # Advice

    def sensible_moves(self, view: View) -> list[tuple[int, str]]:
        """The moves worth making, each after its merit."""
        return [(0, move) for move in view.position.legal()]

    def good_moves(self, view: View) -> list[str]:
        """The moves that a good player makes without a thought, best first. None may be reversible."""
        return []

    def fitting_moves(self, view: View) -> list[str]:
        """The cards' moves that would tempt a player, most tempting first. A hint says why it passes one up."""
        merits = {move: merit for merit, move in self.sensible_moves(view)}
        moves = [move for move in view.position.legal() if "card" in self.describe(view.position, move).details]
        rated = [(-merits.get(move, -1), move) for move in moves]
        return [move for _, move in sorted(rated)]

    def safe_move(self, view: View, made: list[str]) -> str:
        """A move that can never lose the game and reverses none of those `made`, or ""."""
        return ""

    def finish(self, position: Any) -> Finish | None:
        return None

    def step(self, position: Any, line: list[str]) -> list[str]:
        """The start of a line that one hint shows: any draws, then one card's move."""
        draws = 0
        while draws < len(line) and line[draws] == self.draw:
            draws += 1
        return line[: draws + 1]

    def reasons(self, position: Any, step: list[str], later: list[str]) -> Iterable[Phrase]:
        """What a step achieves that was not so before, best first. `later` is the rest of its line, if known.

        A key ends a text `reason.*`. A phrase names only cards that are seen by the time that the step's draws
        are made, and no purpose that `later` does not meet within a few steps.
        """
        return []

    def theme(self, position: Any, trap: str, solution: list[str]) -> str:
        """The kind of error that `trap` is, made in `position`. It names the texts `lesson.<theme>` and `.title`."""
        return "order"
