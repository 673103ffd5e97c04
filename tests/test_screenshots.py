"""The reader, on screenshots of invented programs."""

import io
import json
from collections import Counter
from itertools import chain
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageDraw

import game
from game.cli.commands import main
from game.families import IN_PICTURES, load
from game.play.modes.board import draft_in
from game.screenshots.backs import Backs
from game.screenshots.blobs import blobs
from game.screenshots.faces import FACES, Faces
from game.screenshots.files import pixels_of
from game.screenshots.layouts import Layout
from game.screenshots.network import WEIGHTS
from game.screenshots.ranks import Rank
from game.screenshots.reader import _told, read_pixels
from game.screenshots.seating import Seating
from game.screenshots.sight import Card, _are_first_of_their_card
from game.search.budget import drain
from tools.bench.screenshots import compared

from .pictures import pixels, played, screenshot, truth

WIDE, TALL = (1100, 800), (760, 1200)


def png(picture):
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("id", ["freecell", "klondike-3", "klondike-1", "spider-2", "golf", "tripeaks", "pyramid"])
def test_most_tables_of_each_game_are_recognised_and_read(id):
    tallies = []
    for seed, (moves, size) in enumerate([(0, TALL), (8, WIDE), (12, TALL), (18, WIDE), (5, WIDE)]):
        session = played(id, seed + 11, moves)
        picture = screenshot(session, seed + 100, size, left_handed=seed == 3)
        tallies.append(compared(truth(session), drain(read_pixels(pixels(picture), IN_PICTURES))))
    good = [tally for tally in tallies if tally["game"] and tally["corrections"] <= 2]
    total = sum(good, Counter())
    assert len(good) >= 3 and total["marked"] < 0.3 * total["cards"], tallies


def test_the_command_and_the_function_give_a_board_that_reads_back(tmp_path, capsys):
    session = played("freecell", 1, 14)
    screenshot(session, 104).save(path := tmp_path / "My shot.JPG", quality=85)
    assert main(["read", str(path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found == vars(game.read(path)) == vars(game.read(path.read_bytes(), "FreeCell"))
    assert main(["read", str(path)]) == 0
    assert game.deal("freecell", capsys.readouterr().out).key() == session.position.key()
    assert game.read(path, "bakers-game").game == "bakers-game"


def test_bad_pictures_are_refused_with_their_cause(tmp_path, capsys):
    page = Image.new("RGB", (900, 600), "white")
    for line in range(12):
        ImageDraw.Draw(page).text((20, 20 + 45 * line), "A Quick Jog, 10 Km in 47:35 at 8.26", "black", font_size=26)
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (500, 500, 3), np.uint8))
    for content, cause in (
        (png(page), "No table"),
        (png(noise), "No table"),
        (png(Image.new("RGB", (600, 400), "green")), "No table"),
        (png(Image.new("RGB", (1, 1))), "No table"),
        (png(page)[:200], "not a picture"),
        (b"", "not a picture"),
        (png(Image.new("1", (8000, 7000))), "50 megapixels"),
        (bytes(25_000_001), "25 MB"),
    ):
        (path := tmp_path / "shot.png").write_bytes(content)
        assert main(["read", str(path)]) == 2
        assert cause in capsys.readouterr().err
    assert main(["read", str(tmp_path / "none.png")]) == 2


def test_a_file_is_decoded_as_a_browser_shows_it():
    deep = Image.fromarray(np.full((4, 4), 100 * 257, np.uint16))
    assert (pixels_of(png(deep)) == 100).all()
    assert (pixels_of(bytearray(png(Image.new("RGBA", (4, 4))))) == 255).all()
    Image.new("RGB", (4, 4)).save(file := io.BytesIO(), "PCX")
    with pytest.raises(game.InputError, match="not a picture"):
        pixels_of(file.getvalue())


def test_blobs_are_joined_round_bends_and_freed_from_a_cards_edge():
    ink = np.full((60, 120), 255, np.uint8)
    ink[10:30, 10:13] = ink[10:30, 22:25] = ink[27:30, 10:25] = 0
    ink[24:40, 70:74] = ink[40:42, 40:118] = 0
    assert sorted(blobs(ink).tolist()) == [[17.5, 20, 20], [72, 32, 16]]


def seen(*faces):
    shares = np.array([face in faces for face in FACES], np.float32) / len(faces)
    return Card(0, 0, 1, shares.reshape(13, 4))


def test_a_hidden_suit_is_doubtful_unless_the_pack_or_a_run_settles_it():
    either, other, heart = seen("7H", "7D"), seen("7H", "7D"), seen("7H")
    freecell, klondike = load("freecell").form(), load("klondike-3").form()
    faces = Faces(freecell, [either, other], [])
    assert {faces[either], faces[other]} == {"7H", "7D"} and faces.is_doubtful(either) and faces.is_doubtful(other)
    faces = Faces(freecell, [either, heart], [])
    assert (faces[either], faces.is_doubtful(either), faces.readings(either, 2)) == ("7D", False, ["7D", "7H"])
    run = [seen("8S"), seen("7H", "7S", "2D")]
    assert Faces(klondike, run, [run])[run[1]] == "7H" and not Faces(klondike, run, [run]).is_doubtful(run[1])
    assert Faces(freecell, run, [run]).is_doubtful(run[1])


def test_a_card_that_has_its_face_only_because_another_took_its_own_is_doubtful():
    twins = [seen("7H"), seen("7H")]
    faces = Faces(load("freecell").form(), twins, [])
    assert faces[twins[0]] != faces[twins[1]] and all(map(faces.is_doubtful, twins))


def seated(id, piles, loose=()):
    sight = SimpleNamespace(cards=list(chain(*piles, loose)), size=(900, 600), width=80)
    layout = Layout(0, piles, list(loose), 90, backs=Backs([0] * len(piles), 0, 0))
    return _told(id, Seating(load(id).form(), sight, layout), sight)


@pytest.mark.parametrize(("id", "places"), [("canfield", 4), ("escalator", 28)])
def test_a_table_with_no_foundation_in_sight_opens_in_the_editor(id, places):
    piles = [[seen(face)] for face in ("2C", "5D", "9S")] + [[] for _ in range(places - 3)]
    assert "5D" in draft_in(id, seated(id, piles)["board"]).board.cards(load(id).form().piles)


def test_only_an_ace_or_a_king_is_taken_for_a_finished_run():
    piles = [[seen(rank + "S")] for rank in "2345678"]
    assert "Foundations: KH" in seated("scorpion", piles, [seen("AH")])["board"]
    found = seated("scorpion", piles, [seen("9H")])
    assert found["unplaced"] == 1 and "KH" not in found["board"]


def test_a_lone_card_that_may_top_the_stock_or_the_waste_is_doubtful():
    piles = [[seen(face)] for face in ("2C", "5D", "9S")] + [[] for _ in range(25)]
    assert seated("pyramid", piles, [seen("7H")])["doubtful"] == ["7H"]


def test_a_rank_in_both_top_corners_is_one_card_but_a_pair_in_a_fan_is_two():
    def ranks(*places):
        return [Rank(x, 50, 20, 1, np.eye(13)[rank], 0) for x, rank in places]

    assert _are_first_of_their_card(ranks((90, 6), (10, 6), (120, 6)), 100) == [False, True, True]
    assert all(_are_first_of_their_card(ranks((10, 6), (40, 6), (90, 2)), 100))


def test_the_weights_name_their_origin():
    assert "make reader" in str(np.load(WEIGHTS)["origin"])
