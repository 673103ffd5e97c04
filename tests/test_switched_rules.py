"""The house rules `back`, `row` and `lowest`: what they allow, and every shortcut against a search that takes none."""

from random import Random

import pytest

from game.cards.faces import KING, SUITS, cards_of
from game.cards.position import View
from game.families import load
from game.families.building.advice.safe import safe_move
from game.families.building.rules import Building
from game.families.building.solver.general.blind_play import BlindPlay
from game.families.session import Session
from game.search.budget import UNKNOWN, UNWINNABLE, WINNABLE, drain
from game.solving.searches import search

from .tables import refused
from .test_building import table
from .test_general_solver import makes_progress, unpruned

SWITCHED = (
    "klondike-3.back-no",
    "vegas-1.back-no",
    "yukon.back-no",
    "bakers-game.back-yes.build-colours.cells-1",
    "seahaven.back-yes.build-colours.cells-2",
    "forty-thieves.back-yes",
    "forty-thieves.back-yes.build-colours",
    "canfield.back-yes",
    "canfield.lowest-open",
    "canfield.back-yes.lowest-open",
    "easthaven.row-full",
    "easthaven.back-no.row-full.space-king",
    "scorpion.row-full",
    "spiderette.row-full",
    "spider-2.row-any",
)


def late(game, seed):
    """A few cards. Only the general search takes a narrow table, which is what makes a late one hard."""
    chance, rules = Random(seed), load(game).rules
    ranking = rules.ranking(chance.choice("A7K") if rules.starts_up else "A")
    suits = [card[1] for card in rules.pack if card[0] == "A"] if rules.runs_leave else SUITS * rules.packs
    lowest = 10 if rules.packs > 1 else 8
    heights = [KING] * (len(suits) - 1) if rules.runs_leave else [chance.randint(lowest, lowest + 3) for _ in suits]
    left, foundations = list(cards_of(rules.pack)), []
    for suit, height in zip(suits, heights):
        pile = [next(card for card in left if card.startswith(rank + suit)) for rank in ranking.ranks[:height]]
        foundations.append(tuple(pile))
        left = [card for card in left if card not in pile]
    chance.shuffle(left)
    width = chance.randint(3, 5) if rules.runs_leave else chance.randint(2, 3)
    count = width if rules.runs_leave else len(left) // 3
    talon = tuple(left.pop() for _ in range(min(count, rules.stock)))
    reserve = tuple(left.pop() for _ in range(2 * bool(rules.reserve)))
    columns = [tuple(left[start::width]) for start in range(width)]
    if game.startswith(("klondike", "vegas")):
        columns += [()] * (rules.width - width)
    else:
        rules = rules.but(rows=(tuple(range(width)),), face_down=())
    hidden = [max(0, len(column) - 1) * bool(load(game).rules.face_down) for column in columns]
    return Building(
        rules, ranking, tuple(columns), tuple(hidden), tuple(foundations), ("",) * rules.cells, reserve, talon
    )


def verdict(position):
    return drain(search(position)).verdict


@pytest.mark.parametrize("game", SWITCHED)
def test_verdicts_and_safe_moves_match_a_plain_search(game):
    checked = 0
    for position in [late(game, seed) for seed in range(12)]:
        if (plain := unpruned(position)) != UNKNOWN:
            checked += 1
            assert verdict(position) == plain, position
        if plain == WINNABLE and (move := safe_move(position, [])):
            assert unpruned(position.play(move)) != UNWINNABLE, position
    assert checked >= 4


@pytest.mark.parametrize("game", SWITCHED)
def test_dead_ends_match_the_rules(game):
    for seed in range(8):
        chance, position = Random(seed), late(game, seed)
        for count in range(19):
            if count % 6 == 0 and not position.won and (position.rules.draw or not position.can_draw):
                assert makes_progress(position) in (None, not position.dead_end), position
            if position.legal():
                position = position.play(chance.choice(position.legal()))


