"""Layouts, gestures and focus, with no browser."""

from itertools import pairwise

import pytest

from game import focus
from game.catalog import GAME_IDS
from game.gestures import Gestures
from game.session import Session

from .reference import POSITIONS, WINS, session_of

# The board inside pages of 320x440, 360x640, 740x360, 640x400, 1280x800 and 2560x1440.
SIZES = [(320, 284), (360, 438), (544, 360), (444, 400), (1280, 688), (2560, 1328)]
# One of its cards has a choice of two columns.
TWO_PLACES = Session("klondike-1", 37)


def scene_of(session, size=(360, 438), left_handed=False):
    return session.game.layout.arrange(session.position, *size, left_handed)


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_everything_fits_and_twelve_pixels_of_each_card_show(size, left_handed):
    sessions = [
        session_of(POSITIONS["tall_column"]),
        *(session_of(WINS[game], n) for game in GAME_IDS for n in (0, 30)),
    ]
    for session in sessions:
        scene = scene_of(session, size, left_handed)
        assert len(scene.spots) == 52
        for spot in scene.spots.values():
            assert 0 <= spot.x <= size[0] - scene.width
            assert 0 <= spot.y <= size[1] - scene.height
        for pile in {spot.pile for spot in scene.spots.values() if not spot.pile.startswith("foundation")}:
            places = sorted({(spot.y, spot.x) for spot in scene.spots.values() if spot.pile == pile and spot.up})
            assert all(max(abs(y - other_y), abs(x - other_x)) >= 12 for (y, x), (other_y, other_x) in pairwise(places))


def test_the_fan_shows_the_wastes_top_three():
    session = session_of(WINS["klondike-3"])
    while session.cursor:
        session.undo()
        waste, spots = session.position.waste, scene_of(session).spots
        xs = [spots[card].x for card in waste[-3:]]
        assert xs == sorted(set(xs))


class Hand:
    def __init__(self, session):
        self.scene, self.gestures, self.time = scene_of(session), Gestures(), 0
        self.gestures.set_scene(self.scene, session.game.layout.move_to)

    def point(self, name):
        box = self.scene.box(name)
        return box.x + box.width / 2, box.y + 8

    def stroke(self, start, end=None, lasting=60, after=1000, pointer=1):
        self.time += after
        self.gestures.press(pointer, *start, self.time)
        if lasting > 450:
            self.gestures.linger()
        self.time += lasting
        return self.gestures.release(pointer, *(end or start), self.time, True)


def test_taps():
    hand = Hand(Session("escalator", 10))
    queen, stock = hand.point("QH"), hand.point("stock")
    assert hand.stroke(queen) == ("QH", "QH")
    assert hand.stroke(queen, after=80) is None
    assert hand.stroke(hand.point("QC"), after=20) == ("QC", "QC")
    assert [hand.stroke(stock, after=20) for _ in range(3)] == [("stock", "d")] * 3
    assert hand.stroke(queen, (queen[0] + 10, queen[1])) == hand.stroke(queen, lasting=900) == ("QH", "QH")
    assert hand.stroke(hand.point("5S")) == ("5S", "")


@pytest.mark.parametrize(("lasting", "pause", "moves"), [(20, 220, 2), (60, 150, 1), (240, 80, 1)])
def test_a_double_tap_is_told_by_the_pause_between_its_taps(lasting, pause, moves):
    hand = Hand(Session("escalator", 10))
    intents = [hand.stroke(hand.point("QH"), lasting=lasting, after=pause) for _ in range(2)]
    assert intents.count(("QH", "QH")) == moves


def test_overlapping_taps_of_two_fingers_both_count():
    hand = Hand(Session("escalator", 10))
    hand.gestures.press(2, *hand.point("stock"), 0)
    assert hand.stroke(hand.point("QH")) == ("QH", "QH")
    assert hand.gestures.release(2, *hand.point("stock"), 1100, True) == ("stock", "d")


def test_drops_are_forgiving_and_any_foundation_will_do():
    hand = Hand(Session("klondike-3", 13))
    x, y = hand.point("foundation-S")
    assert hand.stroke(hand.point("AH"), (x + 10, y + 30), 400) == ("AH", "AHf")
    x, y = hand.point("AH")
    assert hand.stroke((x, y), (x + 12, y + 5), 400) is None


def test_a_card_with_two_places_reaches_either_without_dragging():
    hand = Hand(TWO_PLACES)
    card, choices = next((card, choices) for card, choices in hand.scene.choices.items() if len(choices) == 2)
    assert hand.stroke(hand.point(card)) == (card, choices[0][0])
    assert hand.stroke(hand.point(card), lasting=600) is None
    assert hand.gestures.targets() == [pile for _, pile in choices]
    assert hand.stroke(hand.point(choices[1][1])) == (card, choices[1][0])
    moved = Hand(Session("klondike-1", TWO_PLACES.deal, [choices[0][0]]))
    assert moved.stroke(moved.point(card)) == (card, choices[1][0])


@pytest.mark.parametrize("game", GAME_IDS)
def test_arrows_reach_every_stop_and_focus_survives_every_move(game):
    session = session_of(WINS[game])
    scenes = [scene_of(session) for session.cursor in range(len(session.history) + 1)]
    for before, after in list(pairwise(scenes))[::-5]:
        stops, reached = {stop for row in before.rows for group in row for stop in group}, {"stock"}
        for _ in range(16):
            reached |= {focus.step(before, stop, *way) for stop in reached for way in ((1, 0), (0, 1), (0, -1))}
        assert reached == stops
        assert {focus.settle(before, after, stop) for stop in stops} <= {
            s for row in after.rows for g in row for s in g
        }
