"""What is special to Klondike: dead ends, the finish, and the reasons for its moves."""

import random

import pytest

from game.advice.steps import guessed_step
from game.cards.faces import FACES, RANK, SUITS
from game.cards.position import View
from game.families import load
from game.families.building.dead_ends.klondike import is_dead_end
from game.families.session import Session
from game.search import best_first
from game.search.budget import drain, within_states
from game.solving.searches import decide
from game.table.scene import Room

from .reference import POSITIONS, link_to, moves_of, session_of, table
from .tables import building, refused

SEEDS = 50


def table_of(game, columns, hidden=(), heights=(0, 0, 0, 0), talon="", turned=0, turnovers=1):
    piles = [tuple(column.split()) for column in columns.split("|")]
    return building(game, piles, hidden, heights, (), tuple(talon.split()), turned, turnovers, 500)


@pytest.mark.parametrize("name", POSITIONS)
def test_awkward_positions(name):
    position = session_of(POSITIONS[name]).position
    assert (position.status, position.score) == (POSITIONS[name]["status"], int(POSITIONS[name]["score"]))


def test_dead_ends_match_the_reference():
    for row in table("dead-ends"):
        position = session_of(row).position
        assert (position.dead_end, position.status) == (row["dead_end"] == "1", row["status"]), row


def makes_progress(start, most):
    """By the definition, through the rules; None past `most` positions."""
    seen, waiting = {start.key()}, [start]
    while waiting and len(seen) < most:
        position = waiting.pop()
        for after in map(position.play, position.legal()):
            rises = any(height > old for height, old in zip(after.heights, start.heights))
            if rises or after.hidden != start.hidden or len(after.talon) < len(start.talon):
                return True
            if after.key() not in seen:
                seen.add(after.key())
                waiting.append(after)
    return None if waiting else False


@pytest.mark.parametrize("game", ["klondike-3", "vegas-1"])
def test_dead_ends_match_brute_force(game):
    answers = []
    for seed in range(40):
        chance, position = random.Random(seed), Session(game, seed + 1).position
        for count in range(260):
            moves = position.legal()
            rising = [move for move in moves if move.endswith("f")]
            if position.won or not moves:
                break
            position = position.play(chance.choice(rising if rising and chance.random() < 0.8 else moves))
            if count % 65 == 64 and not position.won and (expected := makes_progress(position, 600)) is not None:
                answers.append(expected)
                assert position.dead_end != expected, (seed, count)
    assert min(answers.count(True), answers.count(False)) >= 8


def test_a_dead_end_is_told_at_once_with_its_ways_out(tab):
    row = table("dead-ends")[0]
    player = tab(link_to(row, 3)).play(*moves_of(row)[3:])
    assert (player.notice, player.buttons) == (
        "No useful move is left.",
        ("why", "rescue", "options"),
    )
    assert (player.dealer.position.status, player.dealer.verdict) == ("playing", "unwinnable")


def test_the_finish_starts_by_itself_only_when_it_is_free(tab):
    offers = []
    for deal in (52, 3, 5, 7, 9):
        player = tab(f"game=klondike-1&deal={deal}")
        for move in decide(player.dealer.position).moves:
            if player.dealer.finish or player.dealer.position.won:
                break
            player.play(move)
        session = player.dealer.session
        assert all(session.positions[index + 1].score >= session.positions[index].score for index in session.automatic)
        if player.dealer.finish:
            offers.append(player.notice)
            cursor = session.cursor
            player.dealer.play_finish()
            assert player.dealer.position.won
            player.dealer.undo()
            assert session.cursor == cursor
    assert offers and all("at a cost of" in offer for offer in offers)


def test_open_columns_finish_draw_1_but_not_always_draw_3():
    finishes = [
        load(game).finish(table_of(game, "", heights=(13, 13, 13, 10), talon="JS QS KS"))
        for game in ("klondike-1", "klondike-3")
    ]
    assert (finishes[0].moves, finishes[1]) == (["d", "JSf", "d", "QSf", "d", "KSf"], None)


def test_a_safe_move_spares_a_card_that_was_brought_down():
    view = View(table_of("klondike-1", "3H 2C", heights=(1, 0, 0, 0)))
    assert [load("klondike-1").safe_move(view, made) for made in ([], ["2Cf", "2C1"])] == ["2Cf", ""]


