"""Hints and reviews for programs and the command line, which wait for their answers. Not for the page."""

from __future__ import annotations

import datetime
import time
from dataclasses import dataclass
from functools import reduce

from ..cards.errors import InputError, NotationError
from ..cards.position import Position, View
from ..families import DEFAULT_GAME, load
from ..families.fair_advice import advise
from ..search.budget import UNWINNABLE, WINNABLE, finish
from ..words import Phrase, Words
from .analysis import Analysis
from .commentary import verdict_phrase
from .links import DAILY, Link, link_in
from .picking import daily_deal
from .reading import read_deal, read_game, read_moves
from .reviewing import outcome_phrases
from .session import Session
from .steps import guessed_step, reason_phrase, step_phrase


@dataclass
class Hint:
    """`moves` is any draws, then at most one card move. `reason` is a stable key, and `text` is in English.

    `verdict` is None for a fair hint, and `chance` for any other. `peeks`: only unseen cards justify it.
    """

    moves: list[str]
    reason: str
    text: str
    verdict: str | None = None
    chance: float | None = None
    peeks: bool = False


@dataclass
class Review:
    """`verdicts` has one for each position, the deal first. `blame` is `mistake`, `bad_luck` or None."""

    verdicts: list[str]
    losing_move: int | None
    better: str | None
    blame: str | None
    text: str


def linked_session(link: Link, moves: str = "") -> Session:
    """`moves` follow the link's own."""
    game, today = load(link.game or DEFAULT_GAME), datetime.date.today().isoformat()
    wanted = link.wanted(game)
    day = today if wanted.day == DAILY else wanted.day
    if day > today:
        raise InputError("day_to_come", item=day)
    deal = daily_deal(game.id, day)[0] if day else wanted.deal
    if deal is None:
        raise NotationError("no_deal")
    return Session(game.id, deal, wanted.moves + read_moves(game, moves))


def session_for(game: str, deal: int | str | None, moves: str) -> Session:
    if deal is None and (link := link_in(game)):
        return linked_session(link, moves)
    rules = load(read_game(game))
    return Session(rules.id, read_deal(rules, "" if deal is None else str(deal)), read_moves(rules, moves))


def hint_for(session: Session, fair: bool, seconds: float) -> Hint:
    game, position, words = session.game, session.position, Words("en")
    analysis = Analysis(session, seconds, time.process_time)
    if position.won:
        return Hint([], "won", words("error.game_over"), None if fair else WINNABLE, 1 if fair else None)
    if fair:
        return _fair_hint(session, words)
    solution = finish(analysis.natural_line(position))
    if solution.verdict == UNWINNABLE:
        told = Phrase("notice.dead_end") if position.dead_end else verdict_phrase(UNWINNABLE, position)
        return Hint([], "dead_end" if position.dead_end else "lost", words.say(told), UNWINNABLE)
    if solution.verdict != WINNABLE:
        hint = _told(session, words, "hint.guess_undecided", guessed_step(session), None)
    else:
        line = _without_going_back(session, analysis, solution.moves)
        hint = _told(session, words, "hint.sure", game.step(position, line), line)
        hint.peeks = guessed_step(session)[:1] != hint.moves[:1] and finish(analysis.peeks(position, hint.moves))
        hint.text += " " + words("hint.peeks") if hint.peeks else ""
    hint.verdict = solution.verdict
    return hint


def _without_going_back(session: Session, analysis: Analysis, line: list[str]) -> list[str]:
    """Each call searches afresh, so it may undo the last one's hint. The line that led here is then taken up again."""
    keys = [position.key() for position in session.positions]
    following = reduce(Position.play, session.game.step(session.position, line), session.position)
    if following.key() in keys:
        position = session.positions[keys.index(following.key())]
        earlier = finish(analysis.natural_line(position)).moves
        for index, move in enumerate(earlier):
            line = earlier[index:] if position.key() == keys[-1] else line
            position = position.after(move)
    return line


def _fair_hint(session: Session, words: Words) -> Hint:
    position = session.position
    if position.dead_end and not _draw_shows_more(session):
        return Hint([], "dead_end", words("notice.dead_end"), chance=0)
    advice = finish(advise(session.game, View(position)))
    hint = _told(session, words, "hint.fair", advice.moves or _last_resort(session), None)
    hint.chance = round(advice.chance, 3)
    hint.text += " " + words("hint.chance", share=words("format.percent", number=round(100 * advice.chance)))
    return hint


def _draw_shows_more(session: Session) -> bool:
    """While one does, only the unseen cards can tell a dead end."""
    position, draw = session.position, session.game.draw
    return draw in position.legal() and len(position.after(draw).unseen()) < len(position.unseen())


def _last_resort(session: Session) -> list[str]:
    """A move by rule of thumb. Unlike a guess it ignores the earlier moves, so it too depends only on the view."""
    view = View(session.position)
    options = session.game.sensible_moves(view) or [(0, move) for move in view.position.legal()]
    return [max(options)[1]]


def _told(session: Session, words: Words, key: str, step: list[str], line: list[str] | None) -> Hint:
    """Without a proved `line`, it is told from what the player has seen."""
    game, position = session.game, session.position if line else View(session.position).position
    reason = reason_phrase(game, position, step, (line or [])[len(step) :])
    text = words.sentences([Phrase(key, move=step_phrase(game, position, step)), reason])
    return Hint(step[: step.count(game.draw) + 1], reason.key.removeprefix("reason."), text)


def review_of(session: Session, seconds: float) -> Review:
    answer = finish(Analysis(session, seconds, time.process_time).review(lambda _: None))
    better = answer["line"][0] if answer["losing_move"] else None
    text = Words("en").sentences(outcome_phrases(session, answer))
    return Review(answer["verdicts"], answer["losing_move"], better, answer["blame"] or None, text)
