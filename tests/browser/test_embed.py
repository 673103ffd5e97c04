"""Embeds, on a second site: `localhost` is not the same site as 127.0.0.1."""

import pytest
from playwright.sync_api import expect

from ..reference import WINS
from .player import BLOCK_STORAGE, Player

RECORDER = """<script>window.heard = [];
for (const type of ["ready", "move", "win", "error"])
  document.addEventListener("paciencia-" + type, (event) => heard.push({ type, id: event.target.id, ...event.detail }));
</script>"""
LINE = WINS["escalator"]["moves"].split(".")


@pytest.fixture
def embed(profile, serve, host):
    def opened(body, loading="defer", **options):
        tag = f'<script src="{host.address}embed.js" {loading}></script>'
        page_text = f'<!doctype html><body style="margin:0">{RECORDER}{tag}{body}'.replace("SITE", host.address)
        other = serve({"index.html": page_text.encode()}, folder="/")
        page = profile(**options).new_page()
        page.goto(other.address.replace("127.0.0.1", "localhost"))
        return page

    return opened


def inside(page, selector="iframe"):
    return Player(page, page.wait_for_selector(selector).content_frame()).ready()


def heard(page, count):
    page.wait_for_function(f"heard.length >= {count}")
    return page.evaluate("heard")


def test_a_plain_iframe_with_storage_blocked_gives_escalators_hints_with_no_download(embed, host):
    frame = '<iframe src="SITEindex.html#embed=1&game=escalator&deal=10" width=320 height=520></iframe>'
    player = inside(embed(frame, script=BLOCK_STORAGE, service_workers="allow"))
    player.play_all(LINE)
    expect(player.find("#summary")).to_contain_text("possible")
    player.press("undo")
    assert player.hint() == LINE[-1]
    assert not any("pyodide" in path or "sw.js" in path for path in host.asked)


def test_two_elements_fire_their_events_and_follow_their_attributes(embed):
    elements = "<paciencia-game id=a game=escalator deal=10 lang=es></paciencia-game>"
    elements += "<paciencia-game id=b game=klondike-1 deal=7></paciencia-game>"
    page = embed("<input autofocus>" + elements, size=(320, 1300))
    first, second = inside(page, "#a iframe"), inside(page, "#b iframe")
    entries = page.evaluate("history.length")
    assert page.evaluate("[document.activeElement.tagName, scrollY, document.documentElement.scrollWidth]") == [
        "INPUT",
        0,
        320,
    ]
    first.play("QH")
    first.press("undo")
    first.press("redo")
    assert heard(page, 5)[-1] == {
        "type": "move",
        "id": "a",
        "game": "escalator",
        "deal": 10,
        "moves": "QH",
        "score": 1,
        "status": "playing",
    }
    page.evaluate("a.lang = 'pt'; a.setAttribute('theme', 'dark')")
    expect(first.find('[data-action="hint"]')).to_have_text("Dica")
    expect(first.find("html")).to_have_attribute("data-theme", "dark")
    page.evaluate("b.setAttribute('game', 'klondike-3'); b.setAttribute('deal', '2147483647')")
    assert [(each["type"], each["game"], each["deal"]) for each in heard(page, 6)[5:]] == [
        ("ready", "klondike-3", 2147483647)
    ]
    page.evaluate("b.setAttribute('deal', 'x')")
    assert "“x” is not a deal number" in heard(page, 7)[6]["message"]
    assert (first.moves, second.misplaced(), page.evaluate("history.length")) == (["QH"], [], entries)


@pytest.mark.slow
def test_a_moved_element_keeps_its_game_and_does_not_win_again(embed):
    page = embed("<div id=elsewhere></div><paciencia-game id=a deal=10></paciencia-game>")
    inside(page).play_all(LINE)
    assert heard(page, len(LINE) + 2)[-1]["type"] == "win"
    page.evaluate("heard = []; elsewhere.append(a)")
    player = inside(page)
    player.press("undo")
    assert [(each["type"], each["status"]) for each in heard(page, 2)] == [("ready", "won"), ("move", "playing")]
    page.evaluate("heard = []; document.body.append(a)")
    player = inside(page)
    player.press("redo")
    player.press("undo")
    assert [each["type"] for each in heard(page, 3)] == ["ready", "move", "move"]
    page.evaluate("a.remove()")
    assert page.evaluate("window.length") == 0


