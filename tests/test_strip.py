"""The stock strip's model against plain drawing, and the partners that a held card lights."""

from random import Random

import pytest

from game.cards.faces import RANK
from game.families import load
from game.families.help import help_of
from game.families.session import Session
from game.families.strip import UNSEEN, strip_of
from game.words import Words

SEVERAL = ["klondike-3", "vegas-3", "canfield", "klondike-3.draw-2.passes-2", "klondike-3.draw-5.passes-1"]


def wander(game, deals=3, moves=70):
    chance = Random(1)
    for deal in range(1, deals + 1):
        position = Session(game, deal, []).position
        for _ in range(moves):
            yield position
            if not (legal := position.legal()):
                break
            position = position.after("d" if "d" in legal and chance.random() < 0.4 else chance.choice(legal))


def drawing(position):
    """This position, and those that only drawing leads to in this pass and the next two."""
    last = position.turnovers + 2
    while position.turnovers <= last:
        yield position
        if position.refusal("d"):
            return
        position = position.after("d")


def tops(position, turnovers=None):
    return {each.waste[-1] for each in drawing(position) if each.waste and turnovers in (None, each.turnovers)}


@pytest.mark.parametrize("game", SEVERAL)
def test_the_cards_in_reach_and_the_groups_are_those_that_drawing_gives(game):
    for position in wander(game):
        strip = strip_of(load(game), position, True)
        assert {card for place, card in enumerate(strip.cards) if strip.reaches(place)} == tops(position)
        assert [place for group in strip.groups() for place in group] == list(range(len(position.talon)))
        ends = [each.turned for each in drawing(position) if each.turnovers == position.turnovers]
        assert [group[-1] + 1 for group in strip.groups() if group[0] >= strip.turned] == ends[1:]


@pytest.mark.parametrize("game", SEVERAL)
def test_a_preview_is_what_the_next_pass_brings_up_once_the_card_is_played(game):
    for position in wander(game, deals=2):
        strip = strip_of(load(game), position, True)
        for card in tops(position):
            at = next(each for each in drawing(position) if each.waste[-1:] == (card,))
            played = at._copy()
            played.talon, played.turned = at.waste[:-1] + at.stock, at.turned - 1
            shift, before, after = (
                strip.taking(strip.cards.index(card)),
                tops(at, at.turnovers + 1),
                tops(played, at.turnovers + 1),
            )
            named = [{strip.cards[place] for place in places} for places in (shift.reached, shift.gained, shift.lost)]
            assert shift.has_next_pass == at.can_turn_over
            assert named == [after if at.can_turn_over else tops(played), after - before, before - after - {card}]


def test_only_the_cards_that_have_been_turned_are_named():
    position, seen = Session("klondike-3", 1, []).position, set()
    for each in drawing(position):
        seen.update(each.waste)
        assert strip_of(load("klondike-3"), each).cards == [card if card in seen else UNSEEN for card in each.talon]


def test_games_with_no_hidden_stock_have_no_strip():
    games = ("freecell", "escalator", "golf", "pyramid", "spider-1", "klondike-1")
    strips = [strip_of(load(game), Session(game, 1, []).position) for game in games]
    assert [strip and (len(strip.cards), strip.draw) for strip in strips] == [
        None, None, (16, 1), (24, 1), (50, 1), (24, 1),
    ]  # fmt: skip


def lies_under(position, card, other):
    """Whether `other` cannot be cleared while `card` stays, whatever the ranks."""
    shape, remaining = position.variant.shape, position.remaining
    while free := [place for place in shape.free_places(remaining) if position.deck[place] != card]:
        remaining ^= 1 << free[0]
    return bool(remaining >> position.deck.index(other) & 1)


@pytest.mark.parametrize("game", ["escalator", "escalator-wrap", "golf", "tripeaks"])
def test_a_card_could_follow_its_neighbours_in_view_unless_they_lie_under_it(game):
    for position in wander(game, deals=2, moves=12):
        shown = set(position.deck) - set(position.unseen()) - set(position.foundation)
        gaps = (1, 12) if position.wrap else (1,)
        for card in position.deck:
            near = [each for each in [*shown, position.foundation[-1]] if abs(RANK[each] - RANK[card]) in gaps]
            expected = {each: not lies_under(position, card, each) for each in near} if card in shown else None
            assert load(game).partners(position, card) == expected


def test_the_advice_speaks_of_the_stock_only_where_several_cards_are_drawn():
    words = Words("en")
    games = ("klondike-3", "klondike-3.draw-2", "klondike-1")
    three, two, one = [words.sentences(help_of(load(game), words).strategy) for game in games]
    assert "one card in 3" in three and "shifts" in three and "one card in 2" in two and "stock" not in one
