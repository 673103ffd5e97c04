"""What is special to Pyramid."""

import csv
import random
from functools import cache, reduce
from itertools import combinations
from pathlib import Path

import pytest

from game.advice.steps import UNSAID
from game.cards.faces import FACES, RANK
from game.cards.position import View
from game.cards.shuffle import shuffled
from game.families import load
from game.families.pyramid.moves import cards_in
from game.families.pyramid.partners import OUTSIDE, can_pair_off, has_enough_partners
from game.families.pyramid.rules import SHAPE, Pyramid
from game.search import best_first
from game.search.budget import PROOF_STATES, WINNABLE, drain, within_states
from game.solving import searches
from game.table.gestures import Gestures
from game.table.scene import Box, Room
from game.words import LANGUAGES, Words

from .tables import refused

GAME = load("pyramid")
WIN = (
    "QHAS.TS3C.d.d.d.d.d.TD3S.d.d.8H5C.QDAH.TH3H.JS2S.KH.9S4C.KS.9D4S.QCAD.KD.KC.d.d.d.7H6D.8S5S.8D5H.d.7C6C.d."
    "8C5D.TC3D.d.d.JC2H.d.d.9H4H.d.d.d.d.JH2D.JD2C"
)


def played(position, moves):
    return reduce(Pyramid.play, moves.replace(".", " ").split(), position)


def dealt(number, moves=""):
    return played(GAME.deal(shuffled(number)), moves)


def table(pyramid, waste="", stock="", turnovers_left=0):
    """The pyramid is given from its apex, with `..` for a gap; the waste from its bottom; the stock from its top."""
    cells, talon = pyramid.split(), tuple(waste.split() + stock.split())
    removed = tuple(card for card in FACES if card not in cells and card not in talon)
    spare = iter(removed)
    cards = tuple(next(spare) if cell == ".." else cell for cell in cells + [".."] * (SHAPE.size - len(cells)))
    remaining = sum(1 << place for place, cell in enumerate(cells) if cell != "..")
    return Pyramid(cards, remaining, talon, len(waste.split()), turnovers_left, removed)


def solve(position):
    return drain(within_states(searches.search(position), PROOF_STATES))


@cache
def is_winnable(position):
    """By the general search, which prunes nothing."""
    return drain(best_first.search(position)).verdict == WINNABLE


@cache
def late_positions():
    """Three or four rows, with few ranks so that partners are fought over, at any point of any pass."""
    chance, found = random.Random(1), []
    for _ in range(160):
        low = chance.sample(range(1, 7), 3)
        cards = [card for card in FACES if RANK[card] == 13][: chance.randrange(3)]
        for rank in low:
            count = chance.randint(2, 3)
            cards += [card for at in (rank, 13 - rank) for card in FACES[4 * at - 4 :][:count]]
        chance.shuffle(cards)
        size = chance.choice((6, 8, 10))
        turned = chance.randint(size, len(cards))
        parts = (" ".join(part) for part in (cards[:size], cards[size:turned], cards[turned:]))
        found.append(table(*parts, turnovers_left=chance.choice((0, 0, 1, 2))))
    return found


# Rules


@pytest.mark.parametrize(("deal", "sequences"), [(1, 156), (2, 4627)])
def test_perft(deal, sequences):
    def count(position, depth):
        return sum(count(position.play(move), depth - 1) for move in position.legal()) if depth else 1

    assert count(dealt(deal), 6) == sequences


def test_the_reference_win_scores_each_removal_and_row():
    end = dealt(1, WIN)
    assert (end.status, end.legal()) == ("won", [])
    assert end.score == 5 * 24 + 25 + 50 + 75 + 100 + 150 + 250 + 500


def test_a_row_scores_when_its_last_card_goes():
    before = table("2C 3C 4C KC .. KD")
    assert [before.play("KC").score - before.score, played(before, "KC KD").score - before.score] == [5, 10 + 150]


def test_a_pair_is_read_and_played_either_way():
    assert [GAME.read_move(item) for item in ("6S7H", "7H6S", "KH", "D")] == ["7H6S", "7H6S", "KH", "d"]
    assert not any(GAME.read_move(item) for item in ("", "7", "7H6", "7H6X", "7H6S5D"))
    assert vars(dealt(1, "ASQH")) == vars(dealt(1, "QHAS"))


