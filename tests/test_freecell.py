"""What is special to FreeCell."""

from functools import cache, reduce
from itertools import accumulate
from random import Random

import pytest

from game.api import REASON_KEYS
from game.cards.errors import NotationError
from game.cards.faces import FACES, KING, RANK, SUITS
from game.cards.position import View
from game.cards.shuffle import shuffled
from game.families import load
from game.families.building.rules import Building
from game.families.building.solver.freecell.explore import Explorer
from game.play.links.pasted import read_deal, read_deals
from game.search import best_first
from game.search.budget import PROOF_STATES, UNKNOWN, UNWINNABLE, WINNABLE, drain, within_states
from game.solving.searches import search
from game.table.scene import Room
from game.words import LANGUAGES, Phrase, Words
from tools.players import freecell as players

from .tables import building, refused

GAME = load("freecell")
ROOMS = [(320, 284), (430, 280), (360, 520), (740, 300), (1280, 690), (2560, 1328)]


def table(columns: str, cells: str = "") -> Building:
    """Columns are parted by `/`. Each foundation stops under the lowest card of its suit that is named."""
    piles = [tuple(column.split()) for column in columns.split("/")]
    cards = columns.replace("/", " ").split() + cells.split()
    heights = [min([RANK[card] - 1 for card in cards if card[1] == suit], default=KING) for suit in SUITS]
    return building("freecell", piles, (), heights, cells.split())


def dealt(deal: int) -> Building:
    return GAME.deal(shuffled(deal))


def board(deal: int, mark: str = "") -> str:
    return "\n".join(mark + " ".join(column) for column in dealt(deal).columns)


@cache
def line_of(deal: int) -> list[str]:
    return drain(search(dealt(deal))).moves


def said(phrase: Phrase, group: str) -> str:
    assert all(Words(language).say(phrase.under(group)) for language in LANGUAGES)
    return " ".join(
        [REASON_KEYS[GAME.kind].get(phrase.key, phrase.key), *(cards[0] for cards in phrase.details.values())]
    )


CRAMPED = table("2C 9S 8H 7C/TH/3C KS/KD/KH/KC/3D QS/", "4C 4D 4S")


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("9S2", ""),
        ("9S8", "run_too_long 2"),
        ("8H8", ""),
        ("2C8", "under_no_run"),
        ("AC8", "stays_up"),
        ("4Cc", "cell_to_cell"),
        ("8Hc", "one_to_a_cell"),
        ("7C1", "already_there"),
        ("7C2", "order.colours"),
        ("7Cf", "foundation_order"),
        ("7C9", "other_game"),
    ],
)
def test_refusals(move: str, refusal: str) -> None:
    assert refused(CRAMPED, move) == refusal
    assert (move in CRAMPED.legal()) == (not refusal)


def test_a_tap_on_a_long_run_is_told_how_many_can_move() -> None:
    refusal = GAME.why_no_move(CRAMPED.play("KS8"), "9S").under("error")
    assert Words("en").say(refusal) == "That run is too long: there is room to move only 2 cards there."


def test_a_card_that_can_only_go_to_and_fro_is_a_dead_end() -> None:
    position = table("AC 9S 8H/AD 9C/AH KS/AS KD/2C KH/2D KC/2H 4S/2S 4C", "6C 6D 6H 6S")
    assert position.status == "playing" and position.dead_end
    assert not building("freecell", position.columns, (), position.heights, ("6H", "6S")).dead_end


def test_taps_try_a_foundation_a_parent_an_empty_column_and_a_cell() -> None:
    scene = GAME.arrange(table("/KS 5H/6S/", "KD"), Room(800, 600))
    assert [choice.target for choice in scene.choices["5H"][:4]] == ["foundation-H", "column-3", "column-1", "cell-2"]
    assert "KS" not in scene.runs and "4H" not in scene.runs


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize(("width", "height"), ROOMS)
def test_the_longest_column_fits_and_no_piles_overlap(width: int, height: int, left_handed: bool) -> None:
    position = table("2D 3S 4D 5S 6D 7S KS QH JS TH 9S 8H 7C 6H 5C 4H 3C 2H AC", "KD")
    scene = GAME.arrange(position, Room(width, height, left_handed))
    for box in map(scene.box, [*scene.spots, *scene.piles]):
        assert 0 <= box.x <= width - box.width and 0 <= box.y <= height - box.height
    reaches = [pile.reach for pile in scene.piles.values()]
    assert not any(one.overlap(other) for one in reaches for other in reaches if one is not other)
    assert (scene.box("cell-1").x > scene.box("foundation-C").x) == left_handed


