"""Hints and reviews for programs and the command line, which wait for their answers."""

from __future__ import annotations

import datetime
import json
import os
import time
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from .advice import protocol
from .advice.reviews import outcome_phrases
from .advice.verdicts import verdict_phrase
from .advice.why import unpacked
from .boards.partial import Partial
from .cards.errors import ENGLISH, InputError, NotationError
from .cards.faces import face_of
from .cards.position import Position
from .families import DEFAULT_GAME, IN_PICTURES, load
from .families.session import Session
from .play.links.fragment import DAILY, Link, link_in
from .play.links.pasted import read_deal
from .play.links.reading import read_game, read_moves
from .play.picking import daily_deal
from .play.puzzles.puzzle import puzzle_named
from .search.budget import UNWINNABLE, WINNABLE, drain, within
from .solving.analysis import Analysis
from .solving.graph import Graph
from .solving.hinting import find_tip
from .solving.review import review
from .solving.searches import decide, need_every_card, shorten
from .solving.why import why
from .words import Phrase

# For each kind of game, the keys that programs know its reasons by, where those are not the texts'.
REASON_KEYS: dict[str, dict[str, str]] = json.loads(Path(__file__).with_name("reason_keys.json").read_bytes())


@dataclass
class Hint:
    """`moves` is any draws, then at most one card move. `reason` is a stable key, and `text` is in English.

    `verdict` is None for a fair hint, and `chance` for any other. `peeks`: only unseen cards justify it.
    `instead` is the move of a card that fits and is passed up. If that loses, `reason` and `cards` are those of `why`.
    """

    moves: list[str]
    reason: str
    text: str
    verdict: str | None = None
    chance: float | None = None
    peeks: bool = False
    instead: str | None = None
    cards: list[str] = field(default_factory=list)


@dataclass
class Reading:
    """What a screenshot shows. `board` need not be possible, and `doubtful` are the cards on it to check."""

    game: str
    board: str
    doubtful: list[str]


def reading_of(picture: str | os.PathLike[str] | bytes, game: str | None) -> Reading:
    """NumPy and Pillow are imported only now, since the rest needs no package."""
    from .screenshots.files import pixels_of
    from .screenshots.reader import read_pixels

    games = [read_game(game)] if game else IN_PICTURES
    found = drain(read_pixels(pixels_of(picture), games))
    return Reading(found["game"], found["board"], found["doubtful"])


@dataclass
class Why:
    """`reason` is a stable key for a claim about `cards`. `line` wins from after the move, or else gets furthest."""

    verdict: str
    reason: str
    cards: list[str]
    line: list[str]
    text: str


class Solution:
    """The `verdict` is there at once. `moves` is shortened when it is first asked for, in the time that was left."""

    def __init__(self, position: Position, seconds: float) -> None:
        started = time.process_time()
        self._position, self.first = position, decide(position, seconds)
        self.verdict, self.seconds = self.first.verdict, time.process_time() - started
        self._left = seconds - self.seconds

    @cached_property
    def moves(self) -> list[str]:
        return drain(within(shorten(self._position, self.first.moves), self._left, time.process_time)).moves

    def __repr__(self) -> str:
        return f"Solution({self.verdict!r}, {self.moves!r})"


