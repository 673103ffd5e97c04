import doctest

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.catalog import GAME_IDS
from game.errors import IllegalMoveError
from game.links import Link, fragment_for
from game.rules.cards import CARDS, LAST_DEAL, shuffled
from game.session import Session

from .engine_report import perft
from .reference import POSITIONS, WINS, session_of, table

EVERY_MOVE = ["d", *CARDS, *(card + target for card in CARDS for target in "1234567f")]


@st.composite
def sessions(draw):
    session = Session(draw(st.sampled_from(GAME_IDS)), draw(st.integers(1, LAST_DEAL)))
    for choice in draw(st.lists(st.integers(0, 11), min_size=5, max_size=90)):
        if moves := session.position.legal():
            session.play(moves[choice % len(moves)])
    return session


def test_deal_one_is_microsofts():
    assert shuffled(1)[:8] == ("JD", "2D", "9H", "JC", "5D", "7H", "7C", "5H")


@pytest.mark.parametrize("row", table("perft"), ids=lambda row: f"{row['game']}-{row['deal']}")
def test_perft(row):
    assert perft(Session(row["game"], int(row["deal"])).position, int(row["depth"])) == int(row["sequences"])


@pytest.mark.parametrize("name", POSITIONS)
def test_awkward_positions(name):
    position = session_of(POSITIONS[name]).position
    assert (position.status, position.score) == (POSITIONS[name]["status"], int(POSITIONS[name]["score"]))


@pytest.mark.parametrize("row", table("wins"), ids=lambda row: f"{row['game']}-{row['deal']}")
def test_winning_lines_win_and_leave_no_move(row):
    position = session_of(row).position
    assert (position.status, position.legal()) == ("won", [])


@given(sessions())
def test_every_card_is_in_exactly_one_place(session):
    at = session.position
    if session.game.family == "klondike":
        cards = [*at.talon, *sum(at.columns, ()), *(card for suit in "CDHS" for card in at.foundation(suit))]
    else:
        cards = [*at.foundation, *at.stock, *(at.deck[place] for place in range(28) if at.remaining >> place & 1)]
    assert sorted(cards) == sorted(CARDS)


@given(sessions())
def test_a_move_is_listed_exactly_when_it_is_not_refused(session):
    position = session.position
    assert sorted(position.legal()) == sorted(move for move in EVERY_MOVE if not position.refusal(move))


@given(sessions())
def test_stuck_means_that_no_number_of_clicks_frees_a_card(session):
    position, card_moves = session.position, []
    for _ in range(60):
        card_moves += [move for move in position.legal() if move != "d"]
        position = position.play("d") if "d" in position.legal() else position
    assert (session.position.status == "playing") == bool(card_moves)


@given(sessions())
def test_undo_and_redo_restore_position_and_score(session):
    moves = session.moves
    for count in reversed(range(len(moves))):
        session.undo()
        if count % 9 == 0:
            assert vars(session.position) == vars(Session(session.game.id, session.deal, moves[:count]).position)
    for _ in moves:
        session.redo()
    assert session.moves == moves


@given(sessions(), st.booleans())
def test_links_round_trip(session, by_deck):
    deal = session.deck if by_deck else session.deal
    written = fragment_for(Session(session.game.id, deal, session.moves))
    assert Link(written).position() == (session.game.id, deal, session.moves)


def test_a_refused_move_keeps_what_could_be_redone():
    session = session_of(WINS["escalator"], 3)
    session.undo()
    with pytest.raises(IllegalMoveError):
        session.play("5S")
    assert session.can_redo


def test_the_public_names():
    assert doctest.testmod(game) == (0, 3)
    assert set(game.__all__) >= {"GAME_IDS", "IllegalMoveError", "InputError", "NotationError", "deal", "solve"}
