"""What brings a player back: the daily deal, sharing, history, the chooser, a pause, and Back."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from game.families import GAME_IDS
from game.families.session import Session
from game.play.picking import daily_deal
from game.solving.searches import decide

from ..reference import WINS, link_to, moves_of
from .player import PHONE, Player

SHARE_SHEET = "navigator.share = async (given) => void (window.shared = given)"
DATA_SAVER = "Object.defineProperty(navigator.connection, 'saveData', { value: true });"


def at(profile, host, moment, fragment="", **options):
    page = profile(script=DATA_SAVER, **options).new_page()
    page.clock.install(time=datetime.fromisoformat(moment))
    page.goto(host.address + "#" + fragment)
    return Player(page).ready()


def deal_of(date, game="escalator"):
    return str(daily_deal(game, date)[0])


def test_a_daily_is_won_and_the_next_day_brings_another(profile, host):
    deal = deal_of("2027-03-01")
    line = decide(Session("escalator", int(deal)).position).moves
    player = at(profile, host, "2027-03-01T12:00Z", "deal=10", timezone_id="UTC")
    button = player.find('#games [data-do="today"]')
    expect(button).to_have_text("Today: not done yet")
    button.click()
    player.do("daily_of", "escalator")
    player.expects(deal=deal)
    expect(player.notice).to_contain_text("Daily deal, 1 March · Easy")
    player.play_all(line)
    expect(button).to_have_text("Today: done")
    expect(player.find("#summary .week")).to_contain_text("Streak: 1 day")
    expect(player.find("#summary .week li:has(.won)")).to_have_text("Mon: won")
    player.page.clock.set_system_time(datetime.fromisoformat("2027-03-02T08:00Z"))
    player.page.goto("about:blank")
    player.page.goto(host.address)
    player.expects(deal=deal_of("2027-03-02"), status="playing")
    expect(button).to_have_text("Today: not done yet")
    player.open("calendar")
    expect(player.dialog).to_contain_text("Streak: 1 day")
    expect(player.find(".days .won")).to_have_text("1")
    player.do("month")
    player.do("day", "escalator 2027-02-27")
    player.expects(deal=deal_of("2027-02-27"))


@pytest.mark.slow
def test_a_late_win_is_marked_and_midnight_leaves_its_panel(profile, host):
    player = at(profile, host, "2027-03-02T23:50Z", "day=2027-03-01", timezone_id="UTC")
    player.play_all(decide(Session("escalator", int(deal_of("2027-03-01"))).position).moves)
    player.page.clock.fast_forward("11:00")
    expect(player.notice).to_contain_text("There is a new deal today.")
    expect(player.find("#summary")).to_be_visible()
    player.open("calendar")
    expect(player.find(".days .late")).to_have_attribute("aria-label", "1 March, won after its day")


@pytest.mark.slow
def test_an_imported_win_ticks_today(profile, host):
    there, here = (at(profile, host, "2027-03-01T12:00Z", "deal=daily", timezone_id="UTC") for _ in range(2))
    there.play_all(decide(Session("escalator", int(deal_of("2027-03-01"))).position).moves)
    there.choose("backup")
    with there.page.expect_download() as download:
        there.do("export")
    here.play("d")
    here.choose("backup")
    here.find("#backup-file").set_input_files(download.value.path())
    expect(here.find('#games [data-do="today"]')).to_have_text("Today: done")


@pytest.mark.parametrize(
    ("zone", "before_midnight", "today", "tomorrow"),
    [
        ("Pacific/Kiritimati", "2026-12-31T09:50Z", "2026-12-31", "2027-01-01"),
        # Summer time begins, and there is no midnight: 23:59 is followed by 01:00.
        ("America/Santiago", "2027-09-05T03:50Z", "2027-09-04", "2027-09-05"),
        # The end of a day of 25 hours.
        ("Europe/Madrid", "2027-10-31T22:50Z", "2027-10-31", "2027-11-01"),
    ],
)
def test_the_day_turns_at_the_players_midnight(profile, host, zone, before_midnight, today, tomorrow):
    player = at(profile, host, before_midnight, "game=klondike-1&deal=daily", timezone_id=zone)
    player.play("d")
    player.expects(deal=deal_of(today, "klondike-1"))
    player.page.clock.fast_forward("05:00")
    expect(player.notice).not_to_contain_text("new deal")
    player.page.clock.fast_forward("06:00")
    expect(player.notice).to_contain_text("There is a new deal today.")
    player.expects(moves="d")
    player.notice.locator('[data-do="daily"]').click()
    player.expects(deal=deal_of(tomorrow, "klondike-1"))


@pytest.mark.slow
def test_a_win_is_shared_compared_listed_and_reviewed(visit):
    line = moves_of(WINS["tripeaks"])
    player = visit(link_to(WINS["tripeaks"], 0), script=DATA_SAVER + SHARE_SHEET)
    player.play_all(line)
    player.do("share_win")
    shared = player.page.evaluate("shared")
    assert f"I won in {len(line)} moves" in shared["text"] and "moves=" not in shared["url"]

    fragment = shared["url"].partition("#")[2]
    friend = visit(fragment, script=DATA_SAVER, permissions=["clipboard-read", "clipboard-write"])
    expect(friend.notice).to_contain_text(f"To beat, says the link: {len(line)} moves")
    friend.play_all(line)
    expect(friend.find("#summary")).to_contain_text("A tie with your friend")
    friend.do("share_win")
    expect(friend.find("#summary [role=status]")).to_have_text("Copied.")
    assert "#game=tripeaks&deal=1&beat=" in friend.page.evaluate("navigator.clipboard.readText()")

    player.page.evaluate("(fragment) => { location.hash = fragment }", fragment)
    expect(player.notice).to_contain_text(f"You have won this deal already, in {len(line)} moves. A tie")

    player.press("new")
    player.open("history")
    expect(player.find("dialog li")).to_have_text([re.compile(f"Deal 1.*won · {len(line)} moves")])
    player.do("again")
    player.expects(deal="1", moves="")
    player.open("history")
    player.do("look_back")
    player.expects(moves=".".join(line))
    expect(player.find("#panel")).to_be_visible()


@pytest.mark.slow
def test_the_chooser_reaches_every_game_and_marks_those_under_way(visit):
    player = visit("deal=10", size=PHONE)
    player.play("QH")
    for game in GAME_IDS[1:]:
        player.switch_to(game)
        assert player.misplaced() == []
    player.open("games")
    expect(player.find("dialog button:has(.under-way)")).to_have_attribute("value", "escalator")
    expect(player.find("dialog [aria-current=true]")).to_have_attribute("value", GAME_IDS[-1])
    player.do("game", "escalator")
    player.expects(moves="QH")


def test_a_pause_hides_the_cards_and_takes_no_moves(visit):
    player = visit("game=klondike-1&deal=37")
    stock = player.point("stock")
    player.do("break")
    expect(player.find("#paused button")).to_be_focused()
    assert player.page.evaluate("![...cards.children].some((card) => card.checkVisibility({ checkOpacity: true }))")
    player.page.mouse.click(*stock)
    for key in ("d", "p", "d"):
        player.page.keyboard.press(key)
    assert player.moves == ["d"]


@pytest.mark.slow
def test_back_closes_a_dialog_before_it_leaves_the_game(profile, host):
    page = profile().new_page()
    page.goto(host.address + "notices.txt")
    page.goto(host.address + "#deal=10")
    player = Player(page).ready()
    for name in ("menu", "settings"):
        player.play("d")
        player.open(name)
        page.evaluate("history.back()")
        expect(player.dialog).to_be_empty()
    assert player.reload().moves == ["d", "d"]
    player.open("help")
    player.close()
    page.evaluate("history.back()")
    page.wait_for_url("**/notices.txt")


@pytest.mark.parametrize("size", [(390, 780), (780, 390)])
def test_the_tabs_of_statistics_keep_their_place_and_their_game(visit, size):
    player = visit("game=golf&deal=1", size=size)
    player.open("statistics")
    player.find("dialog select").select_option("klondike-3")
    places = set()
    for tab in ("history", "calendar", "statistics"):
        player.do(tab)
        player.find(f"dialog.{tab}").evaluate("(box) => Promise.all(box.getAnimations().map((each) => each.finished))")
        expect(player.find("dialog select")).to_have_value("klondike-3")
        places.add(round(player.find("dialog .tabs").bounding_box()["y"]))
    assert len(places) == 1
    player.close()
    player.open("statistics")
    expect(player.find("dialog select")).to_have_value("golf")
