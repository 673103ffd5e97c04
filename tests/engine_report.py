"""What the engine answers, as plain data. It runs on CPython and on MicroPython, and the two must agree."""

from game import deals
from game.catalog import GAME_IDS
from game.deal_formats import read_deal
from game.errors import InputError
from game.links import Link
from game.notation import read_moves
from game.records.statistics import Statistics
from game.records.transfer import import_into
from game.session import Session
from game.text import LANGUAGES, Words

from .fakes import Store, World, open_tab


def perft(position, depth):
    moves = position.legal()
    return len(moves) if depth == 1 else sum(perft(position.play(move), depth - 1) for move in moves)


def replayed(row):
    session = Session(row["game"], read_deal(row["deal"]), read_moves(row["moves"]))
    return [session.position.status, session.position.score]


def laid_out(row):
    session = Session(row["game"], read_deal(row["deal"]), read_moves(row["moves"])[:40])
    scene = session.game.layout.arrange(session.position, 360, 440, False)
    places = sorted([card, spot.x, spot.y, spot.z, spot.look] for card, spot in scene.spots.items())
    return [places, scene.rows, sorted([card, moves[0][0]] for card, moves in scene.choices.items())]


def attempted(read, text):
    try:
        return repr(read(text))
    except InputError as error:
        return [error.explain(Words(language)) for language in LANGUAGES]


def imported(text):
    dealer = open_tab(Store(), World())
    added = import_into(dealer.vault, text, dealer.new_id)
    stats = [Statistics(dealer.results.rows(), game) for game in GAME_IDS]
    plays = [[play.session.moves, play.milliseconds, play.updated] for play in dealer.shelf.unfinished()]
    return [added, plays, [[each.played, each.won, each.best_streak, each.best_time] for each in stats]]


def report(given):
    return {
        "perft": [perft(Session(row["game"], int(row["deal"])).position, int(row["depth"])) for row in given["perft"]],
        "replayed": [replayed(row) for row in given["lines"]],
        "laid out": [laid_out(row) for row in given["lines"]],
        "deals": [attempted(read_deal, text) for text in given["typed"]],
        "moves": [attempted(read_moves, text) for text in given["typed"]],
        "links": [attempted(lambda text: Link(text).position(), text) for text in given["links"]],
        "chosen": [[deals.daily(game, "2027-03-01"), deals.pick(game, "hard", 0.37)] for game in GAME_IDS],
        "imported": imported(given["export"]),
    }
