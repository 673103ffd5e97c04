"""How a review is told."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..cards.position import UNWINNABLE, WINNABLE
from ..words import Phrase
from .steps import reason_phrases, said, step_phrase

if TYPE_CHECKING:
    from ..families.session import Session


def draws_phrases(used: int, fewest: int | None) -> list[Phrase]:
    compared = [] if fewest is None else [Phrase("win.perfect" if used <= fewest else "win.fewest", count=fewest)]
    return [Phrase("win.draws", count=used)] + compared


def turning_point(answer: dict[str, Any]) -> int:
    """The last position known to be winnable, in a game that has gone past it; otherwise -1."""
    verdicts = answer.get("verdicts", [WINNABLE])
    is_settled = answer.get("losing_move") or not answer.get("partial")
    return int(verdicts.count(WINNABLE) - 1) if is_settled and verdicts[-1] != WINNABLE else -1


def turning_phrases(session: Session, answer: dict[str, Any], gives_answer: bool = True) -> list[Phrase]:
    """The move that lost, if it is known, with its cause, and the move that wins."""
    game, before, line = session.game, turning_point(answer), answer["line"]
    position, move = session.positions[before], session.history[before]
    step = game.step(position, line)
    winning = step_phrase(game, position, step)
    if not answer["losing_move"]:
        where = Phrase("review.last_winnable", number=before) if before else Phrase("review.only_deal_winnable")
        if answer.get("is_cancelled"):
            where = Phrase("review.stopped_after", number=before) if before else Phrase("review.stopped_at_deal")
        return [where, Phrase("review.wins", move=winning)]
    told = game.describe(position, move).under("move")
    phrases = [Phrase("review." + (answer["grade"] or answer["blame"] or "lost_by"), number=before + 1, move=told)]
    if answer["blame"] == "bad_luck":
        if unseen := tuple(answer["unseen"]):
            phrases.append(
                Phrase("review.swapped" if unseen[1:] else "review.hung_on", card=unseen[:1], other=unseen[1:])
            )
        return phrases + [Phrase("review.hindsight", move=winning)]
    if not answer["blame"]:
        return phrases
    if not gives_answer:
        return phrases + [Phrase("review.it_lost")]
    better = Phrase("review.better", move=winning)
    if harm := game.harm(position, move, line):
        return phrases + [harm.under("harm"), better]
    own = game.step(position, session.moves[before:])
    return phrases + [better] + said(reason_phrases(game, position, step, line[len(step) :], answer["kept"], own))


def outcome_phrases(session: Session, answer: dict[str, Any]) -> list[Phrase]:
    """What a finished review comes to."""
    game, verdicts, line = session.game, answer["verdicts"], answer["line"]
    if turning_point(answer) >= 0:
        return turning_phrases(session, answer)
    if session.position.won and game.fewest_draws and line:
        return draws_phrases(session.moves.count(game.draw), line.count(game.draw))
    if session.position.won:
        if answer.get("is_cancelled"):
            return [Phrase("review.stopped")]
        is_best = not line or session.cursor <= len(line)
        return [Phrase("review.best_known" if is_best else "review.shorter", count=session.cursor, best=len(line))]
    if verdicts[0] == UNWINNABLE:
        return [Phrase("rescue.never")]
    if answer.get("is_cancelled") and verdicts[-1] != WINNABLE:
        return [Phrase("review.stopped")]
    if verdicts[-1] == UNWINNABLE:
        return [Phrase("review.lost_somewhere")]
    return [Phrase("review.no_loss" if verdicts[-1] == WINNABLE else "review.undecided")]
