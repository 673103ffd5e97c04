"""Each claim about a losing move, and each sentence and note that tells it, against a plain exhaustive search."""

import json
import random
from collections import Counter
from itertools import count, islice

import pytest

from game.advice.why import packed, unpacked
from game.cards.faces import FACES, RANK, RANKS
from game.families.pyramid.rules import SHAPE
from game.families.pyramid.solver import reach
from game.families.session import Session
from game.search.budget import drain
from game.solving.searches import search, solver_of
from game.words import LANGUAGES, Words

WORDS = [Words(language) for language in LANGUAGES]
# The most cards on the table of a position that is tried. Beyond these a plain search is slow.
LATE = {"escalator": 20, "escalator-wrap": 14, "golf": 13, "golf-wrap": 10, "tripeaks": 11, "pyramid": 11}


def is_pyramid(position):
    return position.game == "pyramid"


def layout(position):
    return (SHAPE, position.dealt) if is_pyramid(position) else (position.variant.shape, position.deck)


def standing(position):
    shape, dealt = layout(position)
    return frozenset(dealt[place] for place in range(shape.size) if position.remaining >> place & 1)


def above(position, card):
    """The cards that must go before this one is free."""
    shape, dealt = layout(position)
    if card not in standing(position):
        return set()
    next_row = {dealt[place] for place in range(shape.size) if shape.covers[dealt.index(card)] >> place & 1}
    return (next_row & standing(position)).union(*(above(position, other) for other in next_row))


def at_hand(position):
    return position.in_play() if is_pyramid(position) else position.foundation[-1:]


def fits(position, card, other):
    gap = abs(RANK[card] - RANK[other])
    return RANK[card] + RANK[other] == 13 if is_pyramid(position) else gap == 1 or (gap == 12 and position.wrap)


def everywhere(start):
    """Every position within reach. Those with other cards at hand are told apart, though only their suits differ."""
    seen, stack = {}, [start]
    while stack:
        position = stack.pop()
        if seen.setdefault((position.key(), tuple(at_hand(position))), position) is position:
            stack += [position.after(move) for move in position.legal()]
    return list(seen.values())


def wins(position):
    return drain(search(position)).verdict == "winnable"


def losing_moves(game):
    """Beside a winning line that is chosen by chance once it is late. A few from each deal."""
    for deal in count(1):
        chance, position, found = random.Random(deal), Session(game, deal).position, []
        line = drain(search(position)).moves
        while line and len(standing(position)) > LATE[game]:
            position = position.after(line.pop(0))
        while line and not position.won:
            good = [move for move in position.legal() if wins(position.after(move))]
            found += [(position, move) for move in position.legal() if move not in good]
            position = position.after(chance.choice([move for move in good if move != "d"] or good))
        plays = [each for each in found if each[1] != "d"]
        draws = [each for each in found if each[1] == "d"]
        yield from chance.sample(plays, min(4, len(plays))) + chance.sample(draws, min(3, len(draws)))


def named(detail):
    return list(detail if isinstance(detail, tuple) else detail.details.get("cards", ()) + detail.details["card"])


def ranks_in(phrase):
    if phrase.key == "why.either":
        return ranks_in(phrase.details["first"]) | ranks_in(phrase.details["second"])
    return {phrase.details.get("rank") or RANKS.index(phrase.key[-1]) + 1}


