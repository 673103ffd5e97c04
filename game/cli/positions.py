"""The commands that are about a game: `show`, `solve`, `hint`, `review`, `why`, `read`, and the lists."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby

from ..api import Review, hint_for, linked_session, reading_of, why_for
from ..cards.typed import dotted
from ..families import DEFAULT_GAME, FLAGSHIPS, PUZZLE_GAMES, deal_tables, load
from ..families.session import Session
from ..play.lessons.course import lessons_of
from ..play.links.fragment import link_in
from ..play.links.reading import read_game, read_moves
from ..play.puzzles.puzzle import puzzles_of
from ..words import Words
from . import solving
from .inputs import Deal, UsageError, read_deals

REVIEW_KEYS = (
    "verdicts",
    "losing_move",
    "better",
    "blame",
    "text",
    "chances",
    "rough",
    "marks",
    "decisions",
    "accuracy",
)


def _asked(arguments: Namespace) -> tuple[str, Sequence[Deal], list[str]]:
    """The game, the deals and the moves."""
    if link := link_in(arguments.game):
        if arguments.deal is not None:
            raise UsageError("a link names its own deal, so it takes no DEAL")
        session = linked_session(link, arguments.moves)
        return session.game.id, [session.start], session.moves
    game = load(read_game(arguments.game))
    if arguments.deal is None:
        raise UsageError("the following arguments are required: DEAL")
    return game.id, read_deals(game, arguments.deal), read_moves(game, arguments.moves)


def _session(arguments: Namespace, command: str) -> Session:
    game, deals, moves = _asked(arguments)
    if len(deals) > 1:
        raise UsageError(f"{command} takes one deal, not a {'range' if isinstance(deals, range) else 'list'}")
    return Session(game, deals[0], moves)


def show(arguments: Namespace) -> None:
    session = _session(arguments, "show")
    game, position = session.game.id, session.position
    if arguments.json:
        facts = {
            "game": game,
            "deal": session.deal,
            "deck": dotted(session.deck) or None,
            "moves": dotted(session.moves),
        }
        state = {"legal": position.legal(), "status": position.status, "score": position.score}
        print(
            json.dumps(facts | state | {"dead_end": position.dead_end, "board": position.board, "view": position.view})
        )
    else:
        name = f"deal {session.deal}" if session.deal else "own deck" if session.deck else "own board"
        print(f"{game}, {name}: {position.status}{', a dead end' * position.dead_end}, score {position.score}\n")
        print(position.board or position)
        print("\nLegal moves:", " ".join(position.legal()) or "none")


def solve(arguments: Namespace) -> None:
    solving.report(*_asked(arguments), arguments.seconds, arguments.json, arguments.first_line)


def hint(arguments: Namespace) -> None:
    found = hint_for(_session(arguments, "hint"), arguments.fair, arguments.seconds)
    moves = dotted(found.moves)
    print(json.dumps(asdict(found) | {"moves": moves}) if arguments.json else f"{found.text}\n{moves}".strip())


def review(arguments: Namespace) -> None:
    session = _session(arguments, "review")
    found = Review(session, arguments.seconds)
    if arguments.json:
        print(json.dumps({key: getattr(found, key) for key in REVIEW_KEYS}))
        return
    for verdict, stretch in groupby(range(len(found.verdicts)), found.verdicts.__getitem__):
        first, *others = stretch
        print(f"After {first}{f' to {others[-1]}' if others else ''} moves: {verdict}")
    if found.losing_move:
        print(f"\n{session.positions[found.losing_move - 1]}")
    print("\n" + found.text + "\n")
    for mark in found.marks:
        has_number = session.game.states_chance or not session.positions[mark["move"] - 1].unseen()
        points = f", {100 * mark['cost']:.0f} points" if has_number else ""
        print(f"Move {mark['move']}, {session.moves[mark['move'] - 1]}: {mark['grade']}{points}")
    if decisions := found.decisions:
        for each in decisions:
            if each["right"]:
                print(f"Move {each['move']}, {session.moves[each['move'] - 1]}: right, where {each['losing']} loses")
        print(f"Proved decisions: {sum(each['right'] for each in decisions)} of {len(decisions)} right")
    unmeasured = "too few moves were measured; more --seconds may help"
    print(f"Accuracy: {unmeasured if found.accuracy is None else found.accuracy}")


def why(arguments: Namespace) -> None:
    found = why_for(_session(arguments, "why"), arguments.seconds)
    line = dotted(found.line)
    print(json.dumps(asdict(found) | {"line": line}) if arguments.json else f"{found.text}\n{line}".strip())


def read(arguments: Namespace) -> None:
    try:
        found = reading_of(arguments.picture, arguments.game)
    except ModuleNotFoundError as error:
        raise UsageError(
            f"reading a picture needs the package {error.name}: `make build` installs it in .venv"
        ) from None
    except OSError as error:
        raise UsageError(f"cannot read {arguments.picture!r}: {error.strerror}") from None
    remarks = [f"# {found.game}"] + [f"# Check: {' '.join(found.doubtful)}"] * bool(found.doubtful)
    print(json.dumps(asdict(found)) if arguments.json else "\n".join([*remarks, found.board]))


def puzzles(arguments: Namespace) -> None:
    game = read_game(arguments.game)
    if game not in PUZZLE_GAMES:
        print(f"paciencia: {game} has no puzzles. These have: {', '.join(PUZZLE_GAMES)}", file=sys.stderr)
    for puzzle in puzzles_of(game):
        lines = {name: dotted(getattr(puzzle, name)) for name in ("moves", "solution", "trap")}
        facts = {"id": puzzle.id, "deal": puzzle.deal} | lines | {"theme": puzzle.theme, "rating": puzzle.rating}
        print(json.dumps(facts) if arguments.json else f"{puzzle.id} {puzzle.theme} {puzzle.rating}")


def lessons(arguments: Namespace) -> None:
    game, words = read_game(arguments.game), Words("en")
    if game not in FLAGSHIPS:
        print(f"paciencia: {game} has no lessons. These have: {', '.join(FLAGSHIPS)}", file=sys.stderr)
    for lesson in lessons_of(game):
        title = words(f"course.{lesson.id}.title")
        tasks = [{"board": task.board, "solution": task.solution, "trap": task.trap} for task in lesson.tasks]
        facts = {"id": lesson.id, "title": title, "theme": lesson.theme, "tasks": tasks}
        print(json.dumps(facts) if arguments.json else f"{lesson.id} {title}")


def deals(arguments: Namespace) -> None:
    if link := link_in(arguments.game):
        link.check_keys()
    game = (link.game or DEFAULT_GAME) if link else read_game(arguments.game)
    levels = [arguments.level] if arguments.level else deal_tables.LEVELS
    listed = sorted((each, name) for name in levels for each in deal_tables.deals(game, name))
    if not listed:
        print(f"paciencia: {game} has no {arguments.level or 'proved'} deals", file=sys.stderr)
    for deal, level in listed:
        print(json.dumps({"deal": deal, "level": level}) if arguments.json else f"{deal} {level}")
