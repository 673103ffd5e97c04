"""What holds for every registered game. A new game needs no fixture here."""

import random
from collections import Counter
from functools import cache

import pytest

from game.advice.steps import guessed_step, said, step_phrase
from game.cards.errors import IllegalMoveError
from game.cards.faces import face_of
from game.cards.position import View
from game.families import GAME_IDS, kind_of, load, parent_of
from game.families.help import help_of, picture_of
from game.families.session import Session
from game.play.links.fragment import Link, fragment_for
from game.play.links.reading import read_moves
from game.search.budget import WINNABLE, drain, within_states
from game.solving.searches import search
from game.table import focus
from game.table.gestures import Gestures
from game.table.scene import Room
from game.words import LANGUAGES, Words

from .engine_report import perft
from .reference import session_of, table

HOUSE_RULES = (
    *sorted({row["game"] for row in table("perft")} - set(GAME_IDS)),
    "vegas-1.build-any.draw-7.passes-any",
    "freecell.build-any.cells-0",
    "seahaven.build-colours.cells-8",
    "forty-thieves.back-yes",
    "canfield.back-yes.lowest-open",
    "easthaven.row-full",
)
pytestmark = pytest.mark.parametrize("id", GAME_IDS + HOUSE_RULES)
WORDS = [Words(language) for language in LANGUAGES]
# The board on small phones both ways up, on a usual one, and on desktops.
SIZES = [(320, 284), (434, 280), (390, 580), (1280, 688), (2560, 1328)]


@cache
def wanderings(id):
    """Seeded games by a player who is sensible most of the time."""
    sessions = []
    for seed in range(4):
        chance = random.Random(seed)
        session = Session(id, chance.randint(1, 2**31 - 1))
        while session.cursor < 90 and (legal := sorted(session.position.legal())):
            sensible = session.game.sensible_moves(View(session.position))
            session.play(max(sensible)[1] if sensible and chance.random() < 0.7 else chance.choice(legal))
        sessions.append(session)
    return sessions


def positions(id, every=9):
    return [position for session in wanderings(id) for position in session.positions[::-every]]


def is_said(phrase):
    return all(words.say(phrase) for words in WORDS)


def test_perft_counts_and_reference_wins(id):
    for row in table("perft"):
        if row["game"] == id:
            assert perft(Session(id, int(row["deal"])).position, int(row["depth"])) == int(row["sequences"])
    for row in table("wins"):
        if row["game"] == id:
            position = session_of(row).position
            assert (position.status, position.legal(), position.dead_end) == ("won", [], False)
    assert Session(id, 1).position.legal()


def test_legal_moves_play_and_others_are_refused_with_a_text(id):
    game, reasons = load(id), set()
    others = sorted({move for position in positions(id, 1) for move in position.legal()})
    for position in positions(id):
        legal, scene = position.legal(), game.arrange(position, Room(390, 580))
        targets = [*scene.piles, *scene.runs] if scene.drops_on_cards else scene.piles
        dropped = {game.move_to(position, card, target) for card in scene.runs for target in targets} - {""}
        assert len(set(legal)) == len(legal)
        assert all(position.play(move).key() is not None for move in legal)
        for move in {*others, *dropped} - set(legal):
            reasons.add(position.refusal(move))
            with pytest.raises(IllegalMoveError):
                position.play(move)
        reasons |= {
            game.why_no_move(position, card)
            for card, spot in scene.spots.items()
            if spot.up and card not in scene.choices
        }
    assert all(words.say(reason.under("error")) for reason in reasons for words in WORDS)


def test_moves_and_links_round_trip(id):
    game = load(id)
    for index, session in enumerate(wanderings(id)):
        assert read_moves(game, ", ".join(session.moves).lower()) == session.moves
        deal = session.deck if index % 2 else session.deal
        link = Link(fragment_for(Session(id, deal), session.moves))
        assert (link.game, link.wanted(game).deal, link.wanted(game).moves) == (id, deal, session.moves)


def test_undo_and_redo_restore_position_and_score(id):
    session = wanderings(id)[0]
    moves, end = session.moves, session.position
    for _ in range(5):
        session.cursor = session.before()
    again = Session(id, session.deal, moves[:-5]).position
    assert (str(session.position), session.position.score) == (str(again), again.score)
    while session.can_redo:
        session.cursor = session.after()
    assert session.position is end


