"""House rules: their ids, and each place that takes one."""

import itertools
import json

import pytest

import game
from game.cards.errors import InputError
from game.families import GAME_IDS, load
from game.families.building import with_house_rules
from game.families.building.games import RULES
from game.families.house_rules import standard, values, with_changes
from game.families.session import Session
from game.play.coach.deal_finder import LOOKING, NONE, DealFinder
from game.play.coach.solver import Solver
from game.play.links.fragment import Link
from game.play.links.reading import read_game
from game.play.offer import Offer, is_known
from game.site import SiteError, publish
from game.site.config import Config, read_config
from game.solving import worker
from game.words import LANGUAGES, Words
from tools import house_rules

from .fakes import Store, Tab

HOUSE = "klondike-3.draw-2.passes-3"


def single_changes(parent):
    return [with_changes(parent, {name: value}) for name in standard(parent) for value in values(parent, name)]


def test_the_table_of_standard_rules_is_up_to_date():
    assert house_rules.PATH.read_text() == house_rules.rewritten(), "run python -m tools.house_rules"


@pytest.mark.parametrize("id", GAME_IDS)
def test_the_standard_values_are_those_of_the_records(id):
    rules = RULES.get(id)
    assert bool(standard(id)) == bool(rules)
    for name in standard(id):
        same = [value for value in values(id, name) if with_house_rules(f"{id}.{name}-{value}").rules.is_like(rules)]
        assert same == [standard(id)[name]]
    if "cells" in standard(id):
        assert values(id, "cells") == [str(count) for count in range(rules.cells_dealt, 9)]


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("Klondike 3.PASSES-3.draw2", HOUSE),
        ("klondike-3.draw-3.passes-any.space-king", "klondike-3"),
        ("vegas-3.passes-any.build-other_suit", "vegas-3.build-other-suit.passes-any"),
        ("freecell.cells-0", "freecell.cells-0"),
        ("Canfield.Lowest Open.BACK_YES", "canfield.back-yes.lowest-open"),
        ("spider-2.row-full", "spider-2"),
    ],
)
def test_an_id_is_read_generously_and_written_one_way(typed, id):
    assert read_game(typed) == Link("game=" + typed).game == id
    assert is_known(id) and is_known(typed) == (typed == id)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("klondike-3.cells-2", "no house rule “cells-2”"),
        ("canfield.space-king", "no house rule “space-king”"),
        ("spider-1.build-suit", "“build-suit”"),
        ("scorpion.back-yes", "no house rule “back-yes”. It takes row"),
        ("klondike-3.row-full", "no house rule “row-full”"),
        ("freecell.lowest-open", "no house rule “lowest-open”"),
        ("yukon.back-maybe", "“back” cannot be “maybe”. It takes yes, no"),
        ("golf.draw-2", "“draw-2”"),
        ("klondike-3.draw-8", "“draw” cannot be “8”"),
        ("klondike-3.draw", "“draw” cannot be “”"),
        ("eight-off.cells-3", "“cells” cannot be “3”. It takes 4, 5"),
        ("klondike-3.draw-2.draw-2", "“draw” is given twice"),
        ("klondike-3..draw-2", "no house rule “”"),
        ("nothing.draw-2", "no game “nothing.draw-2”"),
    ],
)
def test_a_bad_change_is_refused_by_name(typed, named, tab):
    with pytest.raises(InputError, match=named):
        game.deal(typed, 1)
    with pytest.raises(InputError, match=named):
        Link("game=" + typed).check_keys()
    assert not is_known(typed)


def test_the_rules_are_the_parents_with_the_changes():
    housed, parent = load("vegas-3.draw-2.passes-any.space-any"), load("vegas-3")
    assert (housed.rules.draw, housed.rules.passes, housed.rules.space) == (2, None, "any")
    assert housed.rules.is_like(parent.rules, "draw", "passes", "space")
    assert (housed.kind, housed.rules.scoring) == (parent.kind, parent.rules.scoring)
    assert game.hint("FreeCell.cells-6", 1).verdict == "winnable"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_change_shows_in_a_name_of_its_own(language):
    words, ids = Words(language), set(itertools.chain(GAME_IDS, *map(single_changes, GAME_IDS)))
    assert len({words.game(id) for id in ids}) == len(ids)
    assert Words("en").game(HOUSE) == "Klondike, draw 2 (not 3), 3 passes"
    for id in GAME_IDS:
        for name in standard(id):
            assert all(value.isdigit() or words(f"house.{name}.{value}") for value in values(id, name))


