import json
import os
import pty
import socket
import subprocess
import sys
from collections import Counter

import pytest

from game.cards.shuffle import shuffled
from game.cli.commands import main
from game.cli.solving import summary

from .reference import FOREIGN, ROOT, table

DECK = ".".join(shuffled(1))


@pytest.fixture
def run(capsys):
    def ran(*arguments):
        assert main(list(map(str, arguments))) == 0
        out = capsys.readouterr().out
        return [json.loads(line) for line in out.splitlines()] if "--json" in arguments else out

    return ran


def test_show(run):
    (shown,) = run("show", "Klondike-3", "#13", "--moves", "ahf, ACF", "--json")
    assert (shown["deck"], shown["status"], shown["score"]) == (".".join(shuffled(13)), "playing", 30)
    assert {"d", "ADf"} <= set(shown["legal"])
    assert ": JD\n: <2D> 5H" in run("show", "klondike-3", 1)
    assert "QH  8H  3C  TS  7H  TC  QC\n" in run("show", "escalator", 10)


def test_a_deal_may_come_after_the_options(run):
    for ending in (["1"], ["--", "1"]):
        assert run("show", "--json", "escalator", "--moves", "d", *ending)[0]["deck"] == DECK


def test_a_range_is_answered_in_order(run):
    answers = run("solve", "escalator-wrap", "1-600", "--json")
    assert [(each["deal"], each["verdict"]) for each in answers] == [
        (int(row["deal"]), row["verdict"]) for row in table("escalator-wrap")[:600]
    ]
    assert "Share winnable: 10.0% ± " in run("solve", "escalator", "1 - 10")


def test_solve_gives_the_rest_of_a_line_for_a_deck(run):
    (answer,) = run("solve", "klondike-1", DECK, "--moves", "d.d", "--json")
    assert (answer["deal"], answer["verdict"]) == (None, "winnable")
    assert run("show", "klondike-1", 1, "--moves", "d.d." + answer["moves"], "--json")[0]["status"] == "won"


def test_unknown_deals_widen_the_error_bar():
    assert "82.0% ± 2.5% (95% interval 79.5% to 84.3%)" in summary(Counter(winnable=820, unwinnable=180))
    assert "77.4% to 86.1%" in summary(Counter(winnable=800, unwinnable=160, unknown=40))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_deals_from_files(run, tmp_path, encoding):
    (tmp_path / "deal").write_text(FOREIGN["solvitaire"], encoding, newline="\r\n")
    assert run("show", "klondike-3", tmp_path / "deal", "--json")[0]["deck"] == DECK


def test_a_checkout_needs_no_install_and_reads_standard_input():
    command = [sys.executable, "-S", "-m", "game", "show", "klondike-3", "-", "--json"]
    done = subprocess.run(command, input=FOREIGN["shootme"], capture_output=True, text=True, cwd=ROOT)
    assert json.loads(done.stdout)["deck"] == DECK


@pytest.mark.parametrize("arguments", ["solve golf 1-3", "hint golf 1", "review golf 1 --moves d"])
def test_the_commands_about_a_game_need_no_package(arguments):
    subprocess.run([sys.executable, "-S", "-m", "game", *arguments.split()], cwd=ROOT, check=True)


def test_progress_shows_on_a_terminal():
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "game", "solve", "escalator", "1-3", "--json"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, cwd=ROOT)
    os.close(theirs)
    assert (b"1/3 solved" in os.read(ours, 4096), len(done.stdout.splitlines())) == (True, 3)
    os.close(ours)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("dance", "invalid choice"),
        ("show snap 1", "no game “snap”"),
        ("show escalator 0", "not a deal number"),
        ("show escalator -5", "“-5”"),
        ("show escalator 1-3", "not a range"),
        ("show escalator no/such.txt", "cannot read 'no/such.txt'"),
        ("show escalator 10 --moves d.5S", "Move 2, “5S”"),
        ("solve escalator 1-3,7", "mixes a range and a list"),
        ("solve escalator 7,1-3,9-12", "mixes a range and a list"),
        ("solve escalator 1 2 x", "unrecognized arguments: 2 x"),
        ("solve escalator 101,102,103", "may be one deal or several"),
        ("solve escalator 1-100,200", "mixes a range and a list"),
        ("solve freecell tests/data/seven-columns.board", "8 columns, not 7"),
        ("solve golf tests/data/freecell-7.json", "a deal for FreeCell, not for Golf"),
        ("solve escalator 9-3", "backwards"),
        ("solve escalator 1-3 --moves 5S", "deal 1: Move 1"),
        ("solve escalator 1 --seconds nan", "seconds above 0"),
        ("show escalator", "required: DEAL"),
        ("hint #game=golf&dael=4", "slip"),
        ("review #game=golf&deal=4 5", "takes no DEAL"),
        ("deals golf --level epic", "invalid choice"),
        ("serve --port 70000", "not a port"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, monkeypatch, arguments, cause):
    monkeypatch.chdir(ROOT)
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines()), cause in err) == ("", 1, True), err


def test_a_busy_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "already in use" in capsys.readouterr().err


def test_every_command_takes_a_link(run):
    link = "https://example.org/#game=escalator&amp;deal=10&amp;moves=QH.d.3C.d.d.d.d.d"
    (shown,), (solved,), (hint,), (review,) = (
        run(command, link, "--moves", "d", "--json") for command in ("show", "solve", "hint", "review")
    )
    assert (shown["dead_end"], solved["verdict"], hint["moves"], hint["reason"]) == (False, "unwinnable", "", "lost")
    assert (len(review["verdicts"]), review["verdicts"].index("unwinnable")) == (10, review["losing_move"])
    kept = ".".join([*shown["moves"].split(".")[: review["losing_move"] - 1], review["better"]])
    assert run("solve", "escalator", "--moves", kept, 10, "--json")[0]["verdict"] == "winnable"
    assert "A blunder at move" in run("review", link)


def test_deals_lists_a_level(run):
    listed = run("deals", "escalator", "--level", "Hard", "--json")
    assert (len(listed) >= 500, {each["level"] for each in listed}) == (True, {"hard"})
    assert f"{listed[0]['deal']} hard\n" in run("deals", "escalator")


def test_deals_says_when_a_level_is_empty(capsys):
    assert main(["deals", "spider-4", "--level", "easy"]) == 0
    assert capsys.readouterr() == ("", "paciencia: spider-4 has no easy deals\n")


@pytest.mark.parametrize(
    ("shell", "status", "told"),
    [
        ("printf '101\\n102\\n103\\n' | {} solve escalator -", 0, "3 deals"),
        ("{} solve escalator 101 102 103", 0, "3 deals"),
        ("{} --help >/dev/full", 2, "No space left"),
        ("{} show escalator - <&-", 2, "cannot read standard input"),
        ("{} show escalator 1 >/dev/full", 2, "No space left"),
        ("{} solve escalator 1-3 >/dev/full", 2, "No space left"),
        ("{} show escalator 1 >&-", 2, "it is closed"),
    ],
)
def test_pipes_and_full_disks(shell, status, told):
    done = subprocess.run(
        shell.format(sys.executable + " -m game"), shell=True, capture_output=True, text=True, cwd=ROOT
    )
    assert (done.returncode, told in done.stdout + done.stderr, done.stderr.count("\n")) == (status, True, status // 2)
