"""What the engine answers, as plain data. It runs on CPython and on MicroPython, and the two must agree."""

from game.advice.tips import guess
from game.cards.errors import InputError
from game.families import GAME_IDS, load
from game.families.session import Session
from game.play.links.fragment import Link
from game.play.links.pasted import read_deal
from game.play.links.reading import read_moves
from game.play.picking import daily_deal
from game.search.budget import drain
from game.solving.searches import solver_of
from game.table.scene import Room
from game.words import LANGUAGES, Words

from .fakes import Store, Tab, World

WORDS = [Words(language) for language in LANGUAGES]


def perft(position, depth):
    moves = position.legal()
    return len(moves) if depth == 1 else sum(perft(position.after(move), depth - 1) for move in moves)


def replayed(row):
    game = load(row["game"])
    position = Session(game.id, read_deal(game, row["deal"]), read_moves(game, row["moves"])).position
    return [position.status, position.score, position.dead_end]


def guessed(id):
    """A game by rule of thumb, with all that is said on the way, and the table that it ends on."""
    tab, told = Tab(Store(), World(), "game=" + id + "&deal=5"), []
    game, session = tab.dealer.game, tab.dealer.session
    tab.dealer.settings["safe_moves"] = True
    while session.cursor < 12 and (tip := guess(session, "unloaded")).step:
        told.append(WORDS[session.cursor % len(WORDS)].sentences(tip.phrases(game, session.position)))
        tab.play(tip.step[0])
    scene = game.arrange(session.position, Room(360, 440))
    places = sorted([card, spot.x, spot.y, spot.z, spot.look] for card, spot in scene.spots.items())
    taps = sorted([card, choices[0].move] for card, choices in scene.choices.items())
    return [
        told,
        tab.spoken,
        tab.notice,
        str(session.position),
        places,
        scene.rows,
        taps,
        list(daily_deal(id, "2027-03-01")),
    ]


def explained(row):
    """The last of the moves loses."""
    game, deal, moves = row
    before = Session(game, deal, moves[:-1]).position
    cause = drain(solver_of(before).cause(before, moves[-1]))
    line = drain(solver_of(before).furthest(before.after(moves[-1]), cause.cards))
    said = [words.sentences(cause.phrases + cause.notes) for words in WORDS]
    return [cause.reason, cause.cards, cause.needed, line, said]


def attempted(read, text):
    try:
        return repr(read(text))
    except InputError as error:
        return [error.explain(words) for words in WORDS]


def linked(text):
    wanted = Link(text).wanted(load("klondike-3"))
    return wanted.deal, wanted.day, wanted.moves


def imported(text):
    tab = Tab(Store(), World())
    added = tab.imported(text)
    again = Tab(Store(), World(), "deal=daily").play("d")
    again.dealer.new_game()
    again.imported(tab.exported())
    counts = [[each.played, each.won, each.best_streak, each.best_time] for each in map(again.statistics, GAME_IDS)]
    return [added, again.unfinished(), counts, [each.id for each in again.statistics().results]]


def answers(given):
    """One at a time, since MicroPython collects its garbage only between calls."""
    game = load("klondike-3")
    for name, answer, cases in (
        ("perft", lambda row: perft(Session(row["game"], int(row["deal"])).position, int(row["depth"])), "perft"),
        ("replayed", replayed, "lines"),
        ("guessed", guessed, "games"),
        ("explained", explained, "losses"),
        ("deals", lambda text: attempted(lambda text: read_deal(game, text), text), "typed"),
        ("moves", lambda text: attempted(lambda text: read_moves(game, text), text), "typed"),
        ("links", lambda text: attempted(linked, text), "links"),
        ("imported", imported, "exports"),
    ):
        for case in given[cases]:
            yield [name, answer(case)]
