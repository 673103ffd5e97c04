"""The tables of graded deals, the simulated players that grade them, and the tool that writes them."""

import csv
import zlib
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from game.cards.position import Position
from game.families import GAME_IDS, deal_tables, load
from game.families.deal_tables import LEVELS, deals
from game.search.budget import UNWINNABLE
from tools.deals import __main__ as tool
from tools.deals import tables
from tools.deals.grading import dealt, is_proved, level_of, levels_of, second_share
from tools.players import Player, general, players_of

from .slow import slow_for

# Daily deals are drawn from the tables, so a change here changes which deal a date gets.
CHECKSUMS = {
    "escalator": 523360182,
    "escalator-wrap": 1575484552,
    "klondike-3": 3807239732,
    "klondike-1": 4155511959,
    "golf": 2043281047,
    "golf-wrap": 2492729028,
    "tripeaks": 813926797,
    "pyramid": 4044817675,
    "vegas-3": 3602244293,
    "vegas-1": 3014053123,
    "freecell": 1605642518,
    "spider-1": 1440898001,
    "spider-2": 3261832316,
    "spider-4": 1595564781,
    "yukon": 1914743657,
    "forty-thieves": 4281968694,
    "canfield": 2821309096,
    "scorpion": 4089365540,
    "russian": 1269554710,
    "spiderette": 723829975,
    "easthaven": 3895998482,
    "bakers-game": 3102560557,
    "eight-off": 3781470517,
    "seahaven": 1126057761,
}
# The games that have reference verdicts also have full tables. Others are slower to prove or to grade.
REFERENCED = [game for game in CHECKSUMS if (Path(__file__).parent / "data" / f"{game}.tsv").exists()]
SMALLEST = 150


def every_deal(game: str) -> list[int]:
    return [deal for level in LEVELS for deal in deals(game, level)]


def all_players(game: str) -> list[Player]:
    own, rules = players_of(game), load(game)
    return [own.grader, own.second, partial(general.grader, rules), partial(general.second, rules)]


def test_every_table_is_pinned() -> None:
    found = {game: zlib.crc32(str(every_deal(game)).encode()) for game in GAME_IDS if every_deal(game)}
    assert found == CHECKSUMS


@pytest.mark.parametrize("game", CHECKSUMS)
def test_levels_are_full_and_share_no_deal(game: str) -> None:
    least = tables.SIZE if game in REFERENCED else SMALLEST
    assert min(len(deals(game, level)) for level in levels_of(game)) >= least
    assert len(set(every_deal(game))) == len(every_deal(game))


@pytest.mark.parametrize("game", REFERENCED)
def test_the_reference_calls_no_table_deal_lost(game: str) -> None:
    with open(Path(__file__).parent / "data" / f"{game}.tsv", newline="") as file:
        verdicts = {int(row["deal"]): row["verdict"] for row in csv.DictReader(file, delimiter="\t")}
    shared = [verdicts[deal] for deal in every_deal(game) if deal in verdicts]
    assert shared
    assert UNWINNABLE not in shared


@pytest.mark.parametrize("game", CHECKSUMS)
def test_a_sample_is_proved_and_gets_its_level_again(game: str) -> None:
    for level in levels_of(game):
        for deal in Random(1).sample(deals(game, level), 1):
            assert is_proved(game, deal), deal
            assert level_of(game, deal, LEVELS) == level, deal


WITH_EASY_DEALS = [game for game in CHECKSUMS if "easy" in levels_of(game)]


@pytest.mark.parametrize("game", slow_for(WITH_EASY_DEALS, "spider-1", "spider-2", "forty-thieves", "easthaven"))
def test_the_second_player_finds_easy_easier_than_hard(game: str) -> None:
    """A sample this small cannot place Medium between them. The tool's report does."""
    is_rarely_won = game in ("easthaven", "eight-off", "forty-thieves")
    samples = [deals(game, level) for level in ("easy", "hard")]
    easy, hard = (second_share(game, each[:20] if is_rarely_won else Random(1).sample(each, 6), 1) for each in samples)
    assert easy > hard


@pytest.mark.parametrize("game", REFERENCED)
def test_players_keep_to_the_rules_and_report_truly(game: str) -> None:
    for player in all_players(game):
        for deal in (deals(game, "easy")[0], deals(game, "hard")[0]):
            position = dealt(game, deal)
            play = player(position, Random(deal))
            with pytest.raises(StopIteration) as ended:
                while True:
                    position = position.play(next(play))
            assert ended.value.value == position.won


def moves_on(position: Position, player: Player, count: int) -> list[str]:
    return list(islice(player(position, Random(1)), count))


@pytest.mark.parametrize("game", REFERENCED)
def test_players_use_no_unseen_card(game: str) -> None:
    start = dealt(game, deals(game, "medium")[0])
    for player in all_players(game):
        for count in (2, 14):
            line, position = moves_on(start, player, count + 1), start
            for move in line[:-1]:
                position = position.after(move)
            unseen = position.unseen()
            swapped = dict(zip(unseen, Random(count).sample(unseen, len(unseen))))
            other = start.with_unseen(tuple(swapped.get(card, card) for card in start.unseen()))
            assert moves_on(other, player, count + 1) == line


@pytest.fixture
def table_file(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    path = tmp_path / "deals" / "table.json"
    for module in (deal_tables, tables):
        monkeypatch.setattr(module, "table_path", lambda game: str(path))
    monkeypatch.setattr(deal_tables, "_tables", {})
    return path


def test_the_tool_builds_the_start_of_the_real_table() -> None:
    start = {level: [deal for deal in deals("escalator-wrap", level) if deal <= 100] for level in LEVELS}
    assert tables.build("escalator-wrap", last_tried=100) == start


def test_the_tool_writes_a_missing_table_unless_it_only_checks(table_file: Path) -> None:
    assert tool.main(["escalator-wrap", "--check"]) == 0
    assert not table_file.exists()
    assert tool.main(["escalator-wrap", "--size", "1"]) == 0
    assert [len(deals("escalator-wrap", level)) for level in LEVELS] == [1, 1, 1]


def test_the_tool_keeps_a_table_and_fails_on_a_lost_deal(table_file: Path, capsys: pytest.CaptureFixture[str]) -> None:
    tables.write("golf", {"easy": [1, 2]})
    before = table_file.read_text()
    assert tool.main(["golf"]) == 1
    assert capsys.readouterr().err.endswith(": 1\n")
    assert table_file.read_text() == before
    assert tool.main(["golf", "--rewrite", "--last", "3"]) == 0
    assert table_file.read_text() != before