@pytest.mark.parametrize(
    ("game", "columns", "up", "talon"),
    [
        ("easthaven.row-full.space-king", "2C 8H|9S|3C 9C|5D|4D 5H|JH", (0, 0, 0, 0), "AS"),
        ("freecell.back-yes.cells-0", "AC 9S|AD KS|AS KC|2C KD|2D KH|2S JS|3C JC|3D JD", (0, 0, 8, 0), ""),
        ("forty-thieves.back-yes.build-colours", "AC 9S" + "|AD KS" * 9, (0, 0, 0, 0, 0, 0, 8, 0), ""),
    ],
)
def test_cards_that_only_go_to_and_fro_are_a_dead_end(game, columns, up, talon):
    position = table(columns, game, up, talon)
    assert position.legal() and position.dead_end


@pytest.mark.parametrize("game", SWITCHED)
def test_the_rules_of_thumb_never_go_round(game):
    session, seen = Session(game, 1), set()
    while session.cursor < 150 and (sensible := session.game.sensible_moves(View(session.position))):
        state = session.position.key(), session.position.turnovers > 0
        assert state not in seen, session.moves
        seen.add(state)
        session.play(max(sensible)[1])


@pytest.mark.parametrize(
    ("winning", "losing", "columns", "up"),
    [
        ("klondike-1", "klondike-1.back-no", "(TS) JS|KS|(QS) KH", (13, 13, 12, 9)),
        ("freecell.back-yes.cells-0", "freecell.cells-0", "KD 3S JS|KS|QS|TS|9S|8S|7S|6S 5S 4S", (13, 12, 13, 2)),
    ],
)
def test_a_fast_searchs_answer_stands_only_where_it_holds(winning, losing, columns, up):
    assert [verdict(table(columns, game, up)) for game in (winning, losing)] == [WINNABLE, UNWINNABLE]


def test_back_decides_whether_a_card_comes_down_and_it_comes_only_to_a_column():
    games = "klondike-1", "klondike-1.back-no", "freecell", "freecell.back-yes"
    assert [refused(table("9S", game, (0, 0, 8, 0)), "8H1") for game in games] == ["", "stays_up", "stays_up", ""]
    assert refused(table("9S", "freecell.back-yes", (0, 0, 8, 0)), "8Hc") == "back_to_column"


def test_with_two_packs_a_card_comes_down_from_f_and_stays_down():
    position = table("3H" + "|KS" * 9, "forty-thieves.back-yes", (0, 0, 2, 0, 0, 0, 2, 0))
    assert position.legal() == ["3H1f", "2Hf1"] and refused(position, "2Hff") == "already_there"
    after = table("3H" + "|KS" * 9, position.game, (0, 0, 2, 0, 0, 0, 1, 0)).play("2Hf1")
    assert (after.columns[0], after.heights[2::4]) == (("3H", "2H"), (1, 1))
    assert [safe_move(after, made) for made in ([], ["2Hf1"])] == ["2H1f", ""]


def test_row_decides_whether_a_space_stops_the_draw():
    columns = "2C 3C|4C 5C|6C 7C|8C 9C|TC JC"
    games = "easthaven", "easthaven.row-full", "spider-4", "spider-4.row-any"
    stopped = "fill_columns_first"
    assert [refused(table(columns, game, talon="AH"), "d") for game in games] == ["", stopped, stopped, ""]
    assert refused(table("2C|3C", "easthaven.row-full", talon="AH"), "d") == ""


def test_no_card_is_safe_while_it_may_have_to_fill_a_column_for_a_draw():
    tables = [table("AC", "easthaven", talon="5H"), table("AC", "easthaven.row-full", talon="5H")]
    assert [safe_move(each, []) for each in [*tables, table("AC", "easthaven.row-full")]] == ["ACf", "", "ACf"]


def test_lowest_decides_whether_the_base_rank_takes_a_card():
    closed, opened = (table("AS|KH|2C|3C", game) for game in ("canfield", "canfield.lowest-open"))
    assert (refused(closed, "KH1"), refused(opened, "KH1")) == ("highest_needs_space", "")
    assert (safe_move(closed, []), safe_move(opened, [])) == ("ASf", "")


def test_a_play_out_fills_a_space_to_go_on_drawing():
    position = table("9S 8H|2C|2D|2H|2S|5C", "easthaven.row-full", (0, 0, 0, 0), "KS")
    assert not list(BlindPlay(position, Random(0).random).tables())[-1].talon


def test_the_search_keeps_a_card_down_to_fill_a_column_for_a_draw():
    position = late("easthaven.row-full.space-king", 374)
    assert verdict(position) == unpruned(position) == WINNABLE