class Truth:
    def __init__(self, before, move):
        self.before, self.move, self.after = before, move, before.after(move)
        self.positions = everywhere(self.after)
        self.tables = {standing(each) for each in {each.remaining: each for each in self.positions}.values()}
        self.spent = [] if move == "d" else [move[at : at + 2] for at in range(0, len(move), 2)]
        self.outside = before.talon if is_pyramid(before) else before.stock

    def clears(self, cards):
        return any(not table & set(cards) for table in self.tables)

    def wanted(self, cards):
        return [other for other in FACES if any(fits(self.after, card, other) for card in cards)]

    def with_at_hand(self, other):
        return [each for each in self.positions if other in at_hand(each)]

    def serving(self, cards, positions=None):
        return {
            other
            for each in positions or self.positions
            for card in cards
            if card in each.free()
            for other in at_hand(each)
            if fits(each, card, other)
        }

    def is_passed_up(self, other, cards):
        return other in self.serving(cards, [self.before]) and other not in at_hand(self.after)

    def is_winning_move(self, cards):
        return wins(self.before.play("".join(cards)))

    def check_claim(self, cause):
        cards = cause.cards
        assert set(cards) <= standing(self.after) and not self.clears(cards)
        if cause.reason == "stranded":
            assert len(cards) == 1 and self.clears(above(self.after, cards[0]))
        else:
            assert cause.reason == "rivals" and len(set(cards)) == len(cards) > 1
            assert all(self.clears(set(cards) - {card}) for card in cards)
            assert all(self.clears([card]) for card in standing(self.after) if self.clears(above(self.after, card)))

    def check_sentence(self, phrase, cause):
        key, details, cards = phrase.key[4:], phrase.details, cause.cards
        others = named(details.get("others") or details.get("other") or ())
        assert set(details.get("card", ())) <= set(cards)
        if "wanted" in details:
            assert ranks_in(details["wanted"]) == {RANK[other] for other in self.wanted(cards)}
        if key in ("count", "compete"):
            group = named(details["cards"])
            assert set(cards) <= set(group) <= standing(self.after)
            assert len(self.serving(group)) <= details.get("count", len(others)) < len(group)
            assert len({RANK[card] for card in group}) == 1 if key == "count" else self.serving(group) <= set(others)
        elif key in ("not_both", "not_all"):
            assert named(details["cards"]) == cards and (len(cards) == 2) == (key == "not_both")
        elif key in ("none_left", "spends", "run.spent", "pair.spent"):
            assert others and set(others) <= set(self.spent) & set(self.wanted(cards)) - self.serving(cards)
        elif key in ("last_chance", "passes_up"):
            assert others and all(self.is_passed_up(other, details.get("card", cards)) for other in others)
        elif key in ("too_soon", "pair.by_play"):
            assert others == self.spent
        elif key in ("drew", "pair.by_draw"):
            assert self.move == "d" and self.is_winning_move(others)
        elif key.startswith("run."):
            assert others[0] in self.wanted(cards)
            assert bool(self.with_at_hand(others[0])) == ("early" in key)
            if key.endswith("draw"):
                assert self.move == "d" and self.is_winning_move(details["move"])
            else:
                assert details["move"] == (self.move,)
        else:
            assert key == "needs"

    def check_note(self, key, other, cards):
        before, table, times = self.before, standing(self.after), self.with_at_hand(other)
        assert other in self.wanted(cards)
        if key in ("left", "left_for"):
            assert other in self.serving(cards) or (is_pyramid(before) and other in table | set(self.after.talon))
            return
        assert other not in self.serving(cards)
        is_early = times and all(set(cards) <= standing(each) for each in times)
        freed = [each for each in self.positions if set(cards) & set(each.free())]
        assert {
            "spent": lambda: other in self.spent,
            "missed": lambda: self.is_passed_up(other, cards),
            "gone": lambda: other not in standing(before) and other not in self.outside,
            "under": lambda: set(cards) <= above(before, other),
            "over": lambda: all(other in above(before, card) for card in cards),
            "early": lambda: other in table and is_early,
            "early_draw": lambda: other in self.outside and is_early,
            "unreached": lambda: other in table and not times,
            "apart": lambda: other in table or other in self.outside,
            "used": lambda: all(other in each.removed for each in freed),
            "passes": lambda: all(other in each.removed + each.waste[:-1] for each in freed),
        }[key]()

    def check_line(self, line, cards):
        end = self.after
        for move in line:
            end = end.play(move)
        fewest = min(map(len, self.tables))
        assert len(standing(end)) == fewest and line[-1:] != ["d"]
        if len(cards) == 1:
            covers = above(self.after, cards[0])
            assert cards[0] in end.free() or all(table & covers for table in self.tables if len(table) == fewest)


def check(before, move):
    """Returns the keys that were said."""
    truth, solver = Truth(before, move), solver_of(before)
    cause = drain(solver.cause(before, move))
    truth.check_claim(cause)
    assert len(cause.phrases) == 2
    for phrase in cause.phrases:
        truth.check_sentence(phrase, cause)
    noted = []
    for note in cause.notes:
        noted += note.details["cards"]
        for other in note.details["cards"]:
            truth.check_note(note.key.rpartition(".")[2], other, note.details.get("card", cause.cards))
    assert set(cause.needed) == set(noted) - set(cause.cards) >= truth.serving(cause.cards) - set(cause.cards)
    if cause.reason == "stranded":
        assert sorted(noted) == sorted(truth.wanted(cause.cards))
    said = cause.phrases + cause.notes
    for words in WORDS:
        assert words.sentences(unpacked(json.loads(json.dumps(packed(said))))) == words.sentences(said)
    truth.check_line(drain(solver.furthest(truth.after, cause.cards)), cause.cards)
    return [phrase.key for phrase in said]


@pytest.mark.parametrize("game", LATE)
def test_a_losing_move_gets_a_true_reason(game):
    for before, move in islice(losing_moves(game), 12):
        check(before, move)


@pytest.mark.slow
def test_a_thousand_losing_moves_get_true_reasons_of_every_kind():
    shares = {"escalator": 400, "escalator-wrap": 100, "golf": 200, "golf-wrap": 50, "tripeaks": 100, "pyramid": 150}
    said = Counter(
        key for game, share in shares.items() for case in islice(losing_moves(game), share) for key in check(*case)
    )
    print(said)
    kinds = "needs count compete not_both not_all none_left last_chance spends passes_up too_soon drew run.spent"
    kinds += " run.early_by_play run.early_by_draw run.unreached_by_play run.unreached_by_draw pair.spent pair.by_play"
    kinds += " pair.by_draw"
    notes = "spent missed left left_for gone under over early early_draw unreached apart used passes"
    assert set(said) == {"why." + kind for kind in kinds.split()} | {"why.note." + note for note in notes.split()}


def test_the_apex_of_deal_25658_is_stranded():
    before = Session("escalator", 25658).position
    while wins(before.after("d")) or before.cleared < 2:
        before = before.after(drain(search(before)).moves[0])
    cause = drain(solver_of(before).cause(before, "d"))
    assert (cause.reason, cause.cards) == ("stranded", ["4S"])


def test_pyramid_claims_nothing_beyond_its_bound(monkeypatch):
    before, move = next(case for case in losing_moves("pyramid") if len(Truth(*case).tables) > 3)
    monkeypatch.setattr(reach, "MOST_STATES", 0)
    assert drain(solver_of(before).cause(before, move)) is None
    assert "d" not in drain(solver_of(before).furthest(before.after(move), []))