def test_a_stuck_game_is_a_dead_end_and_no_dead_end_can_be_won(id):
    for position in positions(id, 15):
        assert position.dead_end or position.status != "stuck"
        if position.dead_end:
            assert drain(within_states(search(position), 3000)).verdict != WINNABLE


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_scenes_keep_each_card_on_the_table_and_offer_each_move(id, size):
    game = load(id)
    for index, position in enumerate(positions(id)):
        scene = game.arrange(position, Room(*size, index % 2 == 1, index % 3 == 1, index % 5 == 1))
        assert Counter(map(face_of, scene.spots)) == Counter(game.pack)
        for box in map(scene.box, [*scene.spots, *scene.piles]):
            assert 0 <= box.x <= size[0] - box.width and 0 <= box.y <= size[1] - box.height
        assert not [card for card in position.unseen() if scene.spots[card].up or scene.spots[card].label]
        offered = {choice.move for choices in scene.choices.values() for choice in choices}
        assert set(position.legal()) - {pile.move for pile in scene.piles.values()} == offered
        assert set(scene.choices) <= set(scene.runs)
        assert set(game.keys.values()) <= set(scene.piles)


def test_a_drag_from_what_shows_of_a_card_makes_each_of_its_moves(id):
    game = load(id)
    for position in positions(id):
        scene, gestures = game.arrange(position, Room(390, 580)), Gestures()
        gestures.set_scene(scene, lambda card, target, at=position: game.move_to(at, card, target))
        for card, choices in scene.choices.items():
            start = scene.box(card)
            for choice in choices:
                end = scene.landing(choice.target)
                gestures.press(1, start.x + start.width / 2, start.y + 4)
                assert gestures.release(1, end.x + start.width / 2, end.y + 4).move == choice.move


def test_arrows_reach_every_stop_and_focus_survives_every_move(id):
    game = load(id)
    for position in positions(id, 25):
        scene = game.arrange(position, Room(390, 580))
        stops, reached = {stop for row in scene.rows for group in row for stop in group}, {scene.home}
        for _ in range(40):
            reached |= {focus.step(scene, stop, *way) for stop in reached for way in ((1, 0), (0, 1), (0, -1))}
        assert reached == stops >= {card for card, spot in scene.spots.items() if spot.label} | set(scene.runs)
        for move in position.legal()[:3]:
            after = game.arrange(position.play(move), Room(390, 580))
            assert {focus.settle(scene, after, stop) for stop in stops} <= {s for r in after.rows for g in r for s in g}


def test_advice_ignores_unseen_cards(id):
    game, chance = load(id), random.Random(1)
    for position in positions(id):
        unseen = position.unseen()
        views = View(position), View(position.with_unseen(tuple(chance.sample(unseen, len(unseen)))))
        assert len({(str(view.position), view.position.unseen(), view.position.score) for view in views}) == 1
        assert str(views[0].position) == str(position)
        advice = [(game.sensible_moves(view), game.good_moves(view), game.safe_move(view, [])) for view in views]
        assert advice[0] == advice[1]
        assert {move for _, move in advice[0][0]} | set(advice[0][1]) | {advice[0][2]} <= {"", *position.legal()}


def test_everything_that_can_be_said_has_a_text_in_every_language(id):
    game, kind = load(id), kind_of(id)
    keys = [f"{group}.{kind.name}" for group in ("kind", "about", "gist", "examples", "achievement", "best")]
    keys += ["game." + parent_of(id), *(["variant." + parent_of(id)] * (len(kind.games) > 1))]
    for words in WORDS:
        told = help_of(game, words)
        assert bool(told.keys) == bool(game.keys)
        if picture_of(kind):
            assert told.steps and all(picture and words.sentences(said) for picture, said in told.steps)
            assert all(map(words.sentences, (told.strategy, told.controls)))
    for session in wanderings(id):
        for cursor in range(0, session.cursor, 2):
            position, line = session.positions[cursor], session.history[cursor:]
            scene, step = game.arrange(position, Room(390, 580)), game.step(position, line)
            keys += ["figure." + name for name, _ in game.figures(position, cursor)]
            keys += ["caption." + pile.caption for pile in scene.piles.values() if pile.caption]
            keys += ["spot." + spot.label for spot in scene.spots.values() if spot.label]
            phrases = [pile.label for pile in scene.piles.values()] + [game.describe(position, line[0]).under("spoken")]
            phrases += [step_phrase(game, position, step)]
            phrases += said([reason.under("reason") for reason in game.reasons(position, step, line[len(step) :])])
            assert all(map(is_said, phrases))
    assert [key for key in set(keys) for words in WORDS if not words.has(key)] == []


def test_a_guess_is_legal_and_a_finish_wins_at_its_stated_cost(id):
    for session in wanderings(id):
        for cursor in range(0, session.cursor, 12):
            earlier = Session(id, session.deal, session.moves[:cursor])
            assert Session(id, session.deal, earlier.moves + guessed_step(earlier)).cursor >= cursor
    for row in table("wins"):
        for position in session_of(row).positions[::5] if row["game"] == id else []:
            if found := load(id).finish(position):
                lost = 0
                for move in found.moves:
                    before, position = position, position.play(move)
                    lost += max(0, before.score - position.score)
                assert (position.won, lost) == (True, found.cost)
