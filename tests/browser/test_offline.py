import pytest
from playwright.sync_api import expect

from game.play.puzzles.puzzle import puzzles_of
from game.site import PARTS, publish
from game.site.bundles import packing
from game.site.config import Config

from ..reference import ROOT
from ..slow import slow_except
from .player import Player
from .test_screenshots import give, png

ONLINE = {"service_workers": "allow"}
KEYS = "async () => (await (await caches.open('paciencia:/games/paciencia/')).keys()).map((key) => key.url)"
UPDATE = "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})"


def stored(player, how_much="ready", install=True):
    """Installing is one way to have the solver fetched."""
    player.find("#effects").wait_for(state="attached")
    if install:
        player.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(player.find("html")).to_have_attribute("data-offline", how_much)


@pytest.fixture(scope="module")
def next_release(unfinished_site):
    """The site with a change in its core and in a language."""
    view = "game/web/table/view.py"
    core, *spanish = (f"{PARTS}bundles/{name}" for name in ("core", "es", "catalog-es"))
    changed = packing.prepared({view: (ROOT / view).read_text().replace('meta("name")', '"Next"')}, as_bytecode=True)
    site = unfinished_site | {core: packing.packed(packing.unpacked(unfinished_site[core]) | changed)}
    for bundle in spanish:
        files = packing.unpacked(site[bundle])
        site[bundle] = packing.packed({name: files[name].replace(b'"Pista"', b'"Nueva pista"') for name in files})
    return publish.finished(site)


def test_after_one_visit_everything_works_with_the_server_stopped(visit, host, full_browser):
    player = visit("game=klondike-3&deal=13", on=full_browser, **ONLINE)
    stored(player)
    devtools = player.page.context.new_cdp_session(player.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    host.stop()
    player = visit(beside=player)
    for language, hint in (("es", "Pista:"), ("pt", "Dica:")):
        player.set(language=language)
        player.hint()
        expect(player.notice).to_contain_text(hint)
    stored(player)


@pytest.mark.parametrize("address", slow_except(["es/freecell-solver/", "#puzzle={}"], "es/freecell-solver/"))
def test_the_solver_page_and_a_linked_puzzle_work_offline_with_no_move_made(profile, host, address):
    puzzle = puzzles_of("klondike-3")[0]
    page = profile(**ONLINE).new_page()
    page.goto(host.address + address.format(puzzle.id))
    player = Player(page).ready()
    stored(player, install=False)
    host.stop()
    if "puzzle" in address:
        player.reload().expects(puzzle="open")
        player.play_all(puzzle.solution)
        player.do("puzzle_next")
        player.expects(puzzle="open")
    else:
        player.reload().find("#opening input").wait_for()
        page.get_by_text("Resolver este ejemplo").click()
        player.ready().expects(verdict="winnable")


def test_a_visit_cut_short_during_the_solvers_download_still_plays(visit, host):
    host.refused.append("pyodide.asm.wasm")
    player = visit("game=klondike-3&deal=13", **ONLINE)
    stored(player, "game")
    host.stop()
    player.reload().play("d")
    player.hint()
    expect(player.notice).to_contain_text("Only a guess")


def test_the_solver_is_fetched_from_the_first_move_and_never_for_a_reader(visit, host):
    player = visit("game=klondike-3&deal=13", **ONLINE)
    stored(player, "game", install=False)
    assert not any("pyodide" in path for path in host.asked)
    player.play("d")
    stored(player, install=False)


@pytest.mark.slow
def test_with_data_saver_the_solver_waits_until_asked_for(visit, host):
    saver = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
    player = visit("game=klondike-3&deal=13", script=saver, **ONLINE)
    stored(player, "game", install=False)
    player.play("d")
    assert not any("pyodide" in path for path in host.asked)
    player.hint()
    stored(player, install=False)


def test_an_update_is_offered_keeps_the_game_and_mixes_nothing(visit, host, next_release):
    first = visit("deal=10", **ONLINE)
    stored(first)
    first.page.evaluate("caches.open('another site').then((cache) => cache.put('/x', new Response('x')))")
    first.play("QH")
    second = visit("deal=52", beside=first)
    stored(second)
    old_files, host.files, host.asked = host.files, next_release, []
    first.page.evaluate(UPDATE)
    expect(first.notice).to_contain_text("new version")
    first.play("d")
    assert first.page.title().endswith("Paciencia")
    first.find("[data-do=update]").click()
    expect(first.page).to_have_title("Escalator · Next")
    stored(first)
    assert first.moves == ["QH", "d"]
    assert not any(path.startswith("runtime/") for path in host.asked)

    second.set(language="es")
    expect(second.find('[data-action="hint"]')).to_have_text("Pista")
    expect(second.notice).to_contain_text("versión nueva")
    second.page.close()
    host.stop()
    stored(first.reload())
    assert first.hint()
    outdated = [host.address + name for name in old_files if name not in next_release]
    assert outdated
    assert not set(outdated) & set(first.page.evaluate(KEYS))
    assert "another site" in first.page.evaluate("caches.keys()")


@pytest.mark.slow
def test_an_update_brings_its_screenshot_reader_to_a_player_who_has_used_one(visit, host, next_release):
    player = visit("solver=1", **ONLINE)
    stored(player)
    assert not any("numpy" in path or "reader" in path for path in host.asked)
    give(player, png())
    expect(player.find("#panel p")).to_contain_text("No table was found")
    # As if the next version's had another name.
    (archive,) = [key for key in player.page.evaluate(KEYS) if "/reader-" in key and key.endswith(".zip")]
    player.page.evaluate("async (key) => (await caches.open('paciencia:/games/paciencia/')).delete(key)", archive)
    host.files = next_release
    player.page.evaluate(UPDATE)
    expect(player.notice).to_contain_text("new version")
    assert archive in player.page.evaluate(KEYS)


@pytest.mark.parametrize("fault", slow_except(["missing", "corrupt", "stale page"], "corrupt"))
def test_a_failed_update_leaves_the_old_version_working(visit, host, next_release, fault):
    player = visit("deal=10", **ONLINE)
    stored(player)
    core = next(name for name in next_release if name.startswith("app/core-"))
    host.files = next_release | {"corrupt": {core: b"{}"}, "stale page": {"index.html": host.files["index.html"]}}.get(
        fault, {}
    )
    host.refused += [core] if fault == "missing" else []
    state = player.page.evaluate(
        """navigator.serviceWorker.ready.then((registration) => new Promise((done) => {
          registration.onupdatefound = () =>
            (registration.installing.onstatechange = ({ target }) => done(target.state));
          registration.update();
        }))"""
    )
    host.stop()
    stored(player.reload())
    assert (state, player.page.title()) == ("redundant", "Escalator · Paciencia")


@pytest.mark.slow
def test_an_update_that_drops_the_game_says_so_and_leads_to_the_root(profile, host, unfinished_site):
    host.refused.append("pyodide")
    page = profile(**ONLINE).new_page()
    page.goto(host.address + "en/golf/#deal=1")
    player = Player(page).ready()
    stored(player, "game")
    player.play("d")
    host.files = publish.finished(unfinished_site, Config(games=("pyramid",), languages=("en",)))
    page.evaluate(UPDATE)
    expect(player.notice).to_contain_text("leaves out Golf")
    player.switch_to("pyramid")
    expect(player.notice).to_contain_text("Your game is kept")
    player.find("[data-do=update]").click()
    page.wait_for_url(host.address)
    player.ready().expects(game="pyramid")
