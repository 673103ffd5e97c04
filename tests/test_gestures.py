"""Fingers, steady or not."""

import pytest

from game.families.session import Session
from game.table.gestures import Gestures
from game.table.scene import Room
from game.table.seats import Seats
from game.table.taps import Tap, TapGuard, Target


class Hand:
    """Plays whatever legal moves its strokes come to."""

    def __init__(self, game, deal, moves=""):
        self.session = Session(game, deal, moves.split(".") if moves else [])
        self.gestures, self.seats, self.time, self.made = Gestures(), Seats(), 0, []
        self.guard = TapGuard(self.gestures.target_at)
        self.look()

    def look(self):
        game, position = self.session.game, self.session.position
        self.scene = game.arrange(position, Room(360, 438, seats=self.seats))
        self.gestures.set_scene(self.scene, lambda card, target: game.move_to(position, card, target))

    def point(self, name, across=0, down=0):
        box = self.scene.box(name)
        return box.x + box.width / 2 + across, box.y + 8 + down

    def stroke(self, start, *path, lasting=60, after=1000, pointer=1):
        self.time += after
        tap = Tap(self.gestures.target_at(*start), *start, self.time)
        self.gestures.press(pointer, *start)
        if lasting > 450:
            self.gestures.linger()
        for point in path:
            self.gestures.move(pointer, *point)
        tap.released = self.time = self.time + lasting
        if not path and not self.guard.admits(tap):
            self.gestures.cancel(pointer)
        intent = self.gestures.release(pointer, *(start, *path)[-1])
        if intent and intent.move in self.session.position.legal():
            self.session.play(intent.move)
            self.made.append(intent.move)
            self.look()
        return intent and intent.move


@pytest.mark.parametrize(("across", "down", "lasting"), [(12, 0, 400), (0, 12, 400), (-16, 40, 900), (0, -13, 60)])
def test_a_press_that_ends_on_its_card_is_a_tap(across, down, lasting):
    hand = Hand("klondike-3", 13)
    assert hand.stroke(hand.point("AH"), hand.point("AH", across, down), lasting=lasting) == "AHf"


def test_a_card_that_is_carried_off_and_brought_back_stays():
    hand = Hand("klondike-3", 13)
    assert hand.stroke(hand.point("AH"), hand.point("AH", 0, 160), hand.point("AH"), lasting=900) is None


@pytest.mark.parametrize(("pause", "moves"), [(80, 1), (230, 1), (295, 1), (320, 2)])
def test_a_double_tap_on_the_waste_plays_one_card(pause, moves):
    hand = Hand("klondike-1", 47, "d.d.d")
    x, y = hand.point("waste", 0, 20)
    hand.stroke((x, y))
    hand.stroke((x + 13, y + 9), after=pause)
    assert len(hand.made) == moves


@pytest.mark.parametrize(("game", "draws"), [("escalator", 1), ("golf", 1), ("tripeaks", 1), ("klondike-3", 2)])
def test_a_bounce_spends_one_card_of_a_stock_that_has_no_second_pass(game, draws):
    hand = Hand(game, 10)
    for pause in (1000, 50):
        hand.stroke(hand.point("stock"), after=pause)
    assert hand.made == ["d"] * draws


@pytest.mark.parametrize("game", ["escalator", "golf", "tripeaks", "vegas-1", "klondike-3"])
def test_six_taps_on_the_stock_a_fifth_of_a_second_apart_all_draw(game):
    hand = Hand(game, 10)
    for _ in range(6):
        hand.stroke(hand.point("stock"), after=140)
    assert hand.made == ["d"] * 6


