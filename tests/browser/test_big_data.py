"""Large histories, hostile files and a full store: what MicroPython's memory and the browser's quota make of them."""

import json
import random

import pytest
from playwright.sync_api import expect

from game.records.saved import TOUCHED, Saved
from tools.bench import histories

from ..reference import WINS, link_to, moves_of
from .player import PREFIX
from .scripts import answer_of, with_python

STORE = "(items) => void Object.assign(localStorage, items)"
WATCH_STATUS = """window.said = new Set();
  new MutationObserver(() => said.add(document.querySelector("dialog [role=status]")?.textContent))
    .observe(dialog, { subtree: true, childList: true })"""
# The sketch of the table would give up its room.
FILL_STORAGE = """() => {
  Object.keys(localStorage).filter((key) => key.includes("-table:")).forEach((key) => localStorage.removeItem(key));
  for (let size = 1 << 20, count = 0; size; ) {
    try { localStorage.setItem(`other ${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
  try { for (;;) localStorage["other 0"] += "x"; } catch {}
}"""
# Some of these take a busy machine longer than any other wait.
LONG_MS = 120_000


def upload(player, content):
    player.find("#backup-file").set_input_files({"name": "file.json", "mimeType": "text/plain", "buffer": content})


def showed_progress(player):
    return sum(
        "%" in (text or "") for text in player.page.evaluate("[...said].map((text) => (said.delete(text), text))")
    )


@pytest.mark.slow
def test_20000_results_go_in_and_out_and_are_counted(visit):
    records = histories.results(20_000, "golf")
    player = visit(
        link_to(WINS["golf"], -1), script="Object.defineProperty(navigator.connection, 'saveData', {value: 1})"
    )
    player.open("backup")
    player.page.evaluate(WATCH_STATUS)
    upload(player, histories.backup(records))
    expect(player.find("dialog [role=status]")).to_have_text("Imported, with 20,000 new games.", timeout=LONG_MS)
    assert showed_progress(player) > 1
    with player.page.expect_download(timeout=LONG_MS) as download:
        player.do("export")
    assert showed_progress(player) > 1
    exported = json.loads(download.value.path().read_text())["records"]
    assert all(exported[name] == record for name, record in records.items())
    player.close()
    player.go(link_to(WINS["golf"], -2))
    player.play_all(moves_of(WINS["golf"])[-2:])
    player.do("statistics")
    expect(player.statistic("played")).to_have_text("20,001", timeout=LONG_MS)
    expect(player.statistic("won")).to_have_text("13,334")
    showed_progress(player)
    player.do("history")
    expect(player.find("dialog.history li")).to_have_count(25)
    assert showed_progress(player) == 0


def test_finished_work_is_freed(site, profile, serve):
    """Each round holds a megabyte until its timer rings, as a count holds a history."""
    code = """
        import gc
        from game.web.browser import Timer
        used = []
        def work():
            gc.collect()
            used.append(gc.mem_alloc())
            held = bytes(1_000_000)
            Timer(lambda: held and work()).start(0) if len(used) < 30 else answer(used[-1] - used[0])
        work()
    """
    page = profile().new_page()
    page.goto(serve(with_python(site, code)).address)
    assert answer_of(page) < 10_000_000


@pytest.mark.slow
def test_any_file_gets_a_result_or_a_reason(visit):
    def with_record(name, text):
        return b'{"v":1,"app":"paciencia","records":{"%s":%s}}' % (name, text)

    nested, long_text = b"[" * 100_000 + b"]" * 100_000, b'"' + b"x" * 19_000_000 + b'"'
    cases = [
        (b"\x89PNG\r\n" + random.Random(1).randbytes(600_000), "not a whole export"),
        (with_record(b"settings", b'{"v":1,"deep":%s}' % nested), "“settings” is damaged"),
        (nested, "not a whole export"),
        (with_record(b"latest", b'{"v":1,"deep":%s}' % nested[97_000:-97_000]), "“latest” is damaged"),
        (with_record(b"results:00", long_text), "“results:00” is damaged"),
        (b" " * 20_000_001, "larger than the limit of 20 MB"),
        (b'{"v":1,"app":"paciencia","records":{},"notes":%s}' % long_text, "with 0 new games"),
        (with_record(b"settings", b'{"v":1,"deep":%s}' % nested[97_000:-97_000]), "“settings” is damaged"),
    ]
    player = visit("deal=10")
    player.play("QH")
    player.open("backup")
    for content, answer in cases:
        upload(player, content)
        expect(player.find("dialog [role=status]")).to_contain_text(answer)
    assert player.reload().moves == ["QH"]


def test_with_storage_full_a_reload_loses_neither_moves_nor_a_win(visit):
    line = moves_of(WINS["escalator"])
    player = visit(link_to(WINS["escalator"], -8))
    player.play(line[-8])
    player.page.evaluate(FILL_STORAGE)
    player.play_all(line[-7:-1])
    expect(player.notice).to_contain_text("Not saving")
    player.press("new")
    expect(player.notice).not_to_contain_text("is saved")
    player.reload().press("undo")
    player.expects(moves=".".join(line[:-1]))
    player.play(line[-1])
    player.reload().open("statistics")
    expect(player.statistic("won")).to_have_text("1")


def test_300_unfinished_games_are_listed_and_one_can_be_removed(visit):
    items = {}
    for number in range(300):
        saved = Saved(f"{number:012x}", "klondike-1", number + 1)
        saved.moves, saved.cursor, saved.flags = ".".join("d" * 20), 20, {TOUCHED}
        saved.updated = histories.FIRST_ENDED + number
        items[PREFIX + "play:" + saved.slot] = json.dumps(saved.record() | {"v": 1})
    player = visit("deal=10", timezone_id="UTC")
    player.page.evaluate(STORE, items)
    player.open("unfinished")
    rows = player.find("dialog li")
    expect(rows).to_have_count(25)
    expect(rows.first).to_contain_text("Deal 300 · 20 moves19 February 2025")
    player.do("remove")
    expect(rows.first.get_by_role("button")).to_be_focused()
    player.do("more")
    expect(rows).to_have_count(50)
    player.do("resume")
    player.expects(game="klondike-1", deal="299")
    assert player.page.evaluate(f"localStorage.getItem('{PREFIX}play:{299:012x}')") is None
