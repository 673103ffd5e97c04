"""How a review is told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import UNWINNABLE, WINNABLE
from ..words import Phrase
from . import why
from .chances import in_words, percent
from .steps import reason_phrases, said, step_phrase

if TYPE_CHECKING:
    from ..families.session import Session
    from .protocol import Graph, Mark, Review

A_CHANCE = 0.1


def nothing_found(positions: int) -> Review:
    found: Review = {
        "verdicts": [""] * positions,
        "losing_move": None,
        "line": [],
        "blame": "",
        "grade": "",
        "unseen": [],
        "why": None,
    }
    found["partial"] = True
    return found


def draws_phrases(used: int, fewest: int | None) -> list[Phrase]:
    compared = [] if fewest is None else [Phrase("win.perfect" if used <= fewest else "win.fewest", count=fewest)]
    return [Phrase("win.draws", count=used)] + compared


def turning_point(answer: Review) -> int:
    """The last position known to be winnable, in a game that has gone past it; otherwise -1."""
    verdicts = answer["verdicts"]
    is_settled = answer["losing_move"] or not answer.get("partial")
    return verdicts.count(WINNABLE) - 1 if is_settled and verdicts[-1] != WINNABLE else -1


def losing_move_phrase(session: Session, answer: Review) -> Phrase:
    before = turning_point(answer)
    move = session.game.describe(session.positions[before], session.history[before]).under("move")
    return Phrase("review." + (answer["grade"] or answer["blame"] or "lost_by"), number=before + 1, move=move)


def _cause(answer: Review) -> list[Phrase]:
    return why.told(answer["why"]) if answer["why"] else []


def turning_phrases(
    session: Session, answer: Review, gives_answer: bool = True, is_stopped: bool = False
) -> list[Phrase]:
    """The move that lost, if it is known, with its cause, and the move that wins."""
    game, before, line = session.game, turning_point(answer), answer["line"]
    position = session.positions[before]
    step = game.step(position, line)
    winning = step_phrase(game, position, step)
    if not answer["losing_move"]:
        where = Phrase("review.last_winnable", number=before) if before else Phrase("review.only_deal_winnable")
        if is_stopped:
            where = Phrase("review.stopped_after", number=before) if before else Phrase("review.stopped_at_deal")
        return [where, Phrase("review.wins", move=winning)]
    phrases = [losing_move_phrase(session, answer)]
    if answer["blame"] == "bad_luck":
        if unseen := tuple(answer["unseen"]):
            phrases.append(
                Phrase("review.swapped" if unseen[1:] else "review.hung_on", card=unseen[:1], other=unseen[1:])
            )
        return phrases + [Phrase("review.hindsight", move=winning)]
    if not (answer["blame"] and gives_answer):
        return phrases + _cause(answer)
    own = game.step(position, session.moves[before:])
    reasons = said(reason_phrases(game, position, step, line[len(step) :], own))
    return phrases + [Phrase("review.better", move=winning)] + reasons


def outcome_phrases(session: Session, answer: Review, is_stopped: bool = False) -> list[Phrase]:
    """What a finished review comes to."""
    game, verdicts, line = session.game, answer["verdicts"], answer["line"]
    if turning_point(answer) >= 0:
        phrases = turning_phrases(session, answer)
        return phrases[:1] + _cause(answer) + phrases[1:]
    if session.position.won and game.fewest_draws and line:
        return draws_phrases(session.moves.count(game.draw), line.count(game.draw))
    if session.position.won:
        if is_stopped:
            return [Phrase("review.stopped")]
        is_best = not line or session.cursor <= len(line)
        return [Phrase("review.best_known" if is_best else "review.shorter", count=session.cursor, best=len(line))]
    if verdicts[0] == UNWINNABLE:
        return [Phrase("rescue.never")]
    if is_stopped and verdicts[-1] != WINNABLE:
        return [Phrase("review.stopped")]
    if verdicts[-1] == UNWINNABLE:
        return [Phrase("review.lost_somewhere")]
    return [Phrase("review.no_loss" if verdicts[-1] == WINNABLE else "review.undecided")]


def mark_phrases(session: Session, mark: Mark, gives_answer: bool) -> list[Phrase]:
    game, position = session.game, session.positions[mark["move"] - 1]
    move = game.describe(position, session.history[mark["move"] - 1]).under("move")
    phrases = [Phrase("review." + mark["grade"], number=mark["move"], move=move)]
    has_number = game.states_chance or not position.unseen()
    phrases.append(
        Phrase("review.cost", count=max(1, round(100 * mark["cost"]))) if has_number else Phrase("trials.fewer")
    )
    return phrases + (
        [Phrase("review.better", move=step_phrase(game, position, mark["better"]))] if gives_answer else []
    )


def place_phrases(session: Session, graph: Graph, cursor: int) -> list[Phrase]:
    """Which position this is, and its chance or the decision that was made there."""
    told = [Phrase("review.deal")]
    if cursor:
        move = session.game.describe(session.positions[cursor - 1], session.history[cursor - 1]).under("move")
        told = [Phrase("review.after", number=cursor, move=move)]
    for decision in graph.get("decisions", []):
        if decision["move"] == cursor + 1 and decision["right"]:
            losing = session.game.describe(session.positions[cursor], decision["losing"]).under("move")
            return told + [Phrase("review.decided", move=losing)]
    chance = graph["chances"][cursor] if graph["chances"] else None
    if not chance or chance == 1 or cursor in graph.get("rough", []):
        return told
    changes = [each["change"] for each in graph["luck"] if each["move"] == cursor]
    told += [Phrase("review.lucky" if change > 0 else "review.unlucky") for change in changes]
    return told + [Phrase("review.chance", share=percent(chance)) if session.game.states_chance else in_words(chance)]


def notes(session: Session, graph: Graph, answer: Review) -> dict[int, tuple[str, Phrase]]:
    """By the position that it is made from: how a move is graded, or what would have lost instead."""
    found = {}
    for decision in [each for each in graph.get("decisions", []) if each["right"]]:
        losing = session.game.describe(session.positions[decision["move"] - 1], decision["losing"]).under("move")
        found[decision["move"] - 1] = ("right", Phrase("sign.avoided", move=losing))
    found.update({mark["move"] - 1: (mark["grade"], Phrase("sign." + mark["grade"])) for mark in graph["marks"]})
    if answer["losing_move"]:
        found[answer["losing_move"] - 1] = ("wrong", Phrase("sign.lost_here"))
    return found


def tells_accuracy(graph: Graph) -> bool:
    """A game that never had a chance worth losing would score 100 however it was played."""
    had_chance = any((chance or 0) >= A_CHANCE for chance in graph["chances"])
    return graph["accuracy"] is not None and (had_chance or bool(graph["marks"]))


def _tally(graph: Graph) -> list[Phrase]:
    """Only once no position is left that could change it."""
    decisions, counted = graph.get("decisions", []), graph.get("counted")
    if not (counted and decisions):
        return [Phrase("review.no_decisions")] * (counted == "all" and tells_accuracy(graph))
    right = sum([each["right"] for each in decisions])
    return [Phrase("review.decisions_" + str(counted), right=right, count=len(decisions))]


def legend(session: Session, graph: Graph, is_whole: bool) -> list[Phrase]:
    tally = _tally(graph)
    trials = "of_trials" if session.position.unseen() else "of_trials_then"
    shown = "of_winning" if "decisions" in graph else "of_chance" if session.game.states_chance else trials
    keys = [shown] * (any(graph["chances"]) and not tally)
    keys += ["of_gaps"] * (is_whole and None in graph["chances"])
    keys += ["of_refining"] * (not is_whole and bool(graph.get("rough")))
    accuracy = [Phrase("review.accuracy", number=graph["accuracy"])] * (is_whole and tells_accuracy(graph))
    return tally + [Phrase("review." + key) for key in keys] + accuracy
