"""The rules that are written from a record, and how the chooser orders and finds games."""

import itertools
import re

import pytest

from game.families import KIND_OF, KINDS, load
from game.families.building.explaining import explain
from game.families.building.games import RULES
from game.families.building.parameters import Ranking
from game.families.shelves import ALIKE, BEST_KNOWN, IN_FRONT, Finder, relatives, shelves
from game.words import LANGUAGES, Words

WORDS = {language: Words(language) for language in LANGUAGES}
KIND = {kind.name: kind for kind in KINDS}


def text_of(rules, language="en"):
    told = explain(rules)
    parts = [told.layout, *(said for _, said in told.steps), told.details, told.scoring, told.controls, told.keys]
    return " ".join(map(WORDS[language].sentences, parts))


def changes_to(rules):
    """The values that house rules may give each parameter."""
    values = {} if rules.runs_leave else {"build": ["colours", "suit", "other-suit", "any"]}
    values |= {} if rules.runs_leave or rules.reserve else {"space": ["any", "king"]}
    values |= {"draw": [1, 2, 7], "passes": [1, 2, 9, None]} if rules.draw else {}
    values |= {"cells": sorted({rules.cells_dealt, max(1, rules.cells_dealt), 5, 8})} if rules.cells else {}
    values |= {} if rules.runs_leave else {"comes_back": [True, False]}
    values |= {"deals_to_spaces": [True, False]} if rules.stock and not rules.draw else {}
    values |= {"builds_on_lowest": [True, False]} if rules.starts_up else {}
    return [dict(zip(values, each, strict=True)) for each in itertools.product(*values.values())]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_sets_of_rules_read_the_same(language):
    assert len({text_of(rules, language) for rules in RULES.values()}) == len(RULES)
    for rules in RULES.values():
        variants = [rules.but(**changes) for changes in changes_to(rules)]
        assert len({text_of(variant, language) for variant in variants}) == len(variants)


def test_the_picture_of_building_shows_a_run_that_the_rules_allow():
    for rules in [parent.but(**changes) for parent in RULES.values() for changes in changes_to(parent)]:
        top, middle, low, spare = re.findall(r"\w[CDHS]", explain(rules).steps[1][0])
        parents = Ranking(rules, "A", RULES["freecell"].pack).parents
        assert top in parents[middle] and middle in parents[low] and (spare[0] == "K") == (rules.space == "king")


@pytest.mark.parametrize(
    ("game", "changes", "said", "unsaid"),
    [
        ("klondike-3", {}, "7 columns, of 1, 2, 3, 4, 5, 6 and 7|other 24|free 2 times, and then costs 20", "cell"),
        ("klondike-3", {"passes": 3, "space": "any"}, "3 passes in all|Any card fills", "waste over|Only a king"),
        ("vegas-1", {}, "only once|With 11 cards up|ends on 208", "never falls"),
        ("freecell", {"cells": 0, "space": "king"}, "Cards move one at a time.", "cell"),
        ("spider-2", {}, "of 2 suits|5 draws.|filled first|8 of them win|0 for the tenth", "foundation"),
        ("scorpion", {}, "first 4 columns, the first 3 cards|each of the first 3 columns", "foundation"),
        ("easthaven", {}, "5 draws, and the last reaches only the first 3|may come back", "waste"),
        ("seahaven", {}, "next 2 cards start in cells|Empty columns add none", "doubled|stock"),
        ("canfield", {}, "next 13 cards are the reserve|other 34|A king goes on an ace", "from ace to king"),
        ("forty-thieves", {}, "2 decks|8 foundations|other 64|only once|stays there", "cell"),
    ],
)
def test_what_the_rules_say(game, changes, said, unsaid):
    text = text_of(RULES[game].but(**changes))
    assert [part for part in said.split("|") if part not in text] == [] and not re.search(unsaid, text)


def test_the_keys_that_are_told_are_those_that_work():
    for game in RULES:
        told = re.findall(r"([A-Z]):", WORDS["en"].sentences(load(game).explain().keys))
        assert set(told) == {key.upper() for key in load(game).keys if key.isalpha()}


def test_the_chooser_has_each_kind_once_with_the_players_own_after_the_front():
    played = [KIND[name] for name in ("seahaven", "klondike", "spider", "seahaven", "canfield", "russian")]
    names = [[kind.name for kind in kinds] for _, kinds in shelves(list(KINDS), played)]
    assert names[:2] == [["escalator", "klondike"], ["seahaven", "spider", "canfield"]] and names[2][0] == "freecell"
    assert sorted(itertools.chain(*names)) == sorted(KIND) and set(
        itertools.chain(IN_FRONT, BEST_KNOWN, *ALIKE)
    ) <= set(KIND)
    few = [KIND["golf"], KIND["klondike"]]
    assert shelves(few, played) == [(None, few)]
    assert [kind.name for kind in relatives(KIND_OF["scorpion"], list(KINDS))] == ["spider", "scorpion", "spiderette"]


@pytest.mark.parametrize(
    ("language", "typed", "found"),
    [
        ("en", "demon", "canfield"),
        ("en", "Napoleon at St. Helena", "forty-thieves"),
        ("en", "bakers", "bakers-game"),
        ("en", "tri peaks solitaire", "tripeaks"),
        ("en", "spider", "spider spiderette"),
        ("en", "chess", ""),
        ("es", "Solitario Ruso", "russian"),
        ("es", "ESCORPIÓN", "scorpion"),
        ("es", "escorpio\u0301n", "scorpion"),
        ("es", "carta blanca", "freecell"),
        ("es", "solitario piramide", "pyramid"),
        ("es", "cuarenta ladrones", "forty-thieves"),
        ("pt", "paciencia russa", "russian"),
        ("pt", "Escorpião", "scorpion"),
        ("pt", "40 ladroes", "forty-thieves"),
        ("pt", "forty thieves", "forty-thieves"),
    ],
)
def test_a_game_is_found_by_any_of_its_names(language, typed, found):
    assert Finder(list(KINDS), WORDS[language]).find(typed) == found.split()
