"""The table before Python, the pages in each language, an owner's site, and what an embed's host may choose."""

import pytest
from playwright.sync_api import expect

from game.site import publish
from game.site.config import Config

from .player import Player

CARDS = """Object.fromEntries([...document.querySelectorAll("[data-card]")].map((card) => {
  const { x, y, width } = card.getBoundingClientRect();
  return [card.dataset.card, [`${card.dataset.in} ${card.dataset.face}`, x, y, width]];
}))"""
STORED = "Object.fromEntries(Object.entries(localStorage))"
HOST_PAGE = b"""<!doctype html><script src="embed.js"></script><script>
  var errors = []; addEventListener("paciencia-error", ({ detail }) => errors.push(detail.message))</script>"""


def ready(page):
    page.wait_for_selector("#board[data-status]")
    return page.locator("#board")


def draw(page, moves):
    page.locator('[data-pile="stock"]').click(force=True)
    expect(page.locator("#board")).to_have_attribute("data-moves", moves)


def before_python(page, go):
    """Returns a function that lets Python start."""
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        go()

    def release():
        page.unroute("**/*.wasm")
        return ready(page)

    return release


def assert_same_table(early, real):
    assert {card: facts[0] for card, facts in early.items()} == {card: facts[0] for card, facts in real.items()}
    assert max(abs(a - b) for card in real for a, b in zip(early[card][1:], real[card][1:])) <= 12


def test_a_new_visitor_sees_the_deal_before_python_and_a_returning_one_the_last_table(profile, host):
    page = profile(size=(412, 730)).new_page()
    release = before_python(page, lambda: page.goto(host.address))
    early = page.evaluate(CARDS)
    release()
    assert page.locator("[data-card]").count() == 52
    assert_same_table(early, page.evaluate(CARDS))
    expect(page.locator('[data-do="skip"]')).to_be_visible()

    draw(page, "d")
    played = page.evaluate(CARDS)
    release = before_python(page, page.reload)
    assert_same_table(page.evaluate(CARDS), played)
    for _ in range(2):
        page.locator('[data-pile="stock"]').click(force=True)
    expect(release()).to_have_attribute("data-moves", "d.d.d")

    other = page.context.new_page()
    before_python(other, lambda: other.goto(host.address + "#deal=42"))
    assert other.evaluate(CARDS) == {}


@pytest.mark.slow
def test_the_pages_share_the_roots_saves_and_work_offline(profile, serve, site):
    host = serve(site)
    page = profile(size=(900, 420), service_workers="allow").new_page()
    host.refused.append("pyodide")
    page.goto(host.address + "pt/klondike-3")
    board = ready(page)
    expect(page.locator('[data-action="undo"]')).to_have_text("Desfazer")
    assert (board.get_attribute("data-game"), "regras" in page.title()) == ("klondike-3", True)
    draw(page, "d")
    page.wait_for_selector("html[data-offline]")
    host.stop()
    for path, game, moves in (("", "klondike-3", "d"), ("es/golf/", "golf", ""), ("en/klondike-3", "klondike-3", "d")):
        page.goto(host.address + path)
        assert [ready(page).get_attribute(name) for name in ("data-game", "data-moves")] == [game, moves]
        assert page.locator("#guide").is_visible() == bool(path)


@pytest.mark.slow
def test_a_games_page_keeps_another_language_and_hides_its_rules_under_another_game(profile, host):
    page = profile().new_page()
    page.goto(host.address + "es/golf/")
    player = Player(page).ready()
    player.set(language="pt")
    player.switch_to("freecell")
    player.reload()
    expect(page.locator('[data-action="undo"]')).to_have_text("Desfazer")
    expect(page.locator("#guide")).to_be_hidden()
    player.switch_to("golf")
    expect(page.locator("#guide")).to_be_visible()
    player.open("share")
    assert page.input_value("#link") == f"{host.address}es/golf/#game=golf&deal={player['deal']}"
    for address, undo in (("en/pyramid/", "Desfazer"), ("en/golf/#lang=es", "Deshacer")):
        page.goto(host.address + address)
        expect(page.locator('[data-action="undo"]')).to_have_text(undo)