@pytest.mark.parametrize(
    ("position", "line", "key", "cards"),
    [
        (table_of("klondike-3", "2D 5H | 6S", (1,)), "5H2", "turns_up", []),
        (table_of("klondike-3", "5H | 6S | 2D KC | 9D | 9H | JD | JH", (0, 0, 1)), "5H2 KC1", "empties_for", ["KC"]),
        (table_of("klondike-3", "5H | 6S | KC 9D", (0, 0, 1)), "5H2", "empties", []),
        (table_of("klondike-3", "9D | 6C 5H | 6S", heights=(5, 0, 0, 0)), "5H3 6Cf", "frees_to_rise", ["6C"]),
        (table_of("klondike-3", "AH"), "AHf", "safe", []),
        (table_of("klondike-3", "9S | 2D 7C", (0, 1), talon="2C 3C 8H"), "d 8H1 7C1", "makes_place", ["7C"]),
        (table_of("klondike-3", "9S | QS", talon="2C JD 8H 4C"), "d 8H1 JD2", "shifts_stock", ["JD"]),
        (table_of("klondike-3", "9S", talon="2C JD 8H 4C"), "d 8H1", "into_play", []),
        (table_of("klondike-1", "5C", heights=(4, 0, 0, 0)), "5Cf", "empties", []),
        (table_of("klondike-1", "9S", heights=(4, 0, 0, 0), talon="5C"), "d 5Cf", "rises", []),
        (table_of("klondike-1", "9S", talon="8H"), "d 8H1", "into_play", []),
        (table_of("klondike-1", "5H", heights=(4, 0, 0, 0)), "4C1", "comes_down", []),
        (table_of("klondike-1", "6C 5H | 6S"), "5H2", "uncovers", ["6C"]),
        (table_of("klondike-1", "9S", talon="2C 8H", turnovers=0), "d", "look", []),
        (table_of("klondike-1", "9S", talon="2C 8H"), "d", "goes_round", []),
        (table_of("klondike-1", "KS", heights=(13, 13, 13, 12)), "KSf", "wins", []),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_kind_of_reason(position, line, key, cards):
    game, line = load("klondike-3"), line.split()
    step = game.step(position, line)
    reason = next(game.reasons(position, step, line[len(step) :]))
    assert (reason.key, [card for (card,) in reason.details.values()]) == (key, cards)


@pytest.mark.parametrize("size", [(320, 284), (360, 438), (434, 280), (1280, 688)], ids=str)
def test_twelve_pixels_of_each_card_show_in_the_tallest_column(size):
    session = session_of(POSITIONS["tall_column"])
    scene = session.game.arrange(session.position, Room(*size))
    tops = [scene.spots[card].y for card in max(session.position.columns, key=len) if scene.spots[card].up]
    assert min(lower - upper for upper, lower in zip(tops, tops[1:])) >= 12
    assert tops[-1] + scene.height <= size[1]


@pytest.mark.parametrize(("game", "clicks"), [("vegas-3", 26), ("vegas-1", 24)])
def test_vegas_limits_the_passes_and_pays_for_cards_up(game, clicks):
    session = Session(game, 13, ["AHf", *["d"] * clicks])
    assert (session.position.score, refused(session.position, "d")) == (-47, "no_passes_left")
    left = [dict(session.game.figures(position, 0))["passes_left"] for position in session.positions]
    assert (left[0], left[-2], left[-1]) == (session.position.rules.passes, 1, 0)


def test_the_running_total_follows_each_game_from_its_first_move_and_can_be_reset(tab):
    player = tab("game=vegas-3&deal=13")
    player.dealer.settings["running_total"] = True
    totals = []
    for action in (lambda: None, lambda: player.play("AHf", "ACf"), player.dealer.undo, player.dealer.new_game):
        action()
        totals.append(dict(player.dealer.figures())["total"])
    later = tab().play("d")
    assert [*totals, dict(later.dealer.figures())["total"]] == [0, -42, -47, -47, -99]
    later.dealer.scores.reset_total(later.dealer.attempt)
    assert dict(later.play("d").dealer.figures())["total"] == -52
    later.dealer.scores.restore_total(later.dealer.attempt)
    assert dict(later.dealer.figures())["total"] == -99


def test_timed_scoring_has_its_own_best_and_leaves_the_rules_score_alone(tab, world):
    player = tab("game=klondike-3&deal=13")
    player.dealer.settings["timed"] = True
    player.play("AHf")
    world.wait(25_000)
    assert (dict(player.dealer.figures())["score"], player.dealer.position.score) == (11, 15)
    statistics = player.play(*decide(player.dealer.position).moves).statistics("klondike-3")
    seconds, score = statistics.best_time, player.dealer.position.score
    assert statistics.best_timed_score == score - seconds // 10 * 2 + 700_000 // seconds
    assert (statistics.best_achievement, load("klondike-3").timed_score(player.dealer.position, 29)) == (
        score,
        score - 4,
    )


@pytest.mark.parametrize("game", ["vegas-3", "vegas-1"])
def test_vegas_verdicts_match_an_unpruned_search_on_late_positions(game):
    verdicts = []
    for seed in range(SEEDS):
        chance = random.Random(seed)
        level = chance.randint(6, 9)
        heights = tuple(level + chance.randint(-1, 2) for _ in SUITS)
        cards = [card for card in FACES if RANK[card] > heights[SUITS.index(card[1])]]
        chance.shuffle(cards)
        talon, rest = cards[:9], cards[9:]
        columns = [rest[start::7] for start in range(7)] if seed % 2 else [rest[start::3] for start in range(3)]
        hidden = [max(0, len(column) - 1) for column in columns]
        written, turnovers = "|".join(map(" ".join, columns)), chance.randrange(load(game).rules.passes)
        position = table_of(game, written, hidden, heights, " ".join(talon), chance.randint(0, len(talon)), turnovers)
        expected = drain(within_states(best_first.search(position), 6000)).verdict
        if expected != "unknown":
            verdicts.append(expected)
            assert decide(position).verdict == expected, seed
    assert min(verdicts.count("winnable"), verdicts.count("unwinnable")) >= 5


@pytest.mark.parametrize("game", ["klondike-3", "klondike-1", "vegas-3", "vegas-1"])
def test_guesses_make_progress_for_as_long_as_a_card_can_be_turned_up_or_taken_from_the_talon(game):
    def is_spent(at):
        return is_dead_end(at, counts_rises=False)

    for deal in range(1, 16):
        session = Session(game, deal)
        while not is_spent(session.position):
            step = guessed_step(session)
            assert step and session.cursor < 400, deal
            for move in step:
                session.play(move)
