"""An owner's own HTML, from a second server, and a language that the owner adds."""

import pytest
from playwright.sync_api import expect

from game.site import publish
from game.site.config import Config
from game.site.texts.checking import to_translate

from ..owner import owners_config
from .player import PHONE, Player
from .test_access import every_screen

HEAD = """<meta name="verification" content="1">
<script src="OTHER/missing.js"></script><script src="OTHER/counter.js"></script>
<script>addEventListener("DOMContentLoaded", () => count("visit"))</script><script>throw new Error("ours")</script>"""
FOOT = """<div id="ad" onclick="count('click')" style="position:fixed;inset:0;z-index:999999;height:900px">Ad</div>
<script>document.write("<i id=written>Hello</i>")</script><script src="OTHER/hangs.js"></script>"""
LONG_NAME = "Los Mejores Solitarios de Cartas de la Península y las Islas"


@pytest.fixture
def other(serve):
    return serve({"counter.js": b"var counted = []; function count(what) { counted.push(what) }"}, folder="/")


@pytest.fixture
def owned(serve, other, unfinished_site, tmp_path):
    origin = other.address.rstrip("/")
    files = {
        "head.html": HEAD.replace("OTHER", origin),
        "foot.html": FOOT.replace("OTHER", origin),
        "pages/es/privacidad.md": "# Privacidad\n\nNada.",
    }
    toml = f'name = "{LONG_NAME}"\ngames = ["golf", "pyramid"]\nlanguages = ["es"]\norigins = ["{origin}"]'
    return serve(publish.finished(unfinished_site, owners_config(tmp_path, files, toml)))


def test_an_owners_scripts_run_and_neither_stop_nor_cover_the_game(profile, owned):
    page = profile(size=PHONE, errors_expected=True).new_page()
    page.route("**/hangs.js", lambda route: None)
    page.goto(owned.address + "#deal=1", wait_until="domcontentloaded")
    player = Player(page).ready()
    page.wait_for_selector("#foot #written", state="attached")
    player.play("d")
    table, foot = (page.locator(part).bounding_box() for part in ("#app", "#foot"))
    assert table["y"] == 0 and foot["y"] >= table["height"] == PHONE[1] - 40
    page.locator("#ad").dispatch_event("click")
    page.wait_for_function("counted.join() === 'visit,click'")
    assert page.evaluate("brand.scrollWidth <= brand.clientWidth && brand.clientWidth > 200")
    player.open("settings")
    expect(page.locator("[name=language]")).to_have_count(0)
    player.close()
    player.open("backup")
    with page.expect_download() as download:
        player.do("export")
    assert download.value.suggested_filename.startswith("los-mejores-solitarios-de-cartas-de-la-península-")
    player.close()
    player.open("menu")
    page.locator("dialog").get_by_text("Privacidad").click(no_wait_after=True)
    expect(page.locator("main h1")).to_have_text("Privacidad")
    page.wait_for_selector("#foot #written", state="attached")


def test_an_embed_has_none_of_it(visit, owned, other):
    player = visit("embed=1&deal=1", at=owned)
    player.play("d")
    player.find("#effects").wait_for(state="attached")
    assert (player.find("#foot, [data-own]").count(), other.asked) == (0, [])


def test_the_404_page_finds_the_root_and_a_link_names_its_games_page(profile, serve, unfinished_site):
    host = serve(publish.finished(unfinished_site, Config(games=("golf", "pyramid"), languages=("es",))))
    page = profile().new_page()
    page.goto(host.address + "es/antigua/pagina.html")
    page.locator(f'main a[href="{host.folder}es/"]').click()
    page.locator('#guide a[href$="golf/"]').click()
    page.wait_for_url("**/es/golf/**")
    player = Player(page).ready()
    player.switch_to("pyramid")
    player.open("share")
    assert page.input_value("#link").startswith(host.address + "es/pyramid/#game=pyramid&")


@pytest.mark.slow
def test_an_added_language_is_chosen_counted_in_and_never_read_as_html(visit, serve, unfinished_site, tmp_path):
    texts = {key: text + '"><u class=leak>' for key, text in to_translate("ast").items() if "format." not in key}
    config = owners_config(tmp_path, {"texts/ast.json": texts}, 'games = ["escalator", "klondike-3", "freecell"]')
    host = serve(publish.finished(unfinished_site, config))
    host.refused.append("app/solver")
    player = visit("theme=light", at=host, locale="ast-ES")
    expect(player.find('[data-action="hint"]')).to_contain_text('Hint"><u')
    assert [screen for screen in every_screen(player) if player.find(".leak").count()] == []
    player.close()
    player.open("settings")
    expect(player.find("dialog")).to_contain_text("Asturianu")