def test_a_moved_element_remembers_help(embed):
    page = embed(f"<paciencia-game id=a deal=10 moves={'.'.join(LINE[:-1])}></paciencia-game>")
    page.evaluate("onmessage = ({ data }) => (window.told = data.paciencia); 0")
    inside(page).hint()
    page.wait_for_function("told.includes('assisted')")
    page.evaluate("heard = []; document.body.append(a)")
    inside(page).play(LINE[-1])
    assert heard(page, 3)[-1]["assisted"] is True


def test_hosts_keep_their_saves_apart_and_each_starts_from_the_one_that_they_shared(profile, serve, host):
    element = f'<script src="{host.address}embed.js"></script><paciencia-game deal=10 save=club></paciencia-game>'
    frame = f'<iframe src="{host.address}#embed=1&deal=10&save=club" width=600 height=600></iframe>'
    hosts = [serve({"index.html": b"<!doctype html><body>" + body.encode()}, folder="/") for body in (element, frame)]
    page = profile().new_page()

    def visited(place):
        page.goto(hosts[place].address)
        return inside(page)

    visited(0).play("QH")
    page.goto(host.address + "notices.txt")
    page.evaluate("""for (const [key, text] of Object.entries(localStorage)) {
      localStorage.removeItem(key);
      localStorage.setItem(key.replace(/@[^:]*/, ""), text);
    }""")
    assert "paciencia-embed:/games/paciencia/:club:latest" in page.evaluate("Object.keys(localStorage)")
    visited(0).play("d")
    assert [visited(place).moves for place in (1, 0)] == [["QH"], ["QH", "d"]]


def test_quick_play_spares_the_hosts_ration_of_history_writes_and_survives_a_reload(embed):
    count = """window.writes = 0; const write = history.replaceState.bind(history);
      history.replaceState = (...given) => (writes++, write(...given))"""
    page = embed('<iframe src="SITE#embed=1&game=klondike-1" width=600 height=600></iframe>', script=count)
    player = inside(page)
    player.play("d")
    presses = """writes = 0;
      for (const action of Array(30).fill(["undo", "redo"]).flat().concat("undo", "new", "new", "new"))
        document.querySelector(`[data-action=${action}]`).click();
      writes"""
    # The ration, and two as the first new deal takes the link's position out of the address.
    assert player.frame.evaluate(presses) <= 3 + 2
    deal = player["deal"]
    player.frame.wait_for_function("deal => JSON.parse(history.state).deal == deal", arg=deal)
    player.play("d")
    with player.frame.expect_navigation(wait_until="load"), page.expect_request("**/*.wasm"):
        player.frame.evaluate("location.reload()")
    player.ready().expects(deal=deal, moves="d")


@pytest.mark.slow
def test_a_win_fires_once_and_not_when_it_is_watched(embed):
    page = embed("<paciencia-game id=a deal=10></paciencia-game>")
    player = inside(page)
    player.play_all(LINE)
    player.press("undo")
    player.press("redo")
    assert [each["assisted"] for each in heard(page, len(LINE) + 4) if each["type"] == "win"] == [False]
    player.choose("restart")
    player.play_all(LINE[:-3])
    page.evaluate("heard = []")
    player.choose("watch")
    for _ in range(3):
        player.do("study_forward")
    player.expects(status="won")
    player.do("leave")
    player.press("undo")
    assert {each["type"] for each in heard(page, 1)} == {"move"}


def test_a_bad_game_or_theme_is_an_error_event(embed):
    elements = "<paciencia-game id=a game=nothing></paciencia-game><paciencia-game id=b theme=pink></paciencia-game>"
    page = embed(elements, size=(320, 1300))
    events = heard(page, 3)
    told = {id: [each.get("message", each["type"])[:24] for each in events if each["id"] == id] for id in "ab"}
    assert told == {"a": ["There is no game “nothin"], "b": ["ready", "There is no theme “pink”"]}
    # The visitor followed no link, so the notice speaks of the page.
    expect(inside(page, "#b iframe").notice).to_contain_text("not set up correctly on this page")


