"""Games with columns that are built down: one set of rules, with a record of parameters for each game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import RANK
from ...words import Phrase
from .. import parent_of
from ..game import Game
from ..house_rules import changes_of
from ..stock import DRAW, STOCK
from . import layout
from .advice.finish import finish
from .advice.safe import safe_move
from .dead_ends import is_klondike, is_planned
from .games import RULES
from .layout.piles import CELLS, COLUMNS, FOUNDATIONS, draws
from .moves import CELL, FOUNDATION, LETTERS, OUT_OF_REACH, UP, WASTE, is_card_move, target_of, written
from .parameters import CARD_BY_CARD
from .refusals import why_no_move
from .rules import Building
from .scoring import timed

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...boards.form import Form
    from ...cards.position import View
    from ...table.scene import Room, Scene
    from ..game import Finish, Talon
    from ..help import Help
    from .parameters import Rules


class BuildingGame(Game):
    def __init__(self, id: str, rules: Rules) -> None:
        super().__init__(id)
        self.rules, rules.game = rules, id
        self.pack = rules.pack
        self.draw = DRAW * bool(rules.stock)
        self.states_chance = is_planned(rules)
        self.has_total = rules.scoring.has_total
        self.keys = dict(zip(rules.names, COLUMNS))
        others = (
            (self.draw, STOCK),
            (LETTERS[CELL] * bool(rules.cells), CELLS[0]),
            (UP * (not rules.runs_leave), FOUNDATIONS[0]),
        )
        self.keys.update({key: pile for key, pile in others if key})

    def deal(self, deck: tuple[str, ...]) -> Building:
        return Building.deal(deck, self.rules)

    def read_move(self, item: str) -> str:
        """Column 10 may be typed as `10`, except where two digits are two columns: `7H10` then ends in the tenth."""
        places = item[2:].lower()
        move = item[:2] + (places.replace("10", "0") if len(places) > self.rules.packs else places)
        # A card with no place to go is read too, for the rules to refuse.
        is_bare = move in RANK and is_klondike(self.rules)
        return move if is_bare or is_card_move(self.rules, move) else self.draw if item == DRAW.upper() else ""

    def make_form(self) -> Form:
        from .formats import BuildingForm

        return BuildingForm(self)

    def arrange(self, position: Building, room: Room) -> Scene:
        return layout.arrange(position, room)

    def move_to(self, position: Building, card: str, target: str) -> str:
        source = position.where(card)
        place = COLUMNS.index(target) if target in COLUMNS else CELL if target in CELLS else FOUNDATION
        if source == OUT_OF_REACH or (place == FOUNDATION and target not in FOUNDATIONS):
            return ""
        return written(self.rules, card, source, place)

    def why_no_move(self, position: Building, card: str) -> Phrase:
        return why_no_move(position, card)

    def figures(self, position: Building, moves: int) -> list[tuple[str, int]]:
        rules, figures = self.rules, [("moves", moves), ("score", position.score)]
        if rules.passes:
            # A pass is over once its last card has been drawn.
            figures[0] = ("passes_left", rules.passes - position.turnovers - (not position.stock))
        if rules.draw:
            return [("stock", len(position.stock))] + figures
        return [("draws_left", draws(rules, len(position.stock)))] + figures if rules.stock else figures

    def timed_score(self, position: Building, seconds: int) -> int | None:
        return timed(position.score, seconds, position.won) if self.rules.scoring.is_timed else None

    def cleared(self, position: Building) -> tuple[int, int]:
        return sum(position.heights), len(self.pack)

    def headway(self, position: Building) -> int:
        waiting = sum(position.hidden) + len(position.talon) + len(position.reserve)
        return -waiting if self.rules.comes_back and waiting else sum(position.heights)

    def talon(self, position: Building) -> Talon | None:
        """An endless stock always has two turn-overs left, which is as far ahead as anyone looks."""
        rules = self.rules
        left = 0 if not rules.draw else rules.passes - position.turnovers - 1 if rules.passes else 2
        return (position.waste, position.stock, rules.draw or 1, left) if rules.stock else None

    def describe(self, position: Building, move: str) -> Phrase:
        rules = self.rules
        if move == DRAW and not rules.draw:
            return Phrase("draw_row", drawn=position.stock[: rules.width])
        if move == DRAW:
            return Phrase("turn", drawn=position.stock[: rules.draw][-1:]) if position.stock else Phrase("turn_over")
        (source, cards), target = position.lifted(move), target_of(move)
        if target < 0:
            return Phrase("up" if target == FOUNDATION else "into_cell", card=cards[:1])
        key = "across" if rules.packs == 1 or source < 0 else "between_columns"
        if rules.runs_leave and cards[-1][0] == "A" and position.after(move).heights != position.heights:
            key = "finishing"
        return Phrase(key, card=cards[:1], source=source + 1, target=target + 1)

    def in_play(self, position: Building) -> list[str]:
        """Not the cards of a run that needs room: they come and go with that, though nothing uncovers them."""
        needs_room = self.rules.group == CARD_BY_CARD
        return [cards[0] for at, cards in position.movable() if at != FOUNDATION and not (needs_room and cards[1:])]

    def side_effects(self, before: Building, after: Building) -> list[Phrase]:
        """Spaces that the reserve filled, and cards that were in play already but can now be built on."""
        said, known, bared = [], self.in_play(before), []
        for index, (old, new) in enumerate(zip(before.columns, after.columns)):
            if new and new[0] in before.reserve:
                said.append(Phrase("filled", card=new[:1], target=index + 1))
            elif new and new[-1] in old[:-1] and new[-1] in known:
                bared.append(new[-1])
        return said + [Phrase("uncovered", card=tuple(bared))] if bared else said

    def safe_move(self, view: View, made: list[str]) -> str:
        return safe_move(view.position, made)

    def finish(self, position: Building) -> Finish | None:
        return finish(position)

    def step(self, position: Building, line: list[str]) -> list[str]:
        """A draw that changes every column is a hint by itself."""
        return super().step(position, line) if self.rules.draw else line[:1]

    # The page fetches the rest with the coach.

    def explain(self) -> Help:
        from .explaining import explain

        return explain(self.rules)

    def sensible_moves(self, view: View) -> list[tuple[int, str]]:
        from .advice.sensible import sensible_moves

        return sensible_moves(view.position)

    def good_moves(self, view: View) -> list[str]:
        from .advice.sensible import good_moves

        return good_moves(view.position)

    def fitting_moves(self, view: View) -> list[str]:
        from .advice.sensible import fitting_moves

        return fitting_moves(view.position)

    def reasons(self, position: Building, step: list[str], later: list[str]) -> Iterable[Phrase]:
        from .advice.reasons import reasons

        return reasons(position, step, later)

    def theme(self, position: Building, trap: str, solution: list[str]) -> str:
        source, target = (WASTE, WASTE) if trap == DRAW else (position.lifted(trap)[0], target_of(trap))
        if source == WASTE and self.rules.draw > 1:
            return "leave_it" if trap != DRAW and solution[:1] == [DRAW] else "count_stock"
        if target == FOUNDATION:
            return "keep_down"
        return "room" if target == CELL or (target >= 0 and not position.columns[target]) else "order"


GAMES = {id: BuildingGame(id, rules) for id, rules in RULES.items()}
_housed: dict[str, BuildingGame] = {}
# The house rules that switch a parameter, each with the value that switches it on.
SWITCHES = {"back": ("comes_back", "yes"), "row": ("deals_to_spaces", "any"), "lowest": ("builds_on_lowest", "open")}


def parameter_for(name: str, value: str) -> tuple[str, object]:
    """What a house rule sets in a record."""
    if name in SWITCHES:
        return SWITCHES[name][0], value == SWITCHES[name][1]
    return name, int(value) if value.isdigit() else None if name == "passes" else value


def with_house_rules(id: str) -> BuildingGame:
    """Each is made once, since its rules keep what has been worked out from them."""
    if id not in _housed:
        changes = dict([parameter_for(name, value) for name, value in changes_of(id).items()])
        _housed[id] = BuildingGame(id, RULES[parent_of(id)].but(**changes))
    return _housed[id]
