"""Dead ends that take a search: in Spider and FreeCell, cards can go to and fro for a long time."""

import random

import pytest

from game.cards.dead_end import MOST_ON_PAGE
from game.cards.position import View
from game.families.session import Session

from .reference import link_to, session_of, table
from .slow import slow_for
from .test_coach import coached  # noqa: F401

ROWS = table("late-dead-ends")
LATE = [row for row in ROWS if int(row["reachable"]) <= MOST_ON_PAGE]
VAST = [row for row in ROWS if row not in LATE]


@pytest.mark.parametrize("row", LATE, ids=lambda row: row["deal"])
def test_the_search_visits_just_the_tables_that_can_be_reached(row):
    search = session_of(row).position.dead_end_search()
    assert (search.answer, search.advance(int(row["reachable"])), search.advance(1)) == (None, None, True)


@pytest.mark.parametrize("row", VAST, ids=lambda row: row["deal"])
def test_programs_are_told_of_a_dead_end_that_outgrows_the_page(row):
    assert session_of(row).position.dead_end


def test_the_player_is_told_unasked_after_the_move_and_until_it_is_undone(tab, world):
    *moves, last = session_of(LATE[0]).moves
    first = next(count for count, each in enumerate(session_of(LATE[0]).positions) if each.dead_end)
    player = tab(link_to(LATE[0], first - 1)).play([*moves, last][first - 1])
    assert not player.dealer.is_at_dead_end
    world.wait(100)
    assert (player.dealer.is_at_dead_end, player.notice) == (True, "No useful move is left.")
    assert tab().dealer.is_at_dead_end
    player.dealer.undo()
    world.wait(100)
    assert not player.dealer.is_at_dead_end


@pytest.mark.parametrize("row", slow_for(VAST, VAST[0]), ids=lambda row: row["deal"])
def test_the_worker_finishes_a_search_that_outgrows_the_page_even_if_interrupted(coached, world, row):  # noqa: F811
    player = coached(link_to(row))
    world.wait(100)
    assert (player.dealer.is_at_dead_end, bool(player.solver.line.activity), player.solver.line.is_awaited) == (
        False,
        True,
        False,
    )
    player.solver.cancel()
    world.wait(1000)
    world.think()
    assert (player.dealer.is_at_dead_end, player.notice) == (True, "No useful move is left.")


def test_the_workers_answer_is_dropped_once_the_position_is_left(coached, world):  # noqa: F811
    player = coached(link_to(VAST[-1]))
    world.wait(100)
    player.dealer.go_to(5)
    world.wait(1000)
    world.think()
    assert (player.dealer.is_at_dead_end, player.solver.line.activity) == (False, "")


def by_the_rules(start, most):
    """Whether it is a dead end, from the legal moves alone; None if more positions than `most` can be reached."""

    def standing(position):
        return len(position.unseen()), game.cleared(position)

    game, position = start.game, start.position
    reached, seen = [position], {position.key()}
    for each in reached:
        for after in map(each.after, each.legal()):
            if standing(after) != standing(position):
                return False
            if after.key() not in seen:
                seen.add(after.key())
                reached.append(after)
        if len(reached) > most:
            return None
    return True


@pytest.mark.parametrize("id", ["freecell", "spider-2", "spider-4"])
@pytest.mark.slow
def test_it_agrees_with_the_rules_late_in_careless_games(id):
    answers = []
    for seed in range(1, 13):
        chance, session, sensible = random.Random(seed), Session(id, seed), id != "freecell"
        while session.cursor < 130 and session.position.status == "playing":
            sensible = sensible and session.game.sensible_moves(View(session.position))
            session.play(max(sensible)[1] if sensible else chance.choice(sorted(session.position.legal())))
            if session.cursor % 9 == 0 and "d" not in session.position.legal():
                answers.append(by_the_rules(session, 60))
                assert answers[-1] in (None, session.position.dead_end), (seed, session.cursor)
    assert {True, False} <= set(answers)
