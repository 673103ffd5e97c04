"""What the table of a building game shows and says, and what an answer says that it assumed."""

import json
from collections import Counter

import pytest

from game.cli.solving import report, summary
from game.families import GAME_IDS, load
from game.families.building.games import RULES
from game.families.help import assumed_rules
from game.families.house_rules import standard
from game.families.session import Session
from game.table.scene import Room
from game.words import LANGUAGES, Words

from .test_building import table
from .test_house_rules import single_changes

ENGLISH = Words("en")
# The tables of short phones, of the same at a dead end, of a phone on its side and of a desktop.
ROOMS = [(390, 458), (375, 461), (430, 533), (360, 434), (390, 430), (320, 254), (517, 360), (1280, 688)]


def scene_of(position, size=(390, 458), **wishes):
    return load(position.game).arrange(position, Room(*size, **wishes))


@pytest.mark.parametrize("game", [game for game, rules in RULES.items() if rules.stock])
def test_the_stock_goes_to_the_bottom_of_any_table_and_costs_the_cards_nothing(game):
    position = Session(game, 1).position
    for size in ROOMS:
        high, low = scene_of(position, size), scene_of(position, size, within_thumb=True)
        stock = low.box("stock")
        assert size[1] - stock.y - stock.height <= 21 and high.box("stock").y < size[1] / 4, size
        assert (low.width, low.height) == (high.width, high.height)
        others = [name for name, spot in low.spots.items() if spot.pile.startswith(("column", "reserve"))]
        shelved = [pile.box for name, pile in low.piles.items() if not name.startswith(("column", "reserve"))]
        assert not [name for name in others for box in shelved if low.box(name).overlap(box)], size


@pytest.mark.parametrize("size", ROOMS, ids=str)
def test_the_waste_of_forty_thieves_stands_apart_from_the_foundations(size):
    for wishes in ({}, {"left_handed": True}, {"within_thumb": True}):
        scene = scene_of(Session("forty-thieves", 1, ["d"]).position, size, **wishes)
        around = scene.box("waste").grown(scene.width)
        assert not [name for name in scene.piles if name.startswith("foundation") and around.overlap(scene.box(name))]


def test_an_empty_foundation_shows_canfields_base_rank():
    pile = scene_of(Session("canfield", 3).position).piles["foundation-C"]
    assert (pile.rank, ENGLISH.say(pile.label)) == ("Q", "Foundation of clubs: empty, starts with the Queen of clubs")
    assert not scene_of(Session("klondike-3", 3).position).piles["foundation-C"].rank


def test_a_space_shows_that_it_takes_only_a_king():
    games = "klondike-1", "freecell.space-king", "klondike-1.space-any", "freecell"
    spaces = [scene_of(table("5H", game, (0, 0, 0, 0))).piles["column-2"] for game in games]
    assert [pile.rank for pile in spaces] == ["K", "K", "", ""]
    assert ["only a king" in ENGLISH.say(pile.label) for pile in spaces] == [True, True, False, False]


def test_a_foundations_card_can_come_down_but_is_not_marked():
    scene = scene_of(table("9S|8D", up=(0, 0, 8, 0)))
    assert (sorted(scene.choices), list(filter(scene.invites, scene.spots))) == (["8D", "8H"], ["8D"])


def side_effects(position, move):
    said = load(position.game).side_effects(position, position.play(move))
    return ENGLISH.sentences([each.under("spoken") for each in said])


def test_a_move_tells_of_the_reserves_fill_and_of_a_card_that_it_bares():
    filled = side_effects(Session("canfield", 3).position, "QCf")
    assert filled == "10 of clubs from the reserve to column 3."
    assert side_effects(table("2C 5D 8H 3S|9S", "yukon"), "8H2") == "Uncovered: 5 of diamonds."
    # That one comes into play, which is told of anyway.
    assert side_effects(table("(5D) 8H|9S", "yukon"), "8H2") == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_assumed_rules_tell_a_game_from_its_house_rules(language):
    words = Words(language)
    for game in GAME_IDS:
        variants = {game, *single_changes(game)}
        assert len({assumed_rules(each, words) for each in variants}) == len(variants)
        assert standard(game) or words.has(f"help.{game}.assumed")


def test_the_command_says_which_rules_it_assumed(capsys):
    report("klondike-3.back-no", [13], [], 10, as_json=False, first_line=True)
    report("spider-1", [1], [], 10, as_json=True, first_line=True)
    *_, told, as_json = capsys.readouterr().out.splitlines()
    assert told == "Rules assumed: draw 3, no pass limit, alternate colours, kings in spaces, cards stay up."
    assert json.loads(as_json)["rules"] == {"row": "full"}


def test_a_share_is_never_rounded_to_all_and_a_vague_one_is_left_out():
    assert "Share winnable: 99.96% " in summary(Counter(winnable=18893, unwinnable=7))
    assert "Share winnable: 100.0% " in summary(Counter(winnable=50))
    assert "%" not in summary(Counter(winnable=230, unknown=670))


def test_a_screen_reader_hears_of_the_fill_in_play(tab):
    assert "10 of clubs from the reserve to column 3." in tab("game=canfield&deal=3").play("QCf").spoken[-1]