def test_a_failed_load_is_an_error_event(embed, host):
    host.refused.append("micropython.wasm")
    page = embed("<paciencia-game id=a game=klondike-1 lang=es></paciencia-game>", errors_expected=True)
    (event,) = heard(page, 1)
    assert "No se pudo cargar" in event.pop("message")
    assert event == {
        "type": "error",
        "id": "a",
        "game": "klondike-1",
        "deal": None,
        "moves": "",
        "score": 0,
        "status": None,
    }


def test_messages_from_other_windows_are_ignored(embed):
    page = embed(
        "<paciencia-game id=a deal=10></paciencia-game><paciencia-game id=b deal=52></paciencia-game>", size=(320, 1300)
    )
    first, _ = inside(page, "#a iframe"), inside(page, "#b iframe")
    forged = {"paciencia": '{"type": "win", "detail": {}, "position": "deal=99"}'}
    for window in (page, first.frame):
        window.evaluate("(data) => new Promise((done) => { onmessage = () => done(); postMessage(data, '*') })", forged)
    first.play("QH")
    assert ([each["type"] for each in heard(page, 3)], first["deal"]) == (["ready", "ready", "move"], "10")


def test_an_embed_far_down_waits_and_leaves_the_hosts_scrolling_alone(embed, host):
    filler = '<div style="height:4000px"></div>'
    page = embed(
        filler + "<paciencia-game id=a game=klondike-3 deal=13></paciencia-game>" + filler,
        size=(360, 640),
        has_touch=True,
    )
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert host.asked == ["embed.js"]
    page.evaluate("a.scrollIntoView()")
    player = inside(page)
    player.play("d")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Space"):
        page.keyboard.press(key)
    player.misplaced()
    assert page.evaluate("scrollY") == 4000
    player.touch("Start", (30, 420))
    for y in range(400, 200, -20):
        player.touch("Move", (30, y))
    player.touch("End")
    page.wait_for_function("scrollY > 4050")


def test_the_script_loads_as_a_module_and_an_embed_leaves_saves_alone(visit, serve, site):
    page_text = b"<!doctype html><script type=module src=embed.js></script><paciencia-game deal=52></paciencia-game>"
    host = serve(site | {"own.html": page_text})
    main = visit("deal=10", at=host)
    main.play("QH")
    main.page.goto(host.address + "own.html")
    before = main.page.evaluate("({ ...localStorage })")
    player = inside(main.page)
    player.play("d")
    player.set(sound=True)
    assert (player.moves, main.page.evaluate("({ ...localStorage })")) == (["d"], before)


@pytest.mark.parametrize(
    ("sandbox", "says"),
    [("", "allow-scripts"), ("allow-scripts", "allow-same-origin"), ("allow-scripts allow-same-origin", "")],
)
def test_a_sandboxed_frame_plays_or_names_the_permission(embed, sandbox, says):
    page = embed(
        f'<iframe sandbox="{sandbox}" src="SITE#embed=1&deal=10" width=600 height=600></iframe>',
        errors_expected=bool(says),
    )
    if says:
        frame = page.wait_for_selector("iframe").content_frame()
        frame.wait_for_load_state()
        expect(
            frame.locator("#loading p").filter(has_text=says).first if sandbox else frame.locator("#loading")
        ).to_be_visible()
        assert says in frame.content()
    else:
        assert inside(page).hint()


def test_the_example_page_writes_the_snippet(profile, host):
    page = profile(locale="es").new_page()
    page.goto(host.address + "embed.html")
    page.locator("select[name=game]").select_option("klondike-1")
    page.locator("[name=deal]").fill("42")
    page.keyboard.press("Tab")
    snippet = page.locator("#snippet").input_value()
    assert f'src="{host.address}embed.js"' in snippet
    assert 'game="klondike-1" deal="42"' in snippet
    inside(page).expects(game="klondike-1", deal="42")
