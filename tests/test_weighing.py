"""How fair advice chooses among moves, with play-outs whose results are given."""

from itertools import cycle

import pytest

from game.cards.position import View
from game.families.session import Session
from game.search import weighing
from game.search.budget import drain
from game.search.fair import WIN, Advice, PlayOuts
from game.search.weighing import Option, weigh
from game.solving import fair_advice

from .tables import building

GAME = Session("vegas-1", 1).game
# Three cards could each turn one up. The rules of thumb like best the one with most cards under it.
TABLE = building(
    "vegas-1", (("2C", "3C", "4C", "8H"), ("2D", "3D", "5H"), ("2S", "JH"), ("9S",), ("6S",), ("QS",)), (3, 2, 1)
)
VIEW = View(TABLE)
MOVES = ["8H4", "5H5", "JH6"]


def giving(*results, most_work=0, trusts_merits=False):
    """Each of MOVES goes round its own results."""
    coming = [cycle(each) for each in results]

    def play(position, _):
        return next(coming[[len(column) for column in position.columns[3:6]].index(2)]), 1

    return PlayOuts(play, most_work, trusts_merits)


@pytest.fixture
def advised(monkeypatch):
    def advice(*results, lift=1, **options):
        monkeypatch.setattr(fair_advice, "_play_outs", lambda *_: giving(*results, **options))
        monkeypatch.setattr(fair_advice.solver_of(TABLE), "LIFTS", {GAME.id: lift}, raising=False)
        return drain(fair_advice.advise(GAME, VIEW))

    return advice


def option(*results):
    made = Option([])
    made.results = list(results)
    return made


@pytest.mark.parametrize(
    ("leads", "expected"),
    [((1, 1, 1, 1), True), ((1, 1, 1, 0), True), ((1, 1, 0), False), ((0, 0, 0), False), ((-1, -1, -1), False)],
)
def test_only_a_gap_of_more_than_two_standard_errors_is_clear(leads, expected):
    assert option(*[5] * len(leads)).is_clearly_behind(option(*(5 + lead for lead in leads))) == expected


@pytest.mark.parametrize(
    ("results", "most_work", "counts", "left"),
    [
        (([0], [WIN], [0]), 0, [12, 40, 12], MOVES[1:2]),
        (([0], [WIN], [0]), 200, [12, 76, 12], MOVES[1:2]),
        (([0], [WIN], [WIN]), 200, [12, 94, 94], MOVES[1:]),
        (([0], [0], [0]), 10_000, [weighing.MOST_SHUFFLES] * 3, MOVES),
    ],
)
def test_the_work_goes_to_the_options_that_may_still_be_best(results, most_work, counts, left):
    options = [Option([move]) for move in MOVES]
    contenders = drain(weigh(VIEW, options, giving(*results, most_work=most_work)))
    assert ([len(each.results) for each in options], [each.moves[0] for each in contenders]) == (counts, left)


def test_a_move_that_is_clearly_best_beats_the_rules_of_thumb(advised):
    for trusts_merits in (False, True):
        advice = advised([0], [WIN, 0, 0, 0], [WIN, WIN, WIN, 0], trusts_merits=trusts_merits)
        assert advice == Advice(["JH6"], 0.75, {"8H4": 0, "5H5": 0.25, "JH6": 0.75})


@pytest.mark.parametrize(("trusts_merits", "move", "chance"), [(False, "5H5", 0.525), (True, "8H4", 0.5)])
def test_a_close_call_goes_to_the_results_or_the_merits_and_blames_no_move(advised, trusts_merits, move, chance):
    advice = advised([WIN, 0], [0, WIN] * 19 + [WIN, WIN], [0, WIN], trusts_merits=trusts_merits)
    assert (advice.moves, advice.chances) == ([move], pytest.approx(dict.fromkeys(MOVES, chance)))


def test_near_misses_choose_a_move_but_are_no_chance_of_winning(advised):
    assert advised([100], [400], [200]) == Advice(["5H5"], 0, dict.fromkeys(MOVES, 0))


def test_a_lift_multiplies_the_odds(advised):
    assert advised([WIN, 0], [0], [0], lift=3).chance == 0.75


def test_another_move_is_measured_like_the_advice(advised):
    advice = advised([WIN, 0], [WIN] + [0] * 19, [0])
    assert drain(fair_advice.compare(GAME, VIEW, advice, "5H5")) == (0.5, 0.05)


def test_a_play_out_takes_the_move_of_most_merit():
    class Rated:
        @staticmethod
        def sensible_moves(view):
            return [(1, "8H4"), (3, "5H5"), (2, "JH6")] if view.position.hidden == TABLE.hidden else []

    assert fair_advice.play_out(Rated, TABLE, lambda: 0.0)[0].key() == TABLE.play("5H5").key()


@pytest.mark.slow
def test_klondikes_advice_wins_deals_that_a_poor_judge_loses():
    won = []
    for deal in range(1, 5):
        session = Session("klondike-1", deal)
        while moves := drain(fair_advice.advise(session.game, View(session.position))).moves:
            for move in moves:
                session.play(move)
        won.append(session.position.won)
    assert sum(won) >= 3


def test_a_play_out_is_worth_more_the_fewer_cards_it_leaves():
    tables = [building("vegas-1", (), (), (13, 13, 13, height)) for height in (13, 11, 6)]
    results = [fair_advice._by_rules_of_thumb(GAME, table, lambda: 0.0)[0] for table in tables]
    assert WIN == results[0] > results[1] > results[2] > 0


def test_with_nothing_unseen_the_advice_is_the_draws_and_then_one_card():
    position = building("vegas-3", (), (), (13, 13, 13, 9), talon=("KS", "QS", "JS", "TS"), turnovers=1)
    assert drain(fair_advice.advise(GAME, View(position))) == Advice(["d", "d", "TSf"], 1.0)
