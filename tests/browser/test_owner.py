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
<script>onload = () => count("load"); addEventListener("DOMContentLoaded", () => count(later))</script>
<script>throw new Error("ours")</script>"""
FOOT = """<div id="ad" onclick="count('click')" style="height:900px">Ad</div><script src="OTHER/missing.js"></script>
<script>var later = "visit"; document.write("<i id=written>Hello</i>")</script>
<script async src="OTHER/hangs.js"></script>"""
SAMPLE = """<div id="sample"><h1>A</h1><p>B</p><ul><li>C</li></ul><svg><rect width="9" height="9"/></svg>
<button>D</button><select></select><textarea></textarea><a href="#" class="button card note">E</a></div>"""
FORM = """<form method="post" action="/subscribe"><input name="mail" onkeydown="window.heard = event.key">
<button type="button" data-action="undo">Clear</button></form>"""
LOOKS = """() => [...document.querySelectorAll("#sample *")].map((element) => {
  const style = getComputedStyle(element);
  const names = ["position", "display", "boxSizing", "fill", "stroke", "paddingLeft", "borderTopStyle"];
  return names.map((name) => style[name]);
})"""
LONG_NAME = "Los Mejores Solitarios de Cartas de la Península y las Islas"


@pytest.fixture
def other(serve):
    return serve({"counter.js": b"var counted = []; function count(what) { counted.push(what) }"}, folder="/")


@pytest.fixture
def owned(serve, other, unfinished_site, tmp_path):
    origin = other.address.rstrip("/")
    files = {
        "head.html": HEAD.replace("OTHER", origin),
        "foot.html": FOOT.replace("OTHER", origin) + SAMPLE + FORM,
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
    page.wait_for_function("counted.length === 2")
    page.locator("#ad").dispatch_event("click")
    assert page.evaluate("counted") == ["visit", "load", "click"]
    assert page.evaluate("indexedDB instanceof IDBFactory")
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


def test_our_styles_and_keys_leave_an_owners_elements_alone(profile, owned):
    page = profile(errors_expected=True).new_page()
    page.set_content("<!doctype html>" + SAMPLE)
    plain = page.evaluate(LOOKS)
    page.route("**/subscribe", lambda route: route.fulfill(body=route.request.post_data))
    page.goto(owned.address + "es/golf/#game=golf&deal=1&moves=d")
    player = Player(page).ready()
    page.wait_for_selector("#effects", state="attached")
    page.wait_for_selector("#sample")
    assert page.evaluate(LOOKS) == plain
    field = page.locator("[name=mail]")
    for scroll in ("scrollTo(0, 0)", "mail.scrollIntoView()"):
        field.evaluate(f"(mail) => {{ mail.focus(); {scroll}; window.heard = '' }}")
        page.keyboard.type("un hm7")
        assert page.evaluate("heard") == "7"
    page.get_by_text("Clear").click()
    assert (player["deal"], player.moves, field.input_value()) == ("1", ["d"], "un hm7un hm7")
    field.press("Enter")
    expect(page.locator("body")).to_have_text("mail=un+hm7un+hm7")
    page.goto(owned.address + "es/golf-solver/")
    page.click('[data-do="study_start"][value="empty_deal"]')
    page.wait_for_selector("#panel .keys")
    field.press_sequentially("7k")
    for key in ("Control+a", "Control+c", "End", "Control+v"):
        field.press(key)
    expect(field).to_have_value("7k7k")


@pytest.fixture
def with_page(unfinished_site, tmp_path):
    def built(text):
        files = {"pages/en/about.md": text, "pages/en/terms.md": "Terms."}
        return publish.finished(unfinished_site, owners_config(tmp_path, files, 'games = ["golf"]'))

    return built


@pytest.mark.slow
def test_a_page_is_fresh_after_a_reload_and_leads_back_to_the_players_language(profile, serve, with_page):
    host = serve(with_page("Old. [Terms](terms.md)"))
    page = profile(size=PHONE, service_workers="allow").new_page()
    page.goto(host.address + "pt/golf/#game=golf&deal=1&moves=d")
    page.wait_for_selector("html[data-offline]")
    page.locator("#foot").get_by_text("About").click()
    expect(page.locator("main")).to_contain_text("Old.")
    host.files = with_page("New. [Terms](terms.md)\n\n" + "|Responsibilities" * 5 + "\n" + "|-" * 5)
    page.reload()
    expect(page.locator("main")).to_contain_text("New.")
    assert page.locator("th").first.bounding_box()["height"] < 50
    host.stop()
    page.locator("main a").click()
    expect(page.locator("main")).to_contain_text("Terms.")
    page.wait_for_url("**/terms/**")
    page.get_by_role("link", name="Play").click()
    Player(page).ready().expects(deal="1", moves="d")
    expect(page.locator("html")).to_have_attribute("lang", "pt-BR")


@pytest.mark.slow
def test_long_toolbar_words_stay_in_their_buttons_and_dates_are_gregorian(visit, serve, unfinished_site, tmp_path):
    texts = {"do.undo": "Rückgängig machen", "do.redo": "Wiederherstellungen", "format.locale": "fa-IR"}
    config = owners_config(tmp_path, {"texts/fa.json": texts}, 'games = ["golf"]\nlanguages = ["fa"]')
    player = visit("day=2026-01-15", at=serve(publish.finished(unfinished_site, config)), locale="fa-IR")
    for size in (PHONE, (740, 360), (1280, 800)):
        player.resize(size)
        assert player.find("#tools button").evaluate_all("(all) => all.every((b) => b.scrollWidth <= b.clientWidth)")
    player.open("calendar")
    expect(player.find("dialog .month")).to_contain_text("۲۰")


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