def test_an_owners_site_offers_only_its_own_and_leaves_other_saves_alone(profile, serve, site, unfinished_site):
    host, page = serve(site), profile().new_page()
    page.goto(host.address + "#game=klondike-3&deal=7")
    ready(page)
    draw(page, "d")
    page.goto("about:blank")
    config = Config(name="<b>Sur", colour="#224488", games=("golf", "escalator"), languages=("es",), level="any")
    host.files = publish.finished(unfinished_site, config)
    page.goto(host.address + "embed.html")
    saves = {key: text for key, text in page.evaluate(STORED).items() if ":play:" in key}
    page.goto(host.address + "#game=klondike-3")
    expect(ready(page)).to_have_attribute("data-game", "golf")
    expect(page.locator("#notice")).to_contain_text("«klondike-3» no se ofrece aquí")
    draw(page, "d")
    page.click('[data-do="games"]')
    expect(page.locator('dialog [data-do="game"]')).to_have_count(2)
    expect(page.locator('dialog [data-do="game"]').first).to_contain_text("Golf")
    expect(page.locator("#brand")).to_have_text("<b>Sur")
    expect(page.locator('[name="level"][value="any"]')).to_be_checked()
    page.click('[data-do="unfinished"]')
    expect(page.locator("dialog.unfinished")).not_to_contain_text("Klondike")
    assert len(saves) == 1 and saves.items() <= page.evaluate(STORED).items()


@pytest.fixture
def embed(profile, serve, site):
    host, page = serve(site | {"host.html": HOST_PAGE}), profile().new_page()

    def opened(attributes):
        page.goto(host.address + "host.html")
        page.evaluate("(html) => (document.body.innerHTML = html)", f"<paciencia-game {attributes}></paciencia-game>")
        frame = page.frame_locator("iframe")
        frame.locator("#board[data-status]").wait_for()
        return page, frame

    return opened


def change(page, **attributes):
    for pair in attributes.items():
        page.locator("paciencia-game").evaluate("(game, pair) => game.setAttribute(...pair)", list(pair))


def test_an_embed_takes_its_hosts_position_look_and_games(embed):
    page, frame = embed('game="golf" deal="5" moves="d d" table="wine" back="navy" level="hard" colour="#fff000"')
    board, root, chooser = frame.locator("#board"), frame.locator("html"), frame.locator('#games [data-do="games"]')
    expect(board).to_have_attribute("data-moves", "d.d")
    assert [root.get_attribute("data-table"), root.get_attribute("data-back")] == ["wine", "navy"]
    assert "--own-accent" in root.get_attribute("style") and not chooser.is_visible()
    change(page, games="golf, pyramid", table="pink")
    chooser.click()
    expect(frame.locator('[data-do="game"]')).to_have_count(2)
    assert board.get_attribute("data-moves") == "d.d"
    frame.locator('[data-do="game"][value="pyramid"]').click()
    expect(board).to_have_attribute("data-game", "pyramid")
    change(page, game="escalator")
    page.wait_for_function("errors.length == 2")
    assert ["“pink”" in page.evaluate("errors[0]"), "not offered" in page.evaluate("errors[1]")] == [True, True]
    change(page, games="tripeaks")
    expect(board).to_have_attribute("data-game", "tripeaks")
    assert page.evaluate(STORED) == {}


def test_an_embed_keeps_its_game_under_a_name(embed):
    page, frame = embed('game="golf" deal="5" save="Q&A 1"')
    draw(frame, "d")
    page, frame = embed('game="golf" deal="5" save="Q&A 1"')
    expect(frame.locator("#board")).to_have_attribute("data-moves", "d")
    assert all(key.startswith("paciencia-embed:") for key in page.evaluate(STORED))
    change(page, save="Q&A 2")
    expect(frame.locator("#board")).to_have_attribute("data-moves", "")


