"""Works out a review: where the game was lost, and whose fault it was."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from ..advice.reviews import nothing_found
from ..cards.faces import face_of
from ..search.budget import UNWINNABLE, WINNABLE
from ..search.review import Timeline
from .analysis import Analysis, after_all, quick_search
from .costs import BLUNDER, MISTAKE, Costs
from .searches import shorten
from .why import why_it_lost

if TYPE_CHECKING:
    from ..advice.protocol import Rescue, Review

# A review searches several positions, so each gets this share of the time.
REVIEW_SHARE = 0.25
BAD_LUCK = "bad_luck"
MOST_SWAPS = 120


def timeline_of(analysis: Analysis, learned: Callable[[Timeline], None]) -> Generator[int, None, Timeline]:
    timeline = Timeline(analysis.session.positions)
    yield from timeline.fill(lambda position: analysis.solve(position, REVIEW_SHARE), lambda: learned(timeline))
    return timeline


def _so_far(timeline: Timeline) -> Review:
    found = nothing_found(0)
    found["verdicts"], found["losing_move"], found["line"] = timeline.verdicts, timeline.losing_move, timeline.line
    return found


def rescue(analysis: Analysis) -> Generator[int, None, Rescue]:
    timeline = yield from timeline_of(analysis, lambda _: None)
    why = (yield from why_it_lost(analysis, timeline.losing_move)) if timeline.losing_move else None
    return {"cursor": timeline.last_winnable, "certain": timeline.is_certain, "moves": timeline.line, "why": why}


def review(analysis: Analysis, learned: Callable[[Review], None]) -> Generator[int, None, Review]:
    session = analysis.session
    timeline = yield from timeline_of(analysis, lambda timeline: learned(_so_far(timeline)))
    answer = _so_far(timeline)
    if session.position.won:
        learned(answer)
        dealt = session.positions[0]
        answer["line"] = (yield from shorten(dealt, (yield from analysis.solve(dealt)).moves)).moves
    elif timeline.losing_move:
        answer["why"] = yield from why_it_lost(analysis, timeline.losing_move)
        learned(answer)
        yield from _judge_losing_move(analysis, timeline, answer)
    answer["partial"] = False
    return answer


def _judge_losing_move(analysis: Analysis, timeline: Timeline, found: Review) -> Generator[int, None, None]:
    cursor, costs = timeline.last_winnable, Costs(analysis, timeline.verdicts)
    position = analysis.session.positions[cursor]
    yield from costs.judge(cursor)
    if costs.grade(cursor) in (MISTAKE, BLUNDER):
        found["blame"], found["grade"] = MISTAKE, costs.grade(cursor)
    else:
        found["blame"], found["unseen"] = BAD_LUCK, (yield from _deciding_cards(analysis, cursor))
    line = (yield from analysis.natural_line(cursor, timeline.line)).moves
    advised = (yield from analysis.advice(position)).moves if position.unseen() else []
    if advised and advised[0] != analysis.session.history[cursor]:
        rest = yield from analysis.solve(after_all(position, advised), REVIEW_SHARE)
        line = advised + rest.moves if rest.verdict == WINNABLE else line
    found["line"] = line


def _deciding_cards(analysis: Analysis, cursor: int) -> Generator[int, None, list[str]]:
    """Two whose swap would have let the move win or, failing that, one without which no move would have.

    Those that the player came to see soonest are tried first.
    """
    session, deadline = analysis.session, analysis.clock() + analysis.seconds * REVIEW_SHARE
    position, decisive = session.positions[cursor], list[str]()
    unseen, hidden_later = position.unseen(), [later.unseen() for later in session.positions[cursor:]]
    cards = sorted(unseen, key=lambda card: sum(card in hidden for hidden in hidden_later))
    for first, second in sorted([(one, other) for other in range(len(cards)) for one in range(other)], key=sum)[
        :MOST_SWAPS
    ]:
        swap = {cards[first]: cards[second], cards[second]: cards[first]}
        other = position.with_unseen(tuple(swap.get(card, card) for card in unseen))
        if (yield from quick_search(other.after(session.history[cursor]))).verdict == WINNABLE:
            return [face_of(card) for card in swap]
        if not decisive and (yield from quick_search(other)).verdict == UNWINNABLE:
            decisive = [face_of(cards[first])]
        if analysis.clock() > deadline:
            break
    return decisive
