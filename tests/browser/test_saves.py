import json

import pytest
from playwright.sync_api import expect

from ..reference import DATA, WINS, link_to, moves_of
from .player import BLOCK_STORAGE, PREFIX, SIDEWAYS


def test_reloads_resume_and_links_show_their_position(visit):
    player = visit("game=escalator&deal=10&moves=QH")
    link = player.page.url
    player.play_all(["d", "3C"])
    player.press("undo")
    assert player.reload().moves == ["QH", "d"]
    player.press("redo")
    player.stop_time()
    player.page.goto(link)
    player.expects(moves="QH")
    player.notice.get_by_text("Resume").click()
    player.expects(moves="QH.d.3C")
    player.page.clock.resume()
    player.page.evaluate("location.hash = 'game=klondike-1&deal=7&lang=es'")
    player.expects(game="klondike-1", deal="7")
    expect(player.find('[data-action="undo"]')).to_have_text("Deshacer")
    player.press("new")
    deal = player["deal"]
    assert (player.page.url.partition("#")[2], player.reload()["deal"]) == ("lang=es", deal)
    assert visit(beside=player)["deal"] == deal


def test_a_game_survives_everything_around_it(visit):
    player = visit("game=klondike-3&deal=13")
    player.play_all(["AHf", "d"])
    player.switch_to("escalator")
    player.switch_to("klondike-3")
    player.set(language="pt", left_handed=True, sound=True, theme="dark")
    player.resize(SIDEWAYS)
    assert player.misplaced() == []
    player.play("d")
    assert player.misplaced() == []
    later = visit(beside=player)
    expect(later.find("html")).to_have_attribute("lang", "pt-BR")
    assert later.moves == ["AHf", "d", "d"]


def test_the_clock_counts_only_play_and_survives_leaving(visit, host):
    player = visit("deal=10")
    page, clock = player.page, player.page.clock
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.stop_time()
    player.play("QH")
    clock.run_for(60_000)
    for stop, go_on in (
        (lambda: page.evaluate(hide, True), lambda: page.evaluate(hide, False)),
        (lambda: player.open("menu"), player.close),
        (lambda: player.do("break"), lambda: player.do("go_on")),
    ):
        stop()
        clock.run_for(30_000)
        go_on()
    clock.set_system_time(3600 + 8 * 3600)
    clock.run_for(5200)
    page.goto("about:blank")
    page.goto(host.address)
    expect(page.locator("#figures .time dd")).to_have_text("1:05")


def test_two_tabs(visit):
    first = visit("deal=10")
    first.play("QH")
    second = visit(beside=first)
    first.play_all(["d", "3C"])
    second.expects(moves="QH.d.3C")
    expect(second.find("#notice")).to_contain_text("another tab")
    second.play("d")
    first.expects(moves="QH.d.3C.d")
    assert first.reload().moves == second.reload().moves == ["QH", "d", "3C", "d"]
    third = visit("deal=10", beside=first)
    third.find("#notice [data-do=resume]").click()
    third.expects(moves="QH.d.3C.d")


def test_a_win_outlasts_a_link_in_another_tab_and_a_reload(visit):
    line = moves_of(WINS["escalator"])
    player = visit("deal=10")
    player.play_all(line)
    visit("deal=52", beside=player)
    assert player.reload().moves == line
    expect(player.find("#summary")).to_be_visible()


def test_blocked_storage_plays_on_and_says_so(visit):
    player = visit("deal=10", script=BLOCK_STORAGE)
    expect(player.notice).to_contain_text("Not saving")
    player.play("QH")
    assert player.reload().moves == ["QH"]
    assert player.hint()


def test_damaged_and_newer_data_are_kept(visit):
    first = visit("deal=10")
    first.play("QH")
    first.page.evaluate(f"localStorage.setItem('{PREFIX}settings', '{{oops')")
    player = visit(beside=first)
    expect(player.notice).to_contain_text("set aside")
    stored = player.page.evaluate("({ ...localStorage })")
    assert (player.moves, stored[PREFIX + "damaged:settings:1"]) == (["QH"], "{oops")
    assert all(key.startswith((PREFIX, "paciencia-table:/games/paciencia/:")) for key in stored)


def test_a_finish_that_is_cut_short_counts_once(visit):
    player = visit(link_to(WINS["klondike-1"], -12), reduced_motion="no-preference")
    player.play_all(moves_of(WINS["klondike-1"])[-12:])
    player.expects(status="won")
    player.reload().press("undo")
    player.press("redo")
    player.choose("statistics")
    expect(player.statistic("played")).to_have_text("1")


def test_import_and_export(visit, tmp_path):
    player = visit()
    player.choose("backup")
    (tmp_path / "wrong.json").write_text('{"app": "other"}')
    player.find("#backup-file").set_input_files(tmp_path / "wrong.json")
    expect(player.find("dialog [role=status]")).to_contain_text("Nothing was changed")
    player.find("#backup-file").set_input_files(DATA / "saves-v1.json")
    player.expects(game="klondike-3", deal="13", moves="AHf.ACf.ADf.d")
    expect(player.find("dialog [role=status]")).to_contain_text("Importado")
    with player.page.expect_download() as download:
        player.find("[data-do=export]").click()
    exported = json.loads(download.value.path().read_text())["records"]
    for name, record in json.loads((DATA / "saves-v1.json").read_text())["records"].items():
        assert all(exported[name].get(field) == record.get(field) for field in ("rows", "moves", "cursor", "language"))


@pytest.mark.slow
def test_a_counter_that_another_tab_turns_on_appears_in_this_one(visit):
    player = visit("game=vegas-1&deal=13")
    visit("game=vegas-3&deal=13", beside=player).set(running_total=True)
    player.open("games")
    player.find('[name="level"][value="hard"]').click()
    player.close()
    player.play_all(["AHf"])
    expect(player.find("#figures .total")).to_be_visible()