@pytest.mark.parametrize(
    ("columns", "cells", "line", "reason"),
    [
        ("KS", "", "KSf", "wins"),
        ("KS QS", "", "QSf", "never_needed"),
        ("5S KS", "", "KSc", "lets_up 5S"),
        ("5S 9S/2H KH", "8H", "8H1", "frees_cell"),
        ("5S 9S/8H/2H KH", "", "8H1", "gains_column"),
        ("5S 9S/8H", "", "8H3", "leaves_column"),
        ("5S 9S KS", "", "KSc", "digs_for 5S"),
        ("5S 9S KS/8H", "", "KSc 8H1", "bares_for 9S 8H"),
        ("QS KS/5S", "", "KSc", "frees QS"),
    ],
)
def test_reasons(columns: str, cells: str, line: str, reason: str) -> None:
    position, moves = table(columns, cells), line.split()
    reduce(Building.play, moves, position)
    assert said(next(GAME.reasons(position, moves[:1], moves[1:])), "reason") == reason


@pytest.mark.parametrize(
    "text",
    [
        board(1),
        board(1).replace("T", "10").replace("A", "1").replace("\n", " \r\n"),
        "-=-=-=-\n\nFoundations: H-0 C-0 D-0 S-0 \nFreecells:      \n" + board(1, ": ") + "\n\n=====",
        "FC: - - - -\nFounds:\n" + board(1).lower(),
        "H-0 C-0 D-0 S-0\n--- ---\n -- --\n" + "\n".join(" ".join(shuffled(1)[at : at + 8]) for at in range(0, 52, 8)),
        "\n".join(" ".join(shuffled(1)[at : at + 7]) for at in range(0, 52, 7)),
    ],
)
def test_boards_are_read_as_people_save_them(text: str) -> None:
    assert read_deal(GAME, text) == shuffled(1)


def test_lists_and_a_deck_of_many_lines() -> None:
    assert read_deals(GAME, board(1, ": ") + "\n\n" + board(2, ": ")) == [shuffled(1), shuffled(2)]
    assert read_deal(GAME, "\n".join(FACES)) == FACES


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Freecells: 6S\n" + board(1), "board_repeated"),
        ("Founds: H-A\n" + board(1), "board_repeated"),
        ("Hand: 6S\n" + board(1), "board_line"),
        (board(1)[3:], "board_missing_from"),
        (board(1, ": ").partition("\n")[2], "board_too_few_columns"),
    ],
)
def test_bad_boards(text: str, key: str) -> None:
    with pytest.raises(NotationError) as error:
        read_deal(GAME, text)
    assert error.value.key == key and str(error.value)


def test_a_lost_deal_is_proved() -> None:
    assert drain(within_states(search(dealt(781948)), PROOF_STATES)).verdict == UNWINNABLE


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_lines_take_safe_cards_at_once_and_have_no_move_to_spare(deal: int) -> None:
    line = line_of(deal)
    for place, position in enumerate(accumulate(line[:-1], Building.play, initial=dealt(deal))):
        good = GAME.good_moves(View(position))
        assert not good or line[place] in good or GAME.finish(position)
        for move in line[place + 1 :]:
            if position.refusal(move):
                break
            position = position.after(move)
        assert not position.won


def narrow(columns, cells, heights):
    position = building("freecell", columns, (), heights, cells)
    position.columns = position.columns[: len(columns)]
    return position


def late_positions() -> list[Building]:
    """The ends of careless games; and narrow tables, on which safe moves are tried with few positions."""
    ends = [reduce(Building.play, players.grader(dealt(deal), Random(deal)), dealt(deal)) for deal in range(1, 16)]
    for seed in range(25):
        cards = tuple(Random(seed).sample(FACES[-20:], 20))
        ends.append(narrow((cards[:6], cards[6:12], cards[12:18]), cards[18:], (8, 8, 8, 8)))
    return ends


def test_pruning_agrees_with_the_general_search() -> None:
    verdicts = []
    for position in late_positions():
        verdict = drain(within_states(best_first.search(position), 1000)).verdict
        if verdict != UNKNOWN and not position.won:
            verdicts.append(verdict)
            assert drain(search(position)).verdict == verdict
            assert not (position.dead_end and verdict == WINNABLE)
    assert verdicts.count(WINNABLE) >= 5 and verdicts.count(UNWINNABLE) >= 5


def test_the_search_meets_every_position_that_the_rules_do() -> None:
    """With the aces missing nothing goes up, so nothing is pruned but the order of columns and cells."""
    start = narrow((("KS", "9S", "8H", "7C"), ("KD", "TH"), ()), ("3H", "3D", "3C"), (0, 0, 0, 0))
    explorer = Explorer(start)
    explorer.advance(10_000)
    waiting, seen = [start], set()
    while waiting:
        position = waiting.pop()
        if (key := (tuple(sorted(position.columns)), tuple(sorted(position.cells)))) not in seen:
            seen.add(key)
            waiting += map(position.after, position.legal())
    assert explorer.exhausted and len(explorer.seen) == len(seen) > 50
