"""Arguments, and the commands `show`, `solve`, `build` and `serve`."""

from __future__ import annotations

import argparse
import json
import math
import os
import sys
import threading
import webbrowser
from pathlib import Path
from typing import NoReturn

from ..catalog import GAME_IDS
from ..errors import InputError
from ..notation import dotted, read_game, read_moves
from ..session import Session
from ..site import SiteError
from . import solving
from .inputs import UsageError, read_deals

BAD_INPUT = 2
INTERRUPTED = 130


def _show(arguments: argparse.Namespace) -> None:
    game, deals = read_game(arguments.game), read_deals(arguments.deal)
    if len(deals) > 1:
        raise UsageError("show takes one deal, not a range")
    session = Session(game, deals[0], read_moves(arguments.moves))
    position = session.position
    if arguments.json:
        facts = {"game": game, "deal": session.deal, "deck": dotted(session.deck), "moves": dotted(session.moves)}
        print(json.dumps(facts | {"legal": position.legal(), "status": position.status, "score": position.score}))
    else:
        name = "own deck" if session.deal is None else f"deal {session.deal}"
        print(f"{game}, {name}: {position.status}, score {position.score}\n")
        print("\n".join(session.game.layout.printed(position)))
        print("\nLegal moves:", " ".join(position.legal()) or "none")


def _solve(arguments: argparse.Namespace) -> None:
    game, deals = read_game(arguments.game), read_deals(arguments.deals)
    solving.report(game, deals, read_moves(arguments.moves), arguments.seconds, arguments.json)


def _build(arguments: argparse.Namespace) -> None:
    from ..site import publish

    files = publish.finished(publish.unfinished_site(), arguments.feedback, arguments.url)
    publish.write(files, arguments.dir)
    facts = {"dir": str(arguments.dir), "files": len(files)}
    print(json.dumps(facts) if arguments.json else f"Wrote {len(files)} files to {arguments.dir}")


def _serve(arguments: argparse.Namespace) -> None:
    from ..site import publish, serve

    with serve.Server({}, arguments.port) as server:
        server.files = publish.finished(publish.unfinished_site())
        told = (
            json.dumps({"address": server.address}) if arguments.json else f"Playing at {server.address} (Ctrl+C stops)"
        )
        print(told, flush=True)
        if arguments.open:
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.serve_forever()


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _parser() -> Parser:
    parser = Parser(prog="paciencia", description="Escalator and Klondike: play, inspect and solve.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    show = commands.add_parser("show", help="print a position")
    solve = commands.add_parser("solve", help="say whether deals can be won, and how")
    build = commands.add_parser("build", help="write the static site")
    serve = commands.add_parser("serve", help="serve the site on this computer")
    for command, run in ((show, _show), (solve, _solve), (build, _build), (serve, _serve)):
        command.set_defaults(run=run)
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
    for command in (show, solve):
        command.add_argument("game", metavar="GAME", help=", ".join(GAME_IDS))
        command.add_argument("--moves", default="", metavar="M", help="moves to make first, such as d.7H3.ASf")
    show.add_argument("deal", metavar="DEAL", help="a number, a deck, a file, or - for standard input")
    solve.add_argument("deals", metavar="DEALS", help="a deal as for show, or a range such as 1-1000")
    solve.add_argument("--seconds", type=_seconds, default=10, metavar="S", help="CPU time for each deal (default 10)")
    build.add_argument("dir", nargs="?", type=Path, default=Path("dist"), metavar="DIR", help="default: dist")
    build.add_argument("--feedback", default="", metavar="URL", help="add a feedback link to the menu")
    build.add_argument("--url", default="", help="the site's public address, for its share picture")
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="default 8000; 0 picks a free one")
    serve.add_argument("--open", action="store_true", help="open the site in a browser")
    return parser


def main(argv: list[str] | None = None) -> int:
    try:
        arguments = _parser().parse_args(argv)
        arguments.run(arguments)
    except (InputError, UsageError, SiteError) as error:
        print("paciencia:", " ".join(str(error).splitlines()), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants. This keeps the last flush quiet.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