@pytest.mark.slow
def test_an_embed_of_the_daily_deal_keeps_the_game_in_play_until_the_next_day(embed):
    attributes = 'game="golf" deal="daily" save="club"'
    page, frame = embed(attributes)
    page.clock.set_fixed_time("2027-03-01T12:00")
    page, frame = embed(attributes)
    daily = frame.locator("#board").get_attribute("data-deal")
    frame.locator('[data-action="new"]').click()
    draw(frame, "d")
    page, frame = embed(attributes)
    expect(frame.locator("#board")).to_have_attribute("data-moves", "d")
    page.clock.set_fixed_time("2027-03-02T12:00")
    page, frame = embed(attributes)
    expect(frame.locator("#board")).to_have_attribute("data-moves", "")
    assert frame.locator("#board").get_attribute("data-deal") != daily


@pytest.mark.slow
def test_an_embed_that_outlives_its_version_offers_the_new_one_and_keeps_its_game(
    profile, serve, site, unfinished_site
):
    host, page = serve(site | {"host.html": HOST_PAGE}), profile().new_page()
    page.goto(host.address + "host.html")
    page.evaluate("document.body.innerHTML = '<paciencia-game game=escalator></paciencia-game>'")
    frame = page.frame_locator("iframe")
    change(page, deal="5")
    frame.locator("#effects").wait_for(state="attached")
    change(page, game="golf", games="golf pyramid", lang="es")
    expect(frame.locator('html[lang="es"] #board')).to_have_attribute("data-game", "golf")
    draw(frame, "d")
    host.refused.append("family-pyramid")
    frame.locator('#games [data-do="games"]').click()
    frame.locator('dialog [value="pyramid"]').click()
    expect(frame.locator("#notice")).to_contain_text("Revisa tu conexión")
    host.refused, host.files = [], publish.finished(unfinished_site, Config(games=("golf", "pyramid")))
    frame.locator('#games [data-do="games"]').click()
    frame.locator('dialog [value="pyramid"]').click()
    with page.expect_request("**/*.wasm"):
        frame.locator('[data-do="update"]').click()
    expect(frame.locator('html[lang="es"] #board')).to_have_attribute("data-moves", "d")
    frame.locator('#games [data-do="games"]').click()
    expect(frame.locator('dialog [data-do="game"]')).to_have_count(2)


@pytest.mark.slow
def test_a_players_look_outlasts_the_visit_until_the_host_asks_for_another(embed):
    attributes = 'game="golf" lang="es" theme="light" table="wine" save="club"'
    page, frame = embed(attributes)
    frame.locator('[data-action="menu"]').click()
    frame.locator('dialog [data-do="settings"]').click()
    for value in ("dark", "blue", "pt"):
        frame.locator(f'dialog [value="{value}"]').click()
    expect(frame.locator("html")).to_have_attribute("lang", "pt-BR")
    page, frame = embed(attributes)
    for name, value in (("lang", "pt-BR"), ("data-theme", "dark"), ("data-table", "blue")):
        expect(frame.locator("html")).to_have_attribute(name, value)
    for table in ("slate", "wine"):
        change(page, table=table)
        expect(frame.locator("html")).to_have_attribute("data-table", table)


def test_the_embed_page_follows_the_players_language_and_typing(profile, host):
    script = """if (location.host) localStorage["paciencia:/games/paciencia/:settings"] = '{"v":1,"language":"pt"}'"""
    page = profile(script=script).new_page()
    page.goto(host.address + "embed.html")
    expect(page.locator("h1")).to_contain_text("no seu site")
    page.locator('[name="deal"]').press_sequentially('4"')
    assert 'deal="4&#34;"' in page.input_value("#snippet")
    page.select_option("#kind", "iframe")
    assert 'allow="clipboard-write; web-share"' in page.input_value("#snippet")
