"""Boards: written from positions, read back, and solved."""

import json
import re
from random import Random

import pytest

import game
from game.boards.partial import Partial
from game.cards.errors import InputError
from game.cards.faces import FACES, RANKS
from game.families import GAME_IDS, load
from game.families.building.solver import general
from game.families.session import Session
from game.play.links.fragment import Link, fragment_for, link_in
from game.search import weighing
from game.search.budget import UNKNOWN, drain, within_states
from game.solving.searches import search
from game.words import LANGUAGES, Words

from .reference import ROOT
from .test_reading import HABITS

IDS = [*GAME_IDS, "klondike-3.build-any.passes-2", "freecell.cells-2"]
KLONDIKE = """Foundations: 2C AH
Stock: 4H ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ??
Waste: 9C 3D
Turn-overs: 1
: JD
: <2D> 5H
: ?? ?? QC JH
:
: ?? ?? ?? ?? 8S
: ?? ?? ?? ?? ?? 6S
: ?? ?? ?? ?? ?? ?? KD"""
PYRAMID = """Stock: 7 8 J 2 4 9
Waste: 6 5
K
Q A
3 10 --
-- -- -- --"""
FREECELL = game.deal("freecell", 1).board


def wandered(id, seed, most=60):
    """Mostly by rule of thumb, so that it gets somewhere."""
    chance = Random(seed)
    session = Session(id, seed)
    for _ in range(chance.randrange(most // 2, most)):
        moves = session.position.legal()
        if not moves:
            break
        best = max(moves, key=lambda move: session.position.after(move).progress() + chance.random())
        session.play(best if chance.random() < 0.7 else chance.choice(sorted(moves)))
    return session.position


def verdict(position, solve=search, states=1500):
    return drain(within_states(solve(position), states)).verdict


@pytest.mark.parametrize("id", IDS)
def test_a_board_reads_back_with_the_same_moves_and_verdict(id):
    for seed in range(1, 7):
        position = wandered(id, seed, 12 * seed)
        again = game.deal(id, position.board)
        assert (sorted(again.legal()), again.status) == (sorted(position.legal()), position.status)
        assert (again.board, again.view) == (position.board, position.view)
        seen = game.deal(id, position.view)
        assert (sorted(seen.legal()), seen.view) == (sorted(position.legal()), position.view)
    assert verdict(again) == verdict(position)


@pytest.mark.parametrize("id", [id for id in IDS if game.deal(id, 1).unseen()])
def test_a_view_gets_the_fair_hint_of_its_position(id, monkeypatch):
    monkeypatch.setattr(weighing, "MOST_SHUFFLES", 3)
    for seed in (1, 2):
        position = wandered(id, seed, 14)
        assert game.hint(id, position.view) == game.hint(position, fair=True)


@pytest.mark.parametrize("id", GAME_IDS)
def test_a_board_at_the_deal_is_its_deck_and_others_have_none(id):
    session = Session(id, 9)
    assert Session(id, session.position.board).deck == session.deck
    assert Session(id, wandered(id, 3).board).deck == ()


@pytest.mark.parametrize(
    ("id", "follows"),
    [("klondike-1", False), ("spider-1", False), ("tripeaks", False), ("vegas-1", True), ("freecell", True),
     ("golf", True), ("escalator", True), ("pyramid", True), ("canfield", True)],
)  # fmt: skip
def test_a_board_scores_0_unless_its_score_follows(id, follows):
    position = wandered(id, 6)
    assert position.score and game.deal(id, position.board).score == position.score * follows


@pytest.mark.parametrize("habit", HABITS)
def test_habits_change_nothing(habit):
    for id, text in (("klondike-3", KLONDIKE), ("pyramid", PYRAMID), ("freecell", wandered("freecell", 5).board)):
        assert game.deal(id, HABITS[habit](text)).board == game.deal(id, text).board


def test_other_spellings():
    position = wandered("freecell", 5)
    tops = " ".join(f"{suit}-{RANKS[height - 1] if height else 0}" for suit, height in zip("CDHS", position.heights))
    cells, *columns = position.board.split("\n")[1:]
    assert (
        game.deal("freecell", "\n".join([f"Founds: {tops}", cells.replace("Cells", "FC"), *columns])).board
        == position.board
    )
    canfield = wandered("canfield", 2).board
    assert game.deal("canfield", canfield.partition("\n")[2]).board == canfield


def test_ranks_will_do_where_suits_do_not_matter():
    assert game.solve(game.deal("pyramid", PYRAMID)).verdict == "winnable"
    for id in ("escalator", "golf", "tripeaks", "pyramid", "spider-1"):
        position = wandered(id, 4, 20)
        ranks = position.board
        for face in FACES:
            ranks = ranks.replace(face, face[0])
        assert len(game.deal(id, ranks).legal()) == len(position.legal())


def test_spider_takes_any_suits_and_finished_runs_need_not_be_listed():
    board = game.deal("spider-2", 3).board
    assert game.deal("spider-2", board.replace("H", "D")).board == board
    assert game.deal("spider-1", board).board == board.replace("H", "S")
    late = game.deal("spider-4", "KH QH JH TH 9H 8H 7H\n6H 5H 4H 3H 2H AH" + "\n:" * 8)
    assert (sum(late.heights), late.play("6H21").won) == (91, True)


@pytest.mark.parametrize(
    ("id", "text", "cause"),
    [
        ("freecell", FREECELL.replace("JD", "2D"), "one “2D” too many, in column 2 .“2D KC"),
        ("freecell", FREECELL.replace("JD ", ""), "Missing: JD"),
        ("freecell", FREECELL.replace("JD", "<JD>"), "face-down cards in column 1"),
        ("freecell", FREECELL.replace("JD", "J"), "needs a suit"),
        ("freecell", FREECELL[:-2] + "\n: TC", "8 columns, not 9"),
        ("freecell", FREECELL + " ??", "53 cards"),
        ("freecell", FREECELL + "\nWaste: AS", "“Waste: AS” is not part"),
        ("freecell", FREECELL.replace("Foundations:", "Foundations: AS 2S"), "too many cards of one suit"),
        ("freecell", FREECELL.replace("Foundations:", "Foundations: AS"), "one “AS” too many, in column 6"),
        ("klondike-3", KLONDIKE.replace("<2D> 5H", "2D <5H> 4S"), "lies on a face-up one"),
        ("klondike-3", KLONDIKE.replace("4H ??", "4H"), "short of cards, by 1"),
        ("klondike-3", KLONDIKE.replace("overs: 1", "overs: one"), "needs one number"),
        ("klondike-3", KLONDIKE + "\nStock:", "repeats an earlier heading"),
        ("vegas-1", KLONDIKE, "allows 0"),
        ("pyramid", PYRAMID.replace("Q A", "-- A"), "gone from row 2"),
        ("pyramid", PYRAMID.replace("Q A", "Q"), "has 1 places"),
        ("pyramid", PYRAMID.replace("7 8", "8"), "Left over: 7"),
        ("pyramid", PYRAMID.replace("7 8", "K K K K"), "one “K” too many"),
        ("escalator", PYRAMID.replace("Waste: 6 5\n", ""), "needs a line “Foundations:”"),
        ("spider-2", game.deal("spider-4", 1).board, "4 suits"),
    ],
    ids=lambda value: value[:12],
)
def test_a_board_that_cannot_be_is_refused(id, text, cause):
    with pytest.raises(InputError, match=cause):
        game.deal(id, text)


def test_unknown_cards_allow_only_hints_and_certain_moves():
    position = game.deal("klondike-3", KLONDIKE)
    assert sorted(position.legal()) == ["5H6", "KD4", "QC7", "d"]
    for needs_all in (lambda: game.solve(position), lambda: game.review("klondike-3", KLONDIKE)):
        with pytest.raises(InputError, match="needs every card"):
            needs_all()
    found = game.hint(position)
    assert (found.verdict, found.moves[0] in position.legal()) == (None, True)
    after = position.play("KD4")
    assert after.board.endswith(": ?? ?? ?? ?? ?? ??") and sorted(after.legal()) == ["5H6", "QC4", "d"]
    with pytest.raises(InputError, match="in view but unknown"):
        after.play(after.standing.columns[6][-1] + "f")


def test_a_hint_uses_the_hidden_cards_that_a_board_names():
    """Either six goes on the five, and only the stock tells which was right."""
    board = "Foundations: 5C\nStock: {}\n: 7H 6H\n: 9S 6S\n: ?? TS" + "\n:" * 4
    chances = [game.hint("golf", board.format(stock)).chance for stock in ("7C 8C JC", "KC KD KH")]
    assert chances[0] > 0 == chances[1]


def test_links_carry_boards_through_mail_and_chat():
    for id, text, moves in (("klondike-3", KLONDIKE, ["5H6"]), ("pyramid", PYRAMID, ["d"])):
        session = Session(id, text, moves)
        fragment = fragment_for(session, moves)
        for link in (
            Link(fragment),
            link_in(fragment),
            link_in("https://example.org/a/?" + fragment.replace("&", "&amp;")),
        ):
            wanted = link.wanted(load(link.game))
            assert (wanted.deal, wanted.moves, link.mode == "board") == (session.board, moves, id != "pyramid")


def test_a_game_from_a_board_is_saved_and_never_counted(tab):
    for board in (wandered("freecell", 2).board, FREECELL):
        player = tab(fragment_for(Session("freecell", board), []))
        line = game.solve(player.dealer.position).moves
        player = player.play(line[0]).reloaded()
        assert (player.dealer.session.board, player.moves[0]) == (board, line[0])
        player.dealer.restart()
        assert player.play(*line).events[-1].is_first_win and player.counted("freecell") == (0, 0, 0)


def test_a_face_up_card_moves_with_whatever_lies_on_it_in_klondike():
    position = game.deal("klondike-1", "Foundations: JC TD TH JS\n: QH KC JD\n: KS\n: QC\n: QD JH\n: QS\n: KD\n: KH")
    assert "QH2" in position.legal() and game.solve(position).verdict == "winnable"


def scrambled(id, chance):
    """A late position whose cards lie anyhow, as no deal would leave them."""
    form, rules = load(id).form(), load(id).rules
    heights = {suit: 0 if rules.runs_leave else chance.randrange(7, 11) for suit in "CDHS"}
    left = [face for face in rules.pack if RANKS.index(face[0]) >= heights[face[1]]][: 13 if rules.runs_leave else None]
    chance.shuffle(left)
    piles = {pile: [] for pile in form.columns[: chance.choice((2, 4))] + ("stock", "waste") * bool(rules.draw)}
    for card in left:
        piles[chance.choice(sorted(piles))].append(card)
    lines = ["Foundations: " + " ".join(f"{RANKS[height - 1]}{suit}" for suit, height in heights.items() if height)]
    lines += [f"{pile}: " + " ".join(piles[pile]) for pile in ("stock", "waste") if pile in piles]
    for pile, most in zip(form.columns, reversed(rules.face_down or [0] * rules.width)):
        cards, hidden = piles.get(pile, []), chance.choice((0, most, most))
        lines.append(": " + " ".join(f"<{card}>" if depth < hidden else card for depth, card in enumerate(cards)))
    return game.deal(id, "\n".join(lines))


@pytest.mark.parametrize("id", ["klondike-3", "klondike-1", "vegas-1", "vegas-3", "freecell.cells-0", "spider-1"])
def test_fast_solvers_agree_with_the_general_one_on_positions_that_no_deal_leads_to(id):
    chance = Random(1)
    positions = [scrambled(id, chance) for _ in range(40)]
    pairs = [{verdict(position), verdict(position, general.search)} - {UNKNOWN} for position in positions]
    assert max(map(len, pairs)) == 1 and sum(map(len, pairs)) > 30


PIECES = ["??", "--", "<", ">", ":", "\n", "\n:", "/", " ", "K", "10", "AS", "H-0", "-", "{", "♥", "\ud800", "99999"]
PIECES += ["\nStock: ", "\nWaste: ", "\nFoundations: ", "\nCells: ", "\nBase: ", "\nTurn-overs: ", "\nDiscarded: "]


@pytest.mark.parametrize("id", GAME_IDS)
def test_any_text_gives_a_position_or_a_clear_refusal(id):
    chance, read = Random(id), 0
    boards = [text for seed in (1, 2) for position in [wandered(id, seed)] for text in (position.board, position.view)]
    for _ in range(80):
        text = chance.choice(boards)
        for _ in range(chance.choice((0, 1, 1, 1, 2, 2))):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(PIECES) + text[at + chance.choice((0, 0, 2, 3, 30)) :]
        try:
            position = Session(id, text).position
        except InputError as error:
            assert all("\n" not in error.explain(Words(language)) for language in LANGUAGES)
        else:
            read += 1
            assert sorted(Session(id, position.board).position.legal()) == sorted(position.legal()), text
            assert isinstance(position, Partial) == ("??" in position.board)
    assert 0 < read < 80


def test_show_prints_a_board_that_reads_back(capsys):
    from game.cli.commands import main

    def shown(*arguments):
        assert not main(["show", *arguments])
        return capsys.readouterr().out

    for id, moves in (("klondike-3", "d.d"), ("tripeaks", "d"), ("freecell", "6Sc")):
        first = json.loads(shown(id, "1", "--moves", moves, "--json"))
        again = json.loads(shown(id, shown(id, "1", "--moves", moves), "--json"))
        assert (again["board"], again["view"], again["deck"]) == (first["board"], first["view"], None)


def test_a_position_draws_only_what_is_seen():
    picture = game.deal("klondike-3", KLONDIKE).play("KD4")._repr_svg_()
    assert "K♦" in picture and ">?<" in picture and "2♦" not in picture
    assert game.deal("freecell", 1)._repr_svg_().count("<text") == 52


@pytest.mark.slow
def test_the_bot_in_the_docs_runs(capsys):
    exec(
        (ROOT / "docs/boards.md")
        .read_text()
        .split("```python")[1]
        .split("```")[0]
        .replace("import pac", "import game as pac"),
        {},
    )
    agreed, total = map(int, re.findall(r"\d+", capsys.readouterr().out))
    assert 0 < agreed < total


@pytest.mark.parametrize(("id", "moves"), [("yukon", ""), ("klondike-3", "d")])
def test_a_table_as_dealt_needs_no_colons_or_marks(id, moves):
    board = game.deal(id, 1, moves).board
    assert game.deal(id, board.replace("\n: ", "\n").replace("<", "").replace(">", "")).board == board


@pytest.mark.parametrize("mark", " /|;\n")
def test_a_long_text_is_refused_without_being_tried_as_every_games_board(monkeypatch, mark):
    monkeypatch.setattr("game.boards.reading.lines_of", None)
    with pytest.raises(game.InputError):
        game.deal("klondike-3", ("d" + mark) * 10_000)


def test_forgotten_cards_of_an_endless_stock_are_looked_at():
    found = game.hint("klondike-3", KLONDIKE.replace("KD", "4D").replace("6S", "2S"))
    assert (found.moves, found.chance) == (["d"], None)
