"""The questions that the page puts to the solver, and their answers. The page never imports this: it is for types.

Each crosses to the worker as JSON. A question goes with a session, whose position it is about.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, NotRequired, Protocol, TypedDict, TypeVar, overload

from ..families.session import Session


class Answer(TypedDict):
    # More is to follow.
    partial: NotRequired[bool]


class AskVerdict(TypedDict):
    """`warm` gives up quickly: it only has the worker run its code once."""

    task: Literal["solve", "warm"]


class Verdict(Answer):
    verdict: str
    # The rest of a winning line.
    moves: list[str]


class AskHint(TypedDict):
    task: Literal["hint"]
    fair: bool
    # The winning line that the last hint was on, if the player has kept to it.
    known: list[str]


class TipFields(TypedDict):
    trust: str
    step: list[str]
    later: list[str]
    verdict: str
    chance: float | None
    peeks: bool
    instead: str
    reason: str
    cards: list[str]


class Hint(Answer):
    tip: TipFields


class Packed(TypedDict):
    """A phrase."""

    key: str
    details: dict[str, Any]


class AskWhy(TypedDict):
    """Of the session's last move."""

    task: Literal["why"]


class Why(Answer):
    # On the position after the move. The line starts there: it wins, or else gets furthest.
    verdict: str
    line: list[str]
    # As in `search/cause.py`.
    reason: str
    cards: list[str]
    needed: list[str]
    told: list[Packed]
    notes: list[Packed]


class AskRescue(TypedDict):
    task: Literal["rescue"]


class Rescue(Answer):
    # The last position known to be winnable, or -1; whether the next is proved lost; and the line that wins from it.
    cursor: int
    certain: bool
    moves: list[str]
    why: Why | None


class AskReview(TypedDict):
    task: Literal["review"]


class Review(Answer):
    # One for each position, the deal first, and "" where there is none yet.
    verdicts: list[str]
    # Counted from 1.
    losing_move: int | None
    # It wins from the last position known to be winnable or, after a win, from the deal.
    line: list[str]
    blame: str
    # That of the losing move, unless it was bad luck; and the cards that decided it if it was.
    grade: str
    unseen: list[str]
    why: Why | None


class AskGraph(TypedDict):
    task: Literal["graph"]
    review: Review


class Mark(TypedDict):
    move: int
    cost: float
    grade: str
    better: list[str]


class Luck(TypedDict):
    move: int
    change: float


class Decision(TypedDict):
    move: int
    right: bool
    # Proved to lose in its place: the most tempting such move, or the move itself if it was wrong.
    losing: str


class Graph(Answer):
    # One for each position, or None where it is not measured.
    chances: list[float | None]
    marks: list[Mark]
    luck: list[Luck]
    accuracy: int | None
    # The positions whose chance is only a first guess, shared with their neighbours. Their moves have no cost yet.
    rough: NotRequired[list[int]]
    # Only in a game that hides nothing. `counted` is "" unless every position was looked at. It is then "all", or
    # "proved" if the search left some sensible move undecided.
    decisions: NotRequired[list[Decision]]
    counted: NotRequired[str]


class AskAhead(TypedDict):
    """Work for a later graph and, if one is likely, a hint. The answer says only that it is done."""

    task: Literal["ahead"]
    hint: bool


class AskSecondTry(TypedDict):
    """The moves from `start` are tried in place of `mistake`."""

    task: Literal["second_try"]
    start: int
    mistake: str
    better: list[str]


class SecondTry(Answer):
    outcome: str


class AskEveryMove(TypedDict):
    task: Literal["explore"]
    known: list[str]
    seconds: float


class EveryMove(Answer):
    # A part gives the verdict after these moves. The last answer has none.
    after: NotRequired[list[str]]
    found: NotRequired[Verdict]


class AskFurthest(TypedDict):
    task: Literal["furthest"]


class Furthest(Answer):
    # From a position that is known to be lost.
    line: list[str]


class AskDeadEnd(TypedDict):
    task: Literal["dead_end"]


class DeadEnd(Answer):
    dead_end: bool


class AskDeal(TypedDict):
    task: Literal["find"]
    deals: list[int]


class WinnableDeal(Answer):
    tried: int
    # 0 until one is found.
    deal: int
    moves: list[str]


Question = (
    AskVerdict
    | AskHint
    | AskWhy
    | AskRescue
    | AskReview
    | AskGraph
    | AskAhead
    | AskSecondTry
    | AskEveryMove
    | AskFurthest
    | AskDeadEnd
    | AskDeal
)


class Request(TypedDict):
    id: int
    game: str
    deal: int | str
    moves: list[str]
    question: Question


Kind = TypeVar("Kind")
# It hears None if the solver could not be loaded.
Listener = Callable[[Kind | None], None]


class Ask(Protocol):
    """Pairs each question with its answer. One is `awaited` if the player is waiting for it."""

    @overload
    def __call__(self, question: AskVerdict, of: Session, then: Listener[Verdict], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskHint, of: Session, then: Listener[Hint], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskWhy, of: Session, then: Listener[Why], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskRescue, of: Session, then: Listener[Rescue], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskReview, of: Session, then: Listener[Review], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskGraph, of: Session, then: Listener[Graph], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskSecondTry, of: Session, then: Listener[SecondTry], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskEveryMove, of: Session, then: Listener[EveryMove], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskFurthest, of: Session, then: Listener[Furthest], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskDeadEnd, of: Session, then: Listener[DeadEnd], awaited: bool = ...) -> None: ...
    @overload
    def __call__(self, question: AskDeal, of: Session, then: Listener[WinnableDeal], awaited: bool = ...) -> None: ...