def test_the_waste_turns_over_twice_in_order():
    start = dealt(1)
    assert dealt(1, "d " * 25).stock == dealt(1, "d " * 50).stock == start.stock
    assert refused(dealt(1, "d " * 74), "d") == "turned_over_twice"
    assert refused(table("2C", turnovers_left=2), "d") == "stock_empty"


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("7C6C", "covers_partner"),
        ("7D6C", "covered"),
        ("7C6D", "not_top_card"),
        ("7C6S", "not_top_card"),
        ("7C6H", "already_removed"),
        ("7C", "needs_partner"),
        ("KC7C", "king_goes_alone"),
        ("7C7D", "not_13"),
        ("7C7C", "not_13"),
        ("7C3", "other_game"),
    ],
)
def test_refusals(move, refusal):
    assert refused(table("6C 7C KC", "6D 7D", "2C 6S"), move) == refusal
    assert all(Words(language).has("error." + refusal) for language in LANGUAGES)


def test_stuck_means_that_no_number_of_draws_lets_a_card_move():
    def is_stuck(position):
        moves = position.legal()
        return not moves or (moves == ["d"] and is_stuck(position.after("d")))

    chance, outcomes = random.Random(2), set()
    for position in late_positions():
        while moves := position.legal():
            assert position.is_stuck() == is_stuck(position)
            outcomes.add((position.is_stuck(), position.turnovers_left))
            position = position.after(chance.choice(moves))
    assert len(outcomes) == 6


def test_the_stock_is_unseen_under_its_top_card_until_the_first_pass_ends():
    assert dealt(1).unseen() == shuffled(1)[29:]
    assert dealt(1, "d " * 23).unseen() == dealt(1, "d " * 25).unseen() == ()
    assert View(dealt(1, "d d")).position.in_play() == dealt(1, "d d").in_play()


# The table


@pytest.mark.parametrize("left_handed", [False, True])
def test_nothing_overlaps_or_leaves_the_table(left_handed):
    position = dealt(1, "d")
    widths, heights = (320, 360, 400, 440, 480, 568, 700, 844, 1024, 1366, 2560), (284, 310, 360, 450, 600, 800, 1328)
    for width, height in [(440, 280), *((width, height) for width in widths for height in heights)]:
        scene = GAME.arrange(position, Room(width, height, left_handed, within_thumb=left_handed))
        piles = [
            Box(
                pile.box.x,
                pile.box.y - 15 * bool(pile.caption),
                pile.box.width,
                pile.box.height + 15 * bool(pile.caption),
            )
            for pile in scene.piles.values()
        ]
        cards = [scene.box(card) for card in position.dealt]
        assert all(box.overlap(Box(0, 0, width, height)) == box.width * box.height for box in piles + cards)
        assert not any(pile.overlap(card) for pile in piles for card in cards)
        assert not any(one.overlap(other) for one, other in combinations(piles + cards[-7:], 2))
        assert min(scene.box("draw").width, scene.box("draw").height) >= 44
        assert scene.width >= 42
        assert cards[1].y - cards[0].y >= scene.index * 1.3


def test_taps_pair_cards_and_only_the_button_draws():
    position, gestures = table("2C 7C KC", "6D", "6S 3C"), Gestures()
    gestures.set_scene(GAME.arrange(position, Room(800, 600)), lambda *ends: GAME.move_to(position, *ends))
    assert gestures.activate("stock") is None
    assert gestures.activate("7C").move == "7C6S"
    assert gestures.activate("7C") is None
    assert gestures.targets() == ["6D", "6S"]
    assert gestures.activate("KC").move == "KC"
    assert gestures.activate("draw").move == "d"
    assert gestures.toward("7C", GAME.keys["w"]).move == "7C6D"
    assert gestures.toward("6S", "6D").move == "6S6D"
    assert gestures.toward("6S", "stock") is None


def test_the_button_shows_what_it_will_do():
    looks = [GAME.arrange(dealt(1, "d " * draws), Room(800, 600)).piles["draw"].look for draws in (0, 24, 74)]
    assert looks == ["button", "button turn_over", "button spent"]


