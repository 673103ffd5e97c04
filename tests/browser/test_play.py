"""Whole games, gestures, links and loading."""

from functools import cache

import pytest
from playwright.sync_api import expect

from game.families.deal_tables import deals
from game.families.session import Session
from game.site import assemble, publish
from game.solving.searches import decide
from tools.rig import gzipped

from ..reference import FOREIGN, POSITIONS, WINS, link_to, moves_of, session_of
from ..slow import slow_except
from .player import DESKTOP, ONE_OF_EACH_KIND, PHONE, SIDEWAYS, Player

# Of a longer game, a test plays only the start and the end.
LONGEST = 130
LINE = moves_of(WINS["escalator"])


@cache
def win_of(game):
    """The reference data's, or else the solver's for the first deal that it wins quickly."""
    if game in WINS:
        return WINS[game]
    lines = ((deal, decide(Session(game, deal).position, 2).moves) for deal in deals(game, "easy") or range(1, 100))
    return next({"game": game, "deal": str(deal), "moves": ".".join(line)} for deal, line in lines if line)


def play_to_the_end(player, game, most=LONGEST, **how):
    line = moves_of(win_of(game))
    if len(line) > most:
        player.play_all(line[: most // 2], **how)
        # The game may finish itself, so the end is counted from where it would.
        session = session_of(win_of(game))
        last = next((at for at, each in enumerate(session.positions) if session.game.finish(each)), len(line))
        resumed = max(most // 2, last - most // 2)
        player.go(link_to(win_of(game), resumed))
        line = line[resumed:]
    player.play_all(line, **how)
    player.expects(status="won")


@pytest.mark.parametrize("game", slow_except(ONE_OF_EACH_KIND, "escalator", "klondike-3", "freecell", "spider-1"))
def test_a_whole_game_by_touch(visit, game):
    player = visit(link_to(win_of(game), 0), size=PHONE, has_touch=True)
    play_to_the_end(player, game, LONGEST if game in ONE_OF_EACH_KIND[:2] else 16, by="touch")
    expect(player.find("#summary")).to_contain_text("You won!")
    assert player.misplaced() == []


@pytest.mark.parametrize("game", ["klondike-1", "pyramid"])
def test_a_game_by_dragging_with_a_mouse(visit, game):
    player = visit(link_to(win_of(game), 0), size=DESKTOP)
    play_to_the_end(player, game, most=12, dragging=True)
    assert player.misplaced() == []


@pytest.mark.slow
def test_the_same_page_runs_on_pyodide(visit, serve):
    player = visit(link_to(WINS["escalator"], -3), at=serve(publish.finished(assemble.assemble(on_pyodide=True))))
    player.play_all(LINE[-3:])
    player.choose("statistics")
    expect(player.statistic("won")).to_have_text("1")
    assert player.reload()["status"] == "won"


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_nothing_scrolls_and_the_tools_are_in_view(visit, size):
    player = visit(link_to(POSITIONS["tall_column"]), size=size)
    player.deck = session_of(POSITIONS["tall_column"]).deck
    assert player.misplaced() == []
    assert player.page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == list(size)
    for selector in ['[data-card="AS"]', *(f'[data-action="{name}"]' for name in ("new", "undo", "redo", "hint"))]:
        expect(player.find(selector)).to_be_in_viewport(ratio=1)


def test_input_outruns_animation_and_every_card_lands(visit):
    player = visit(link_to(WINS["klondike-3"], 60), reduced_motion="no-preference")
    box = player.find('[data-action="undo"]').bounding_box()
    for _ in range(30):
        player.page.mouse.click(box["x"] + 20, box["y"] + 20)
    stock = player.point("stock")
    for _ in range(5):
        player.page.mouse.click(*stock)
    assert (len(player.moves), player.misplaced()) == (35, [])


def test_a_win_is_celebrated_and_can_be_undone(visit):
    player = visit(link_to(WINS["escalator"], -1), reduced_motion="no-preference")
    player.stop_time()
    player.play("5S")
    player.page.clock.run_for(500)
    assert player.find("#effects b").count() > 0
    player.press("undo")
    assert player.find("#effects b").count() == 0
    player.page.clock.run_for(5000)
    player.page.clock.resume()
    assert (player.misplaced(), player.find("#summary").is_hidden()) == ([], True)


def test_a_new_game_is_dealt_and_one_under_way_is_just_there(visit):
    record = "window.dealt = 0; addEventListener('animationstart', ({ target }) => (dealt += 'card' in target.dataset))"
    player = visit(link_to(WINS["klondike-3"], 60), script=record, reduced_motion="no-preference")
    assert (player.misplaced(), player.page.evaluate("dealt")) == ([], 0)
    player.stop_time()
    player.press("new")
    player.page.wait_for_function("dealt === 52")


@pytest.mark.parametrize(("by", "embed"), [("mouse", ""), ("touch", "&embed=1")])
def test_sliding_the_next_card_off_the_stock_draws_it(visit, by, embed):
    for link, card, pile in (("escalator&deal=10", "4H", "foundation"), ("klondike-3&deal=13", "stock", "waste")):
        player = visit(f"game={link}{embed}", size=PHONE, has_touch=True)
        player.drag(card, pile, by)
        player.expects(moves="d")


def test_a_finger_may_slide_anywhere_on_the_stock(visit):
    player = visit("game=escalator&deal=10", size=PHONE, has_touch=True)
    x, y = player.point("stock")
    for kind, *points in (("Start", (x, y)), ("Move", (x, y + 20)), ("Move", (x, y + 30)), ("End",)):
        player.touch(kind, *points)
    player.expects(moves="d")


def test_a_double_click_is_one_move(visit):
    player = visit("game=klondike-1&deal=37")
    player.page.mouse.dblclick(*player.point("4C"))
    player.page.mouse.dblclick(*player.point("stock"))
    assert player.moves == ["4C5", "d", "d"]


def test_a_long_press_offers_both_places(visit):
    player = visit("game=klondike-1&deal=37", has_touch=True, size=PHONE)
    player.touch("Start", player.point("4C"))
    expect(player.find(".target:visible")).to_have_count(2)
    player.touch("End")
    player.tap("column-7", "touch")
    player.expects(moves="4C7")


def test_a_pen_plays_like_a_mouse(visit):
    player = visit("game=klondike-1&deal=37")
    pen = player.page.context.new_cdp_session(player.page)
    for kind, (x, y) in (
        ("Pressed", player.point("4C")),
        ("Moved", end := player.point("column-7")),
        ("Released", end),
    ):
        event = {"type": "mouse" + kind, "x": x, "y": y, "button": "left", "pointerType": "pen", "clickCount": 1}
        pen.send("Input.dispatchMouseEvent", event | {"buttons": int(kind != "Released")})
    player.expects(moves="4C7")


def test_cancelled_and_refused_drags_return(visit):
    player = visit("game=klondike-3&deal=13", has_touch=True, size=PHONE)
    player.drag("AH", "foundation-C", "touch", drop=False)
    assert player.find(".target:visible").bounding_box() == player.find('[data-pile="foundation-H"]').bounding_box()
    player.touch("Cancel")
    assert player.misplaced() == []
    player.drag("AH", "foundation-C", drop=False)
    player.page.keyboard.press("Escape")
    player.page.mouse.up()
    player.stop_time()
    player.drag("AH", "column-1")
    expect(player.notice).to_contain_text("alternating colours")
    player.page.clock.resume()
    assert (player.moves, player.misplaced()) == ([], [])


def test_being_stuck_offers_ways_out_and_locks_nothing(visit):
    player = visit("game=klondike-3&deal=35")
    expect(player.notice.get_by_role("button")).to_have_text(["New", "More choices"])
    player.play("d")
    player.expects(moves="d", status="stuck", **{"dead-end": ""})
    player.choose("restart")
    player.expects(moves="", deal="35")


@pytest.mark.slow
def test_choosing_and_sharing_a_deal(visit):
    player = visit("game=klondike-3&deal=5", permissions=["clipboard-read", "clipboard-write"])
    player.choose("choose")
    player.find("textarea").fill("<img src=x>")
    player.page.keyboard.press("Enter")
    expect(player.find("dialog [role=status]")).to_have_class("problem")
    expect(player.find("textarea")).to_have_value("<img src=x>")
    player.find("textarea").fill(FOREIGN["solvitaire"])
    player.find("[data-do=submit]").click()
    player.expects(deal="")
    player.deck = Session("klondike-3", 1).deck
    player.play("d")
    player.choose("share")
    expect(player.find("dialog [role=status]")).to_have_text("Copied.")
    friend = visit(player.page.evaluate("navigator.clipboard.readText()").partition("#")[2])
    friend.deck = player.deck
    assert (friend["game"], friend["deal"], friend.moves, friend.misplaced()) == ("klondike-3", "", ["d"], [])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("game=<img>", "no game “<img>”"),
        ("deal=10&moves=QH.5S", "Move 2, “5S”"),
        ("deal=1&moves=" + "d." * 10_001, "10,000"),
    ],
    ids=["game", "move", "limit"],
)
def test_a_bad_link_names_the_cause_and_leaves_saves_alone(visit, link, cause):
    player = visit("deal=52")
    player.play("d")
    player.page.goto("about:blank")
    stored = player.page.context.storage_state()
    second = visit(link, beside=player)
    expect(second.notice).to_contain_text(cause)
    assert (second["deal"], second.moves, second.page.context.storage_state()) == ("52", ["d"], stored)


def test_a_bad_link_still_offers_the_game_that_it_names(visit):
    assert visit("game=klondike-1&deal=x")["game"] == "klondike-1"


@pytest.mark.parametrize("missing", slow_except(["core.js", "micropython.wasm", "app/core-", "app/es-"], "app/core-"))
def test_a_failed_load_says_so_and_can_be_retried(profile, host, missing):
    host.refused.append(missing)
    page = profile(errors_expected=True, locale="es-MX").new_page()
    page.goto(host.address)
    expect(page.locator("#loading")).to_contain_text("No se pudo cargar", timeout=20_000)
    host.refused.clear()
    page.get_by_role("button", name="Reintentar").click()
    assert Player(page).ready()["game"] == "escalator"


@pytest.mark.parametrize("bundle", ["app/core-", "app/family-escalator-"])
def test_a_file_that_was_cut_short_counts_as_not_loaded(profile, serve, site, bundle):
    cut = {path: content[: len(content) // 2] for path, content in site.items() if path.startswith(bundle)}
    page = profile(errors_expected=bundle == "app/core-", locale="es-MX").new_page()
    page.goto(serve(site | cut).address)
    expect(page.locator("#loading")).to_contain_text("No se pudo cargar", timeout=20_000)


def test_little_is_fetched_before_play_and_nothing_jumps_after(visit, host, site):
    watch = """window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
        .observe({ type: "layout-shift" });
      new MutationObserver(() => (window.playable ??= performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-status"] })"""
    player = visit(script=watch, size=PHONE, locale="pt-BR")
    early = player.page.evaluate(
        "performance.getEntriesByType('resource').filter((r) => r.startTime < playable).map((r) => r.name)"
    )
    assert sum(len(gzipped(site[name.removeprefix(host.address)])) for name in ["index.html", *early]) <= 360_000
    assert [
        name for name in early if any(late in name for late in ("court", "extras", "pyodide", "/es-", "/en-"))
    ] == []
    player.find("#effects").wait_for(state="attached")
    assert player.page.evaluate("shift") < 0.01