@pytest.mark.parametrize(
    ("now_there", "second", "across", "pause", "counts"),
    [
        ("solution", "solution", 5, 120, False),
        ("solution", "solution", 5, 450, False),
        ("solution", "solution", 5, 550, True),
        ("solution", "solution", 60, 120, True),
        ("next", "next", 5, 40, True),
        ("next", "neighbour", 15, 120, True),
    ],
)
def test_a_second_tap_counts_unless_its_place_has_just_changed(now_there, second, across, pause, counts):
    guard = TapGuard(lambda x, y: Target(now_there))
    assert guard.admits(Tap(Target("next"), 100, 100, 0))
    assert guard.admits(Tap(Target(second), 100 + across, 100, pause)) == counts


def test_the_felt_beside_the_queue_and_a_slide_along_it_draw_nothing():
    hand = Hand("escalator", 10)
    felt = hand.point(hand.session.position.stock[9], 15)
    hand = Hand("escalator", 10, ".".join("d" * 17))
    first, second, *_, last = hand.session.position.stock
    hand.stroke(felt)
    hand.stroke(hand.point(first), hand.point(last, 20))
    hand.stroke(hand.point(last, 20), hand.point(second, 20))
    assert hand.made == []
    hand.stroke(hand.point(first), hand.point("foundation"))
    assert hand.made == ["d"]


def test_tapping_a_card_again_and_again_takes_it_to_each_of_its_places():
    hand = Hand("klondike-1", 7, "QS5.d.d")
    places = {choice.move for choice in hand.scene.choices["AD"]}
    for _ in range(2 * len(places)):
        hand.stroke(hand.point("AD"))
    assert "AD3" in places
    assert set(hand.made[: len(places)]) == places


def test_overlapping_taps_of_two_fingers_both_count():
    hand = Hand("escalator", 10)
    hand.gestures.press(2, *hand.point("stock"))
    assert hand.stroke(hand.point("QH")) == "QH"
    assert hand.gestures.release(2, *hand.point("stock")).move == "d"


def test_drops_are_forgiving_and_any_foundation_will_do():
    hand = Hand("klondike-3", 13)
    assert hand.stroke(hand.point("AH"), hand.point("foundation-S", 10, 30), lasting=400) == "AHf"


def test_a_long_press_offers_a_cards_places_even_if_it_wobbles():
    hand = Hand("klondike-1", 37)
    assert hand.stroke(hand.point("4C"), hand.point("4C", 10), lasting=600) is None
    assert hand.gestures.targets() == ["column-5", "column-7"]
    assert hand.stroke(hand.point("column-7")) == "4C7"


def test_a_pair_is_two_taps_or_a_drag():
    hand = Hand("pyramid", 1)
    assert [hand.stroke(hand.point(card)) for card in ("AS", "QH")] == [None, "QHAS"]
    assert hand.stroke(hand.point("3C"), hand.point("TS")) == "TS3C"
    assert hand.stroke(hand.point("4C")) == ""


def test_a_card_is_shown_in_the_empty_cell_that_it_was_dragged_to():
    hand = Hand("freecell", 1)

    def cells():
        return {spot.pile[-1]: card for card, spot in hand.scene.spots.items() if spot.pile.startswith("cell")}

    hand.gestures.press(1, *hand.point("6S"))
    hand.gestures.move(1, *hand.point("cell-4"))
    assert hand.gestures.targets() == ["cell-4"]
    assert hand.stroke(hand.point("6S"), hand.point("cell-4")) == "6Sc"
    assert cells() == {"4": "6S"}
    hand.stroke(hand.point("9C"))
    hand.stroke(hand.point("2H"), hand.point("cell-4"))
    assert cells() == {"4": "6S", "1": "9C", "2": "2H"}
    hand.session.cursor = 1
    hand.look()
    assert cells() == {"4": "6S"}


def test_a_tap_sends_a_card_up_first_only_if_no_column_can_need_it():
    hand = Hand("freecell", 2, "ASf.3Hc.AHf.8Dc.TS4.4H2.7Dc")
    assert [hand.stroke(hand.point(card)) for card in ("2H", "3H", "3H")] == ["2Hf", "3H6", "3Hf"]