# Advice


def told(phrase, group):
    assert phrase.key in UNSAID or all(Words(language).say(phrase.under(group)) for language in LANGUAGES)
    named = [card for name in ("card", "other") for card in phrase.details.get(name, ())]
    return " ".join([phrase.key, *named])


@pytest.mark.parametrize(
    ("position", "step", "later", "expected"),
    [
        (dealt(1), "d d", "", "look"),
        (dealt(1, "d " * 25), "d d", "", "next_cards"),
        (table("7C", "", "2C 6C"), "d 7C6C", "", "wins"),
        (table("2C KC 3C"), "KC", "", "king_alone"),
        (table("2C KC"), "KC", "", "frees 2C"),
        (table("2C 7C 3C", "6C"), "7C6C", "", "last_pair"),
        (table("6D 7C 3C", "7D", "6C"), "7C6C", "", "only_partner 7C"),
        (table("2C 7C", "7D", "6C 6D"), "7C6C", "", "frees 2C"),
        (table("2C 7C 3C", "TC 6C", "2D 6D 7D"), "7C6C", "TC3C", "back_in_play TC"),
        (table("2C 7C 6C", "7D", "6D"), "7D6D", "", "thins_stock"),
        (table("2C 7C 3C", "7D", "6C 6D"), "7C6C", "", "from_pyramid"),
    ],
)
def test_reasons(position, step, later, expected):
    played(position, step)
    assert told(next(GAME.reasons(position, step.split(), later.split())), "reason") == expected


def test_reasons_name_no_unseen_card():
    for deal in range(1, 5):
        position = dealt(deal)
        line = solve(position).moves
        while line:
            step = GAME.step(position, line)
            line = line[len(step) :]
            named = told(next(GAME.reasons(position, step, line)), "reason").split()
            position = played(position, " ".join(step[:-1]))
            assert not set(named) & set(position.unseen())
            position = position.play(step[-1])


def test_good_and_safe_moves_never_lose_and_only_losing_moves_are_not_sensible():
    for position in filter(is_winnable, late_positions()):
        view = View(position)
        good, sensible = GAME.good_moves(view), [move for _, move in GAME.sensible_moves(view)]
        assert GAME.safe_move(view, []) in [*good, ""]
        assert all(solve(position.play(move)).verdict == WINNABLE for move in good)
        assert not any(solve(position.play(move)).moves for move in position.legal() if move not in sensible)


# The solver


def test_verdicts_match_the_reference():
    with open(Path(__file__).parent / "data" / "pyramid.tsv", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))[:22]
    assert [solve(dealt(int(row["deal"]))).verdict for row in rows] == [row["verdict"] for row in rows]


def test_the_pruned_search_agrees_with_the_general_one():
    verdicts = [solve(position).verdict == WINNABLE for position in late_positions()]
    assert verdicts == [is_winnable(position) for position in late_positions()]
    assert 40 < sum(verdicts) < 140


def test_taking_a_king_never_loses():
    cases = [(position, move) for position in late_positions() for move in position.legal() if len(cards_in(move)) == 1]
    assert len(cases) > 15
    assert all(is_winnable(position.play(king)) for position, king in cases if is_winnable(position))


def test_too_few_partners_always_loses():
    short = [at for at in late_positions() if not all(has_enough_partners(at, rank) for rank in range(1, 7))]
    assert len(short) > 15
    assert not any(map(is_winnable, short))


def test_two_cards_cannot_share_their_only_partner():
    # Places 3 and 6 both lie over places 0 and 1.
    assert not can_pair_off([0, 1, OUTSIDE], [3, 6, OUTSIDE])
    assert can_pair_off([0, 1, OUTSIDE, OUTSIDE], [3, 6, OUTSIDE, OUTSIDE])


def test_a_line_never_draws_while_one_of_its_removals_is_ready():
    for position in filter(is_winnable, late_positions()):
        line = solve(position).moves
        for index, move in enumerate(line):
            assert move != "d" or not set(position.legal()) & set(line[index:]) - {"d"}
            position = position.play(move)