class Review:
    """`verdicts` and `chances` have one for each position, the deal first. `blame` is `mistake`, `bad_luck` or None.

    `marks` has the `move`, from 1, the `cost` and the `grade` of each costly move. The graph is worked out when first
    asked for. `rough` lists the positions that there was time only to guess at. A chance that was not measured at all
    is None, as is the `accuracy` if many moves were not.

    `decisions` has the `move` made at each, whether it was `right`, and a move that is proved to lose there, `losing`.
    It is None in a game that hides cards, or if they could not all be counted.
    """

    def __init__(self, session: Session, seconds: float) -> None:
        need_every_card(session.position)
        self._analysis = Analysis(session, seconds, time.process_time)
        self._answer = answer = drain(review(self._analysis, lambda _: None))
        self.verdicts: list[str] = answer["verdicts"]
        self.losing_move: int | None = answer["losing_move"]
        self.better: str | None = answer["line"][0] if self.losing_move else None
        self.blame: str | None = answer["blame"] or None
        self.text = ENGLISH.sentences(outcome_phrases(session, answer))

    @cached_property
    def _graph(self) -> protocol.Graph:
        graph = Graph(self._analysis, self._answer)
        drain(graph.fill(self._analysis.seconds, lambda: None))
        return graph.answer()

    @property
    def chances(self) -> list[float | None]:
        return list(self._graph["chances"])

    @property
    def rough(self) -> list[int]:
        return list(self._graph["rough"])

    @property
    def marks(self) -> list[dict[str, Any]]:
        return [{"move": each["move"], "cost": each["cost"], "grade": each["grade"]} for each in self._graph["marks"]]

    @property
    def decisions(self) -> list[dict[str, Any]] | None:
        return [dict(each) for each in self._graph["decisions"]] if self._graph.get("counted") else None

    @property
    def accuracy(self) -> int | None:
        return self._graph["accuracy"]


def linked_session(link: Link, moves: str = "") -> Session:
    """`moves` follow the link's own."""
    if link.has("puzzle"):
        link.check_keys()
        puzzle = puzzle_named(link.value("puzzle"))
        return Session(puzzle.game, puzzle.deal, puzzle.moves + read_moves(load(puzzle.game), moves))
    game, today = load(link.game or DEFAULT_GAME), datetime.date.today().isoformat()
    wanted = link.wanted(game)
    day = today if wanted.day == DAILY else wanted.day
    if day > today:
        raise InputError("day_to_come", item=day)
    deal = daily_deal(game.id, day)[0] if day else wanted.deal
    if deal is None:
        raise NotationError("no_deal")
    return Session(game.id, deal, wanted.moves + read_moves(game, moves))


def session_for(game: str | Position, deal: int | str | None, moves: str) -> Session:
    if isinstance(game, Position):
        if deal is not None:
            raise InputError("position_and_deal")
        return Session(game.game, game, read_moves(load(game.game), moves))
    if deal is None and (link := link_in(game)):
        return linked_session(link, moves)
    rules = load(read_game(game))
    return Session(rules.id, read_deal(rules, "" if deal is None else str(deal)), read_moves(rules, moves))


def why_for(session: Session, seconds: float) -> Why:
    need_every_card(session.position)
    if not session.moves:
        raise InputError("no_move_to_judge")
    found = drain(why(Analysis(session, seconds, time.process_time)))
    cards, text = [face_of(card) for card in found["cards"]], ENGLISH.sentences(unpacked(found["told"]))
    return Why(found["verdict"], found["reason"], cards, found["line"], text)


def hint_for(session: Session, fair: bool, seconds: float) -> Hint:
    game, position, words = session.game, session.position, ENGLISH
    fair = fair or isinstance(position, Partial)
    if position.won:
        return Hint([], "won", words("error.game_over"), None if fair else WINNABLE, 1 if fair else None)
    tip = drain(find_tip(Analysis(session, 0 if fair else seconds, time.process_time), fair, None))
    if not tip.step and isinstance(position, Partial) and position.in_view():
        raise InputError("unknown_card")
    if tip.verdict == UNWINNABLE:
        told = Phrase("notice.dead_end") if position.dead_end else verdict_phrase(UNWINNABLE, position)
        reason, phrases = "dead_end" if position.dead_end else "lost", [told]
    else:
        keys = [each.key for each in tip.reasons(game, position)] if tip.step else ["no_help"]
        reason, phrases = [*keys, "progress"][0].removeprefix("reason."), tip.phrases(game, position)
        reason = tip.reason or REASON_KEYS.get(game.kind, {}).get(reason, reason)
    found = Hint(tip.step[: tip.step.count(game.draw) + 1], reason, words.sentences(phrases), peeks=tip.peeks)
    found.instead, found.cards = tip.instead or None, [face_of(card) for card in tip.cards]
    if fair:
        found.chance = {WINNABLE: 1, UNWINNABLE: 0}.get(tip.verdict) if tip.chance is None else round(tip.chance, 3)
    else:
        found.verdict = tip.verdict
    return found
