"""The stack of modes, and the store of the solver's answers."""

from game.play.coach.answers import Answers
from game.play.links.fragment import Link
from game.play.modes import review
from game.play.modes.context import OverGame
from game.play.modes.mode import Button
from game.table.gestures import Intent
from game.words import Phrase

from .modes import with_modes


class Sandbox(OverGame):
    """A whole mode: the game's position, to try moves on."""

    title, tools = "do.review", ("undo", "redo")

    def __init__(self, context):
        super().__init__(context)
        self.session, self.answers = context.dealer.session.copy(), context.dealer.answers

    def phrases(self):
        return self.remark or [Phrase("puzzle.go_on")]

    def buttons(self):
        return [Button("again", "puzzle.again")]

    def actions(self):
        return super().actions() | {"again": lambda: self.go_to(0)}


def test_a_mode_plays_undoes_and_refuses_and_the_game_under_it_stands_still(tab, world):
    player, heard = with_modes(tab("deal=10").play("QH")), []
    player.table.listen(lambda event: heard.append(event.kind))
    player.table.enter(Sandbox(player.context))
    seconds = player.dealer.clock.read()
    for move in ("d", "KS"):
        player.top.act(Intent("", move))
    assert (player.top.moves, player.top.phrases()[0].key.partition(".")[0]) == (["QH", "d"], "error")
    player.top.press("again")
    player.top.redo()
    world.wait(9000)
    assert (player.top.moves, player.top.said(), player.dealer.clock.read()) == (["QH"], "Your move.", seconds)
    player.table.leave()
    assert (player.top.moves, tab().moves) == (["QH"], ["QH"])
    assert heard == ["shown", "move", "refusal", "undo", "redo", "shown"]


def test_a_deal_clears_the_stack_and_a_mode_that_is_left_falls_silent(tab, world):
    player = with_modes(tab("deal=10"))
    lower, upper = Sandbox(player.context), Sandbox(player.context)
    player.table.enter(lower)
    player.table.enter(upper, over=1)
    upper.play_out(["d", "d", "d"], lambda _: 100)
    world.wait(150)
    assert player.table.modes[1:] == [lower, upper]
    player.dealer.new_game()
    world.wait(1000)
    assert (player.table.depth, upper.moves, player.dealer.is_covered) == (0, ["d", "d"], False)


def test_a_win_holds_along_its_line_a_loss_for_all_that_follows_and_doubt_only_where_it_arose():
    answers = Answers()
    answers.learn(["a"], "winnable", ["b", "c"])
    answers.learn(["a", "b"], "unknown", [])
    answers.learn(["a", "x"], "unwinnable", [])
    answers.learn(["y"], "unknown", [])
    asked = {
        "": "",
        "a": "winnable",
        "ab": "winnable",
        "abz": "",
        "abzc": "",
        "axbc": "unwinnable",
        "y": "unknown",
        "yb": "",
    }
    assert {moves: answers.about(list(moves))[0] for moves in asked} == asked
    assert answers.about(["a", "b"])[1] == ["c"]


def test_an_earlier_review_of_the_game_in_play_is_of_that_game_still(tab):
    player = with_modes(tab("deal=10").play("QH", "d"))
    earlier = player.saved.record()
    assert player.play("3C").dealer.attempt_for(earlier) is player.dealer.attempt
    player.dealer.go_to(0)
    assert player.play("d", "d").dealer.attempt_for(earlier).session.moves == ["QH", "d"]


def test_the_address_of_a_second_try_opens_it(tab, world):
    player = with_modes(tab("deal=52"))
    review.open_link(player.context, Link("deal=10&moves=QH.d.3C.d.d.d.d.d.d&review=1&try=5"), "escalator")
    world.think()
    assert (player.table.depth, player.top.puzzle_state, player.top.link()[-5:], player.saved.deal) == (
        2,
        "open",
        "try=5",
        52,
    )