def test_a_listed_game_brings_its_house_rules_and_listed_house_rules_bring_nothing():
    offer = Offer({"games": ["klondike-3", "freecell.cells-2"]})
    asked = [HOUSE, "freecell.cells-2", "freecell", "freecell.cells-3", "freecell.build-suit.cells-2", "klondike-3.x"]
    assert [id for id in asked if offer.has(id)] == asked[:2]
    with pytest.raises(InputError, match="not offered"):
        read_game("freecell.cells-3", offer)
    offer.allow([HOUSE])
    assert offer.has(HOUSE) and not offer.has("klondike-3") and not offer.has("klondike-3.draw-2")


def test_saves_and_statistics_are_their_own_and_travel(tab, store):
    first = tab(f"game={HOUSE}&deal=1")
    first.play("d")
    first.dealer.new_game()
    first.play("d", "d")
    elsewhere = Store()
    other = tab(on=elsewhere)
    other.imported(first.exported())
    for each in (tab(), tab(on=elsewhere)):
        assert (each.dealer.game.id, each.dealer.session.moves) == (HOUSE, ["d", "d"])
        assert (each.statistics(HOUSE).played, each.statistics("klondike-3").played) == (1, 0)
        assert each.library.games_to_list("golf") == (*GAME_IDS, HOUSE)


@pytest.mark.parametrize(
    "id", ["klondike-3.draw-99", "klondike-3.jokers-2", "klondike-3.passes-3.draw-2", "klondike-3."]
)
def test_an_unknown_id_in_storage_is_left_as_it_is(tab, store, id):
    first = tab(f"game={HOUSE}&deal=1")
    first.play("d")
    name = "play:" + first.saved.slot
    for each in list(store.items):
        store.items[each] = store.items[each].replace(HOUSE, id)
    before = store.items[name]
    later = tab()
    list(later.library.tidy())
    assert later.dealer.game.id == GAME_IDS[0] and later.library.games_to_list("golf") == GAME_IDS
    assert store.items[name] == before == json.loads(later.exported())["unreadable"][name]


def test_there_is_no_daily_deal(tab, world):
    with pytest.raises(InputError, match="no daily"):
        game.deal(f"#game={HOUSE}&deal=daily")
    opened = tab(f"game={HOUSE}&deal=1&beat=60.100.500")
    opened.daily.play()
    assert (opened.saved.deal, opened.saved.daily) == (1, "") and "no daily" in opened.notice
    opened.play("d")
    world.go_to("2031-01-01")
    opened.daily.check_date()
    assert "daily" not in opened.buttons


@pytest.fixture
def finding(store, world):
    opened = Tab(store, world, "game=freecell.cells-3&deal=1")
    return opened, DealFinder(opened.dealer, opened.notices, Solver(world))


def test_a_found_deal_has_a_line_that_wins(finding, world):
    opened, finder = finding
    finder.start("freecell.cells-3")
    assert (finder.state, opened.saved.deal) == (LOOKING, 1)
    world.think()
    line = opened.dealer.answers.about([])[1]
    assert opened.saved.deal != 1 and Session("freecell.cells-3", opened.saved.deal, line).position.won
    assert opened.saved.previous.deal == 1 and not opened.saved.flags


def test_finding_can_fail_or_be_cancelled_and_then_deals_nothing(finding, world, monkeypatch):
    opened, finder = finding
    finder.start("freecell.cells-3")
    finder.cancel()
    world.think()
    assert (finder.state, opened.saved.deal) == ("", 1)
    monkeypatch.setattr(worker, "STATES_A_DEAL", 0)
    monkeypatch.setattr("game.play.coach.deal_finder.CANDIDATES", 3)
    finder.start("freecell.build-suit.cells-0.space-king")
    world.think()
    assert (finder.state, finder.tried, opened.saved.deal) == (NONE, 3, 1)
    finder.take_any()
    assert opened.saved.game == "freecell.build-suit.cells-0.space-king" and not opened.dealer.verdict


def test_a_site_may_list_only_house_rules(unfinished_site, tmp_path):
    path = tmp_path / "site.toml"
    path.write_text('games = ["FreeCell.cells-9"]')
    with pytest.raises(SiteError, match="“cells” cannot be “9”"):
        read_config(path)
    path.write_text('games = ["FreeCell.Cells 2"]\nlanguages = ["en"]')
    assert read_config(path) == Config(games=("freecell.cells-2",), languages=("en",))
    site = publish.finished(unfinished_site, read_config(path))
    assert {path for path in site if path.endswith(".html")} == {
        "404.html",
        "embed.html",
        "en/index.html",
        "index.html",
    }
    assert b"FreeCell, 2 cells" in site["embed.html"]
