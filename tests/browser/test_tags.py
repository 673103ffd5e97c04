"""The manual's recipes. Each service is a mock on loopback, which does what the service's documentation describes."""

import re

import pytest
from playwright.sync_api import expect

from game.site import publish

from ..owner import owners_config, recipes
from .player import PHONE, Player

ADDRESS = re.compile(r"https://(?:[\w*-]+\.)*([\w-]+\.(?:com|org|net))")
GTAG = """const id = dataLayer.find(([command]) => command === "config")[1];
fetch(`https://region1.google-analytics.com/g/collect?tid=${id}`).then(() => (window.counted = id));"""
MATOMO = """const told = Object.fromEntries(_paq);
addEventListener("load", () => {
  const pixel = Object.assign(new Image(), { src: `${told.setTrackerUrl}?idsite=${told.setSiteId}` });
  pixel.onload = () => (window.counted = told.setSiteId);
});"""
# It writes code as it goes, shows a frame from elsewhere, and frees the height of all that is around the frame.
ADSENSE = """addEventListener("load", () => {
  const slot = document.querySelector("ins.adsbygoogle");
  for (let each = slot; each; each = each.parentElement) each.style.setProperty("height", "auto", "important");
  slot.innerHTML = '<iframe src="https://googleads.g.doubleclick.net/ad.html"></iframe>';
  document.write("<script>window.counted = eval('adsbygoogle.length')</scr" + "ipt>");
});"""
COOKIEBOT = """window.Cookiebot = { renew() {
  document.body.insertAdjacentHTML("beforeend", `<div id="consent" style="position:fixed;inset:40% 0 0;background:#fff">
    <h1>Cookies</h1><button onclick="Cookiebot.accept()">Accept</button></div>`);
}, accept() {
  consent.remove();
  for (const waiting of document.querySelectorAll("script[data-cookieconsent]")) {
    const source = waiting.src ? { src: waiting.src } : { text: waiting.text };
    waiting.replaceWith(Object.assign(document.createElement("script"), source));
  }
} };
fetch("https://consentcdn.cookiebot.com/settings.json").then(Cookiebot.renew);"""
PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'
SCRIPT = "text/javascript"
MOCKS = {
    "googletagmanager.com": {"gtag/js": (SCRIPT, GTAG)},
    "google-analytics.com": {"g/collect": ("text/plain", "")},
    "google.com": {},
    "example.org": {"matomo.js": (SCRIPT, MATOMO), "matomo.php": ("image/svg+xml", PIXEL)},
    "googlesyndication.com": {"pagead/js/adsbygoogle.js": (SCRIPT, ADSENSE)},
    "doubleclick.net": {"ad.html": ("text/html", "Buy")},
    "cookiebot.com": {"uc.js": (SCRIPT, COOKIEBOT), "settings.json": ("application/json", "{}")},
}


@pytest.fixture
def following(serve, profile, unfinished_site, tmp_path):
    """Opens a site that follows a recipe, with a mock's address in place of every service's."""
    hosts = {domain: serve({}, folder="/") for domain in MOCKS}

    def mocked(text):
        return ADDRESS.sub(lambda found: hosts[found[1]].address.rstrip("/"), text)

    for domain, files in MOCKS.items():
        hosts[domain].reply = {
            "/" + path: (mocked(body).encode(), {"Content-Type": kind, "Access-Control-Allow-Origin": "*"})
            for path, (kind, body) in files.items()
        }.get

    def opened(name):
        files, toml = recipes()[name]
        files = {file: mocked(html) for file, html in files.items()}
        config = owners_config(tmp_path, files, mocked(toml) + '\ngames = ["golf"]\nlanguages = ["es"]')
        page = profile(size=PHONE).new_page()
        page.goto(serve(publish.finished(unfinished_site, config)).address + "#deal=1")
        return Player(page).ready()

    return opened


@pytest.mark.slow
@pytest.mark.parametrize(("name", "counted"), [("Google Analytics", "G-0000000000"), ("Matomo", "0")])
def test_a_counter_counts(following, name, counted):
    assert following(name).page.wait_for_function("window.counted").json_value() == counted


def test_an_advertisement_shows_and_the_table_keeps_its_size(following):
    player = following("AdSense")
    expect(player.page.frame_locator("ins iframe").locator("body")).to_have_text("Buy")
    assert player.page.evaluate("counted") == 1
    assert player.find("#app").bounding_box()["height"] == PHONE[1] - 40
    player.play("d")


def test_a_banner_lies_over_the_game_and_lets_the_counter_run(following):
    player = following("A consent banner")
    page = player.page
    page.wait_for_selector("#consent")
    assert page.evaluate("[300, 400, 560].every((y) => consent.contains(document.elementFromPoint(195, y)))")
    assert page.evaluate("typeof _paq") == "undefined"
    page.get_by_text("Accept").click()
    page.wait_for_function("window.counted === '0'")
    player.play("d")
    page.locator("#foot a").click()
    expect(page.locator("#consent")).to_be_visible()
