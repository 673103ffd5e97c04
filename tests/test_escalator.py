"""What is special to Escalator, Golf and TriPeaks."""

import pytest

import game
from game.families import load
from game.families.escalator.variants import PEAKS, runs_and_peaks
from game.families.session import Session
from game.play.links.pasted import read_deal

from .reference import WINS, session_of, table


def test_tripeaks_scores_84_900_at_most():
    remaining, score = PEAKS.full, 0
    for run, place in enumerate(reversed(range(PEAKS.size)), 1):
        remaining ^= 1 << place
        score += runs_and_peaks(run, place, remaining)
    assert score == 84_900
    assert [game.deal("tripeaks", 1, moves).score for moves in ("3C", "3C.4C.5C", "3C.4C.5C.d")] == [100, 900, 900]


def test_stuck_means_that_no_number_of_draws_frees_a_card():
    for deal in range(1, 30):
        position = Session("golf", deal, ["d"] * 14).position
        later = [position, position.play("d"), position.play("d").play("d")]
        assert (position.status == "playing") == any(each.playable() for each in later)


@pytest.mark.parametrize("id", ["escalator", "golf", "tripeaks"])
def test_every_reason_is_true_of_its_position(id):
    rules, kinds = load(id), set()
    for row in [row for row in table("wins") if row["game"].startswith(id)]:
        session = session_of(row)
        for cursor, position in enumerate(session.positions[:-1]):
            step = rules.step(position, session.history[cursor:])
            end, later = session.positions[cursor + len(step)], session.history[cursor + len(step) :]
            reason = next(rules.reasons(position, step, later))
            card, other = (reason.details.get(name, [""])[0] for name in ("card", "other"))
            passed = session.positions[cursor : cursor + step.count("d")]
            truths = {
                "wins": end.won,
                "passes_up": set(step) == {"d"} and any(each.playable() for each in passed),
                "nothing_fits": position.legal() == ["d"],
                "turns_up_cards": len(set(position.unseen()) & set(end.free())) == reason.details.get("count"),
                "frees": card in end.free() and card not in position.free(),
                "clears": end.cleared - position.cleared == reason.details.get("count"),
            }
            assert truths[reason.key] and card not in position.unseen() and other not in position.unseen()
            kinds.add(reason.key)
    assert kinds >= {"escalator": {"wins", "frees"}, "golf": {"frees"}, "tripeaks": {"turns_up_cards"}}[id]


def test_a_hint_is_a_whole_run():
    session = session_of(WINS["escalator"], 3)
    assert session.game.step(session.position, ["d", "TS", "9H", "TC", "d", "d"]) == ["d", "TS", "9H", "TC"]
    assert game.hint("escalator", 10, "QH").moves == ["d", "3C"]


def test_golf_boards_as_black_hole_solver_writes_them():
    deck = Session("golf", 2).deck
    lines = ["Talon: " + " ".join(deck[36:]), "Foundations: " + deck[35], *(" ".join(deck[n:35:7]) for n in range(7))]
    assert read_deal(load("golf"), "\r\n".join(lines).lower()) == deck
    for spoiled, cause in ((lines[:-1], "7 columns, not 6"), (lines[1:], "Talon:"), ([*lines[:-1], "AS"], "column 7")):
        with pytest.raises(game.NotationError, match=cause):
            read_deal(load("golf"), "\n".join(spoiled))
