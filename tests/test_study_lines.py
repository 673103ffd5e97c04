"""The solver's table: the cards that it offers, the line of a lost position, and FreeCell's standard notation."""

from random import Random

import pytest

import game
from game.families import load
from game.play.modes import board
from game.play.study.draft import Draft
from game.play.study.entry import Entry, likely_cards

from . import test_study
from .test_boards import wandered
from .test_study import settle

opened = test_study.opened


def likely(draft):
    return likely_cards(draft, draft.form.tally(draft.board)[0])


@pytest.mark.parametrize(
    ("id", "cards", "offered"),
    [
        ("klondike-3", "?? 9H", "8C 8S"),
        ("klondike-3", "9H ??", ""),
        ("freecell", "8C 9H", "8S"),
        ("freecell", "AH", ""),
        ("eight-off", "9H", "8H"),
        ("spider-4", "9H", "8H 8C 8D 8S"),
        ("spider-1", "9S", "8S"),
    ],
)
def test_the_cards_that_go_on_with_a_run_are_offered(id, cards, offered):
    draft = Draft.bare_table(id)
    for card in cards.split():
        Entry(draft.put, pytest.fail).press(draft.form, card)
    assert likely(draft) == offered.split()


def test_no_run_is_expected_in_a_deal():
    draft = Draft.empty_deal("freecell")
    draft.put("9H")
    assert likely(draft) == []


@pytest.mark.parametrize("id", game.families.GAME_IDS)
def test_only_cards_that_are_left_are_offered_at_any_place(id):
    draft = Draft.of(id, wandered(id, 2))
    for pile in draft.form.piles:
        draft.open_pile(pile)
        assert set(likely(draft)) <= set(draft.form.tally(draft.board)[0])


def test_the_foundations_are_offered_once_the_rest_is_there():
    position = game.deal("freecell", 1)
    for move in game.solve(position).moves[:-20]:
        position = position.play(move)
    draft = Draft.of("freecell", position)
    draft.board.piles.update({"foundation-" + suit: [] for suit in "CDHS"})
    draft.open_pile("foundation-C")
    while likely(draft):
        draft.put(likely(draft)[0])
    assert draft.form.start(draft.board).board == position.board


def lost_position(id):
    for deal in range(1, 30):
        position = wandered(id, deal)
        if position.legal() and game.solve(position).verdict == "unwinnable":
            return position
    raise AssertionError("no loss")


@pytest.mark.parametrize("id", ["escalator", "golf", "pyramid", "bakers-game"])
def test_a_lost_position_has_a_line_that_gets_as_far_as_it_says_and_is_never_called_a_win(opened, world, id):
    study = opened(id)
    board.analyse(study.player.context, Draft.of(id, lost_position(id)), [], [])
    study = study.player.top
    settle(world)
    line, left = study.line, study.phrases()[1].details["count"]
    assert line and study.listed() == (0, line) and "moves" in [each.action for each in study.buttons()]
    for _ in line:
        assert (study.phrases()[0].key, study.is_solved) == ("study.lost", False)
        study.step()
        settle(world)
    cleared, total = study.game.cleared(study.position)
    assert (study.moves, total - cleared, study.phrases()[1].key) == (line, left, "study.line_ends")
    study.go_to(0)
    assert study.line == line


def replayed(position, notation):
    """The columns and cells after each move, by a reader that knows only how cards build and how many can move."""
    columns, cells = [list(column) for column in position.columns], dict(zip("abcdefgi", position.cells))
    rules, up = position.rules, dict(zip("CDHS", position.heights))

    def rank(card):
        return "A23456789TJQK".index(card[0]) + 1

    def builds(card, under):
        fits = card[1] == under[1] if rules.build == "suit" else (card[1] in "DH") != (under[1] in "DH")
        return fits and rank(card) + 1 == rank(under)

    for start, end, *count in notation:
        source = [cells[start]] if start in cells else columns[int(start) - 1]
        size = 1
        if end.isdigit():
            target, free = columns[int(end) - 1], list(cells.values()).count("")
            spaces = columns.count([]) - (not target) if rules.space == "any" else 0
            while size < min(len(source), (free + 1) << spaces) and builds(source[-size], source[-size - 1]):
                size += 1
            if target:
                size = rank(target[-1]) - rank(source[-1])
                assert builds(source[-size], target[-1])
            elif count:
                size = int("".join(count[1:]))
            target += source[-size:]
        elif end == "h":
            up[source[-1][1]] += 1
            assert up[source[-1][1]] == rank(source[-1])
        else:
            assert not cells[end]
            cells[end] = source[-1]
        del source[-size:]
        if start in cells:
            cells[start] = ""
        yield tuple(map(tuple, columns)), tuple(cells.values())


@pytest.mark.parametrize("id", ["freecell", "bakers-game", "eight-off", "seahaven"])
def test_the_standard_notation_replays_to_the_same_tables(id):
    """Along a win, with other moves tried at each step: those split runs and leave gaps among the cells."""
    form, chance, written = load(id).form(), Random(1), []
    start, solution = next(
        (position, solution)
        for position in (game.deal(id, deal) for deal in range(1, 9))
        if (solution := game.solve(position)).moves
    )
    positions = [start]
    for move in solution.moves:
        positions.append(positions[-1].play(move))
    notation = form.standard_notation(start, solution.moves)
    assert list(replayed(start, notation)) == [(each.columns, each.cells) for each in positions[1:]]
    for position in positions[:-1]:
        for move in chance.sample(position.legal(), min(12, len(position.legal()))):
            after, notation = position.play(move), form.standard_notation(position, [move])
            assert list(replayed(position, notation)) == [(after.columns, after.cells)]
            written += notation
    assert id != "freecell" or any("v" in move for move in written)


def test_a_game_without_cells_has_no_standard_notation():
    assert load("klondike-3").form().standard_notation(game.deal("klondike-3", 1), ["d"]) == []
