"""Other browsers' ways, imitated in Chromium, and what bundles may carry."""

import re

import pytest
from playwright.sync_api import expect

from game.site import PACKAGE
from game.site.bundles import packing

from .scripts import answer_of, with_python

INSTALLED_ON_IOS = """navigator.standalone = true;
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  window.shared = [file.name, file.type, await file.text()];
  if ("REFUSAL") throw new DOMException("", "REFUSAL");
};"""
COUNT_DOWNLOADS = "window.downloads = 0; HTMLAnchorElement.prototype.click = () => downloads++;"


def writing(files):
    return "".join(f"write({path!r}, {content!r})\n" for path, content in files.items())


@pytest.mark.parametrize("as_bytecode", [True, False])
def test_a_module_opens_the_data_files_in_its_bundle(visit, serve, site, as_bytecode):
    files = {
        "game/toy/__init__.py": "",
        "game/toy/words.py": 'HERE: str = __file__.rpartition("/")[0]',
        "game/toy/text/es.json": '{\n  "name": "Pirámide ♥"\n}',
        "game/toy/deals.txt": "1\n2\n",
    }
    code = "from game.toy.words import HERE\n"
    code += "answer([open(HERE + name).read() for name in ('/text/es.json', '/deals.txt')])"
    page = visit(at=serve(with_python(site, writing(packing.prepared(files, as_bytecode)) + code))).page
    assert answer_of(page) == ['{"name":"Pirámide ♥"}', "1\n2\n"]


@pytest.mark.parametrize(
    "lack",
    ["delete window.WebAssembly", "delete window.HTMLDialogElement", "CSS.supports = () => false"],
)
def test_an_old_browser_is_told_so(profile, host, lack):
    page = profile(script=lack, locale="es", errors_expected=True).new_page()
    page.goto(host.address)
    expect(page.locator("#loading p")).to_contain_text("Este navegador no puede")
    expect(page.locator("#loading button")).to_be_hidden()


def test_cards_look_the_same_with_only_prefixed_masks(visit, serve, site):
    older = site | {"index.html": re.sub(rb"(?<=[{;])mask", b"unknown", site["index.html"])}
    assert older != site
    masks = """[...document.querySelectorAll("[data-card]")]
      .flatMap((card) => [getComputedStyle(card, "::before"), getComputedStyle(card.querySelector("i"))])
      .map((style) => [style.maskImage, style.maskSize, style.maskPosition, style.maskRepeat, style.maskClip])"""
    new, old = (visit("deal=10", at=serve(files)).page.evaluate(masks) for files in (site, older))
    assert old == new and "svg" in old[0][0]


def test_the_table_has_a_colour_without_color_mix(visit, serve, site):
    older = site | {"index.html": site["index.html"].replace(b"color-mix(", b"unknown(")}
    player = visit("deal=10", at=serve(older))
    expect(player.find("#app")).to_have_css("background-image", re.compile("gradient"))
    expect(player.find("html")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_a_notice_can_be_read_without_has(visit, serve, site):
    older = site | {"index.html": site["index.html"].replace(b":has(", b":unknown(")}
    player = visit("deal=x", at=serve(older))
    expect(player.notice).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(player.notice).to_have_css("flex-wrap", "wrap")


def test_dark_is_the_same_by_choice_and_by_the_system(visit):
    def colours(theme, system):
        read = "[...document.documentElement.computedStyleMap()].map(([name, value]) => [name, `${value}`])"
        return dict(visit("deal=10&theme=" + theme, color_scheme=system).page.evaluate(read))

    assert colours("dark", "light") == colours("system", "dark") != colours("light", "dark")


def test_sound_comes_back_after_an_interruption(visit):
    script = """window.resumed = 0;
      Object.defineProperty(AudioContext.prototype, "state", { value: "interrupted" });
      AudioContext.prototype.resume = () => (resumed++, Promise.reject(new Error("still in a call")));"""
    player = visit("deal=10", script=script)
    player.set(sound=True)
    player.play("QH")
    assert player.page.evaluate("resumed") == 1


@pytest.fixture
def offering(serve, site):
    """A site that offers a file when `offer()` is called."""
    code = writing(packing.for_page({PACKAGE / "web/platform/files.py"}, as_bytecode=True))
    code += "from game.web.platform.files import offer_file\n"
    code += """js.window.offer = lambda: offer_file("saves.json", js.Array.of('["ñ",', '2]'))"""
    return serve(with_python(site, code))


@pytest.mark.parametrize("script", ["", INSTALLED_ON_IOS.replace("value: 5", "value: 0")], ids=["tab", "mac app"])
def test_a_file_is_downloaded(visit, offering, script):
    page = visit(at=offering, script=script).page
    with page.expect_download() as download:
        page.evaluate("offer()")
    assert (download.value.suggested_filename, download.value.path().read_text("utf-8")) == ("saves.json", '["ñ",2]')


@pytest.mark.parametrize(("refusal", "downloads"), [("", 0), ("AbortError", 0), ("NotAllowedError", 1)])
def test_an_installed_ios_app_shares_the_file(visit, offering, refusal, downloads):
    page = visit(at=offering, script=INSTALLED_ON_IOS.replace("REFUSAL", refusal) + COUNT_DOWNLOADS).page
    page.evaluate("offer()")
    assert page.wait_for_function("() => window.shared").json_value() == ["saves.json", "application/json", '["ñ",2]']
    assert page.evaluate("downloads") == downloads
