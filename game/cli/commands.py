"""Arguments and errors, and the commands `build`, `serve` and `texts`."""

from __future__ import annotations

import argparse
import io
import json
import math
import os
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

from ..cards.errors import InputError
from ..families import GAME_IDS
from ..families.deal_tables import LEVELS
from ..site import Files, SiteError, output
from ..words import LANGUAGES
from . import positions
from .inputs import UsageError
from .pool import WorkerError

BAD_INPUT = 2
INTERRUPTED = 130


@contextmanager
def _packages_for_building() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise SiteError(
            f"building the site needs the package {error.name}, and the others in pyproject.toml: "
            "run `make build` or `make play`, which install them in .venv"
        ) from None


def _site(path: Path | None, **flags: str) -> Files:
    with _packages_for_building():
        from ..site import config, publish
        from ..site.remarks import remarks_on

    chosen = config.read_config(path, **flags)
    for remark in remarks_on(chosen):
        print("paciencia:", remark, file=sys.stderr)
    return publish.finished(publish.unfinished_site(), chosen)


def _texts(arguments: argparse.Namespace) -> None:
    with _packages_for_building():
        from ..site.texts.checking import write_for_translation

    typed = arguments.language.strip()
    path = Path(typed) if typed.lower().endswith(".json") else Path("texts", typed.lower() + ".json")
    try:
        added = write_for_translation(path, arguments.source)
    except ValueError as error:
        raise UsageError(str(error)) from None
    print(json.dumps({"file": str(path), "added": added}) if arguments.json else f"Added {added} texts to {path}")


def _build(arguments: argparse.Namespace) -> None:
    files = _site(arguments.config, feedback=arguments.feedback, url=arguments.url)
    output.write(files, arguments.dir)
    facts = {"dir": str(arguments.dir), "files": len(files)}
    print(json.dumps(facts) if arguments.json else f"Wrote {len(files)} files to {arguments.dir}")


def _serve(arguments: argparse.Namespace) -> None:
    from ..site import serve

    with serve.Server({}, arguments.port) as server:
        server.files = _site(arguments.config)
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

    def print_help(self, file: Any = None) -> None:
        # argparse's own keeps quiet about output that cannot be written.
        print(self.format_help(), end="", file=file, flush=True)


def _parser() -> Parser:
    parser = Parser(prog="paciencia", description="Solitaire: play, inspect, solve and review.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, run: Callable[[argparse.Namespace], None], purpose: str) -> Parser:
        command = commands.add_parser(name, help=purpose)
        command.set_defaults(run=run)
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        return command

    show = add("show", positions.show, "print a position")
    solve = add("solve", positions.solve, "say whether deals can be won, and how")
    hint = add("hint", positions.hint, "give the next step, and the reason for it")
    review = add("review", positions.review, "find where a game was lost")
    why = add("why", positions.why, "say whether the last move loses, and why")
    read = add("read", positions.read, "read the table in a screenshot")
    read.add_argument("picture", metavar="PICTURE", help="a screenshot of any solitaire")
    read.add_argument("--game", metavar="GAME", help="default: the likeliest")
    deals = add("deals", positions.deals, "list the deals that are proved winnable")
    puzzles = add("puzzles", positions.puzzles, "list a game's puzzles")
    lessons = add("lessons", positions.lessons, "list a game's lessons")
    build = add("build", _build, "write the static site")
    serve = add("serve", _serve, "serve the site on this computer")
    texts = add("texts", _texts, "write every text to a file, to translate or reword")
    texts.add_argument("language", metavar="LANGUAGE", help="a code such as ca, for texts/ca.json; or such a file")
    texts.add_argument("--from", dest="source", default="", choices=LANGUAGES, help="the language to start from")
    for command in (show, solve, hint, review, why, deals, puzzles, lessons):
        command.add_argument(
            "game",
            metavar="GAME",
            help=", ".join(GAME_IDS)
            + "; any house rules follow with dots, as in GAME.draw-2; or a link, which names the deal too",
        )
    for command in (show, hint, review, why):
        command.add_argument(
            "deal", nargs="?", metavar="DEAL", help="a number, a deck, a file, or - for standard input"
        )
    solve.add_argument("deal", nargs="?", metavar="DEALS", help="a deal as for show, a list, or a range such as 1-1000")
    for command in (show, solve, hint, review, why):
        command.add_argument("--moves", default="", metavar="M", help="moves to make first, with dots between them")
    for command in (solve, hint, review, why):
        command.add_argument(
            "--seconds", type=_seconds, default=10, metavar="S", help="CPU time for a search (default 10)"
        )
    solve.add_argument("--first-line", action="store_true", help="spend no time on shortening a line")
    hint.add_argument("--fair", action="store_true", help="use only the cards that the player has seen")
    deals.add_argument("--level", type=lambda text: text.strip().lower(), choices=LEVELS, help="default: all three")
    build.add_argument("dir", nargs="?", type=Path, default=Path("dist"), metavar="DIR", help="default: dist")
    build.add_argument("--feedback", default="", metavar="URL", help="add a feedback link to the menu")
    build.add_argument("--url", default="", help="the site's public address, for search engines and sharing")
    for command in (build, serve):
        command.add_argument("--config", type=Path, metavar="FILE", help="default: site.toml, if there is one")
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="default 8000; 0 picks a free one")
    serve.add_argument("--open", action="store_true", help="open the site in a browser")
    return parser


def _parsed(argv: list[str] | None) -> argparse.Namespace:
    """DEAL is optional, for links, and argparse would then overlook one that comes after an option."""
    arguments, rest = _parser().parse_known_args(argv)
    if rest and getattr(arguments, "deal", "") is None:
        if rest[0] == "--":
            arguments.deal, rest = rest[1] if rest[1:] else None, rest[2:]
        elif not rest[0].startswith("--"):
            arguments.deal = rest.pop(0)
    deal = getattr(arguments, "deal", None)
    if deal and all(each.isdigit() for each in [deal, *rest]):
        arguments.deal, rest = "\n".join([deal, *rest]), []
    if rest:
        raise UsageError("unrecognized arguments: " + " ".join(rest))
    return arguments


def _complain(message: str) -> int:
    with suppress(OSError):
        print("paciencia:", " ".join(message.splitlines()), file=sys.stderr or io.StringIO())
    return BAD_INPUT


def main(argv: list[str] | None = None) -> int:
    if sys.stdout is None:
        return _complain("cannot write the output: it is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        arguments = _parsed(argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except (InputError, UsageError, SiteError, WorkerError) as error:
        return _complain(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # This keeps the last flush quiet.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A reader such as `head` closes the pipe once it has all that it wants.
        if not isinstance(error, BrokenPipeError):
            return _complain(f"cannot write {error.filename or 'the output'}: {error.strerror}")
    return 0
