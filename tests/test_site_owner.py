"""An owner's pages, texts, languages and HTML."""

import json
import re

import pytest

from game.cli.commands import main
from game.site import SiteError, publish
from game.site.bundles import packing
from game.site.own_html import OwnHtml
from game.site.pages.page_words import PageWords
from game.site.remarks import remarks_on
from game.site.texts import checking, ours, stem

from .owner import owners_config

PRIVACY = (
    "#\u00a0Tu *privacidad*\n\nNo guardamos nada. [Aviso](Aviso%20legal.md) ![](sello.png)\n\n<script>x</script>\n"
)


@pytest.fixture(scope="module")
def owned(unfinished_site, tmp_path_factory):
    files = {
        "pages/es/privacidad.md": PRIVACY,
        "pages/es/Aviso legal.md": "Somos una tienda.",
        "pages/es/sello.png": "picture",
        "texts/es.json": {"do.hint": "Ayuda", "page.rules": "Normas"},
        "texts/ca.json": {"do.hint": "Pista!"},
        "head.html": '<meta name="verification" content="a&amp;b"><script src="https://count.example/c.js"></script>',
    }
    toml = 'games = ["golf"]\nurl = "https://example.org/cartas"\norigins = ["Count.example/"]'
    return publish.finished(unfinished_site, owners_config(tmp_path_factory.mktemp("owner"), files, toml))


def texts_in(site, bundle):
    (content,) = [site[path] for path in site if re.fullmatch(rf"app/{bundle}-\w{{10}}.txt", path)]
    return {key: text for file in packing.unpacked(content).values() for key, text in json.loads(file).items()}


def policy_of(page):
    return re.search('Content-Security-Policy" content="(.*)"', page.decode())[1]


def test_a_page_is_published_and_linked_from_every_other(owned):
    html = owned["es/privacidad/index.html"].decode()
    assert "<title>Tu privacidad · Paciencia</title>" in html and "&lt;script&gt;x" in html
    assert 'href="../../es/aviso-legal/"' in html and owned["es/privacidad/sello.png"] == b"picture"
    assert b"<h1>Aviso legal</h1>" in owned["es/aviso-legal/index.html"]
    assert b"https://example.org/cartas/es/privacidad/" in owned["sitemap.xml"]
    for path in [path for path in owned if path.endswith(".html") and path != "embed.html"]:
        assert b'es/privacidad/" lang="es">Tu privacidad</a>' in owned[path], path
        assert b'<meta data-own name="verification" content="a&amp;b">' in owned[path], path


def test_texts_replace_ours_in_the_game_and_on_the_pages(owned):
    assert texts_in(owned, "es")["do.hint"] == texts_in(owned, "catalog-es")["do.hint"] == "Ayuda"
    assert b"<h2>Normas</h2>" in owned["es/golf/index.html"]


def test_a_new_language_gets_its_pages_its_name_and_english_for_the_rest(owned):
    assert (texts_in(owned, "ca")["do.hint"], texts_in(owned, "ca")["do.undo"]) == ("Pista!", "Undo")
    assert texts_in(owned, "catalog-pt")["language.ca"] == "Català"
    assert b'<html lang="ca"' in owned["ca/golf/index.html"] and b'hreflang="ca"' in owned["es/golf/index.html"]


def test_only_the_owners_origins_are_allowed_and_tracking_is_then_not_denied(owned, site):
    assert set(re.findall(r"\w+://[^ ;]+", policy_of(owned["index.html"]))) == {"https://count.example"}
    assert [path for path in site if path.endswith(".html") and "://" in policy_of(site[path])] == []
    assert b"no tracking" in site["index.html"] and b"no tracking" not in owned["index.html"]


def test_the_404_page_leads_back_from_any_depth(owned):
    assert b'href="/cartas/es/"' in owned["404.html"]


@pytest.mark.parametrize(
    ("count", "expected"), [(1, "1 ход"), (21, "21 ход"), (3, "3 хода"), (5, "5 ходов"), (0, "0 ходов")]
)
def test_a_new_language_has_its_own_plural_forms(tmp_path, count, expected):
    forms = {"one": "ход", "few": "хода", "many": "ходов", "other": "хода"}
    texts = {f"unfinished.moves_{form}": "{count} " + word for form, word in forms.items()}
    words = PageWords("ru", owners_config(tmp_path, {"texts/ru.json": texts}))
    assert words("unfinished.moves", count=count) == expected
    assert words("page.lost", count=count) == PageWords("en")("page.lost", count=count)


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"do.hnit": "x"}, "unknown, and left out: do.hnit"),
        ({"page.try": "Juega {reparto}"}, "page.try has the unknown placeholder {reparto}"),
        ({"page.try": "Juega {deal.real}"}, "page.try has the unknown placeholder {deal.real}"),
        ({"page.try": "Juega"}, "page.try lacks the placeholder {deal}"),
        ({"page.try": "Juega {deal"}, "page.try has a brace without its pair"),
        ({"format.week_start": "0"}, "format.week_start follows the region"),
        ({"format.locale": "es-Cyrl"}, "format.locale must be 'es', or"),
        ({"format.locale": "es-FR"}, "format.locale must be 'es', or"),
    ],
)
def test_a_text_that_would_break_is_reported_and_ours_stays(tmp_path, given, told):
    config = owners_config(tmp_path, {"texts/es.json": given})
    assert told in config.remarks[0] and config.texts == {"es": {}}


@pytest.mark.parametrize("language", ["es", "pt"])
def test_our_own_translations_pass_the_checks_as_a_new_language(language):
    texts = checking.to_translate("ca", language)
    sound, report = checking.checked("ca", texts)
    assert sound == texts and all(line.startswith("not yet translated") for line in report)
    assert checking.checked(language, checking.to_translate(language))[1] == []


def test_the_command_writes_every_text_and_keeps_what_is_translated(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    config = owners_config(tmp_path, {"texts/fr.json": {"do.hint": "Indice"}})
    assert "missing, and shown in English" in config.remarks[0]
    assert main(["texts", "FR"]) == 0
    written = json.loads((tmp_path / "texts/fr.json").read_bytes())
    assert written["do.hint"] == "Indice" and len(written) > 0.95 * len(ours("en"))
    # French counts 0 as one.
    assert written["unfinished.moves_one"] == "{count} moves"
    assert main(["texts", "catalan"]) == 2 and "ca.json" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("files", "toml", "cause"),
    [
        ({"pages/es/golf.md": "x"}, "", "es/golf/ is the address of another page"),
        ({"pages/privacidad.md": "x"}, "", "must be in the folder of its language"),
        ({"texts/es.json": '{"a": "b",}'}, "", "not valid JSON.*line 1"),
        ({"texts/xx.json": {}}, "", "code of a language"),
        ({}, 'origins = ["https://a.example/x.js"]', "origins with no path"),
        ({}, 'origins = ["https://a.example; script-src *"]', "origins with no path"),
        ({"files/sw.js": "x"}, "", "sw.js is the address of one of the site's own"),
        ({}, 'files = "."', "only what is to be published"),
        ({}, 'languages = ["ca"]', "`texts` can add one"),
    ],
)
def test_a_fault_is_refused_with_its_cause(tmp_path, unfinished_site, files, toml, cause):
    with pytest.raises(SiteError, match=cause):
        publish.finished(unfinished_site, owners_config(tmp_path, files, toml + '\ngames = ["golf"]'))


@pytest.mark.parametrize("slip", ["<!-- <p>", '<iframe src="/a"/>', '</template></script><script src="/a.js">'])
def test_a_slip_in_an_owners_html_stays_inside_it(tmp_path, unfinished_site, slip):
    config = owners_config(tmp_path, {"foot.html": slip}, 'games = ["golf"]\nlanguages = ["es"]')
    page = publish.finished(unfinished_site, config)["index.html"].decode()
    assert slip not in page and json.loads(re.search("data-own>(.*?)</script>", page)[1]) == slip
    assert config.may_track == ("script" in slip)


def test_two_pictures_of_one_name_are_both_published(tmp_path):
    files = {"pages/es/a.md": "![](1/a.png) ![](../img/a.png)", "pages/es/1/a.png": "1", "pages/img/a.png": "2"}
    assert owners_config(tmp_path, files).pages[0].attached == {"es/a/1/a.png": b"1", "es/a/img/a.png": b"2"}


@pytest.mark.parametrize(
    ("link", "is_sound"),
    [(link, True) for link in ("a.md#x", "golf/", "golf", "golf.md", "../pt/golf/#deal=1", "./", "../", "#x")]
    + [(link, True) for link in ("golf-solver/", "/cartas/es/golf/", "/tienda/", "/", "../../tienda/", "../b.pdf")]
    + [(link, False) for link in ("cookies.md", "sello.png", "../golf/", "pyramid/", "/es/golf/", "/cartas/es/x/")],
)
def test_a_link_or_a_picture_that_leads_nowhere_is_reported(tmp_path, link, is_sound):
    files = {"pages/es/a.md": "!" * link.endswith("png") + f"[1]({link})", "files/b.pdf": "x"}
    remarks = remarks_on(owners_config(tmp_path, files, 'games = ["golf"]\nurl = "https://example.org/cartas"'))
    assert [f"es/a/ links to {link}, which is not" in remark for remark in remarks] == [True] * (not is_sound)


def page_of(folder, text):
    return owners_config(folder, {"pages/es/a.md": text}).pages[0]


@pytest.mark.parametrize(
    "front",
    [
        '---\ntitle: "Aviso: legal"\ndescription: Breve\ntags:\n  - a\n---\n',
        "\ufeff---\r\nlayout: page\r\ndescription: Breve\r\n---\r\n\r\n# Aviso: legal\r\n",
        "+++\ntitle = 'Aviso: legal'\ndescription = 'Breve'\n+++\n",
    ],
)
def test_front_matter_is_read_and_not_printed(tmp_path, front):
    page = page_of(tmp_path, front + "## Uno")
    assert (page.title, page.description, page.html) == ("Aviso: legal", "Breve", '<h2 id="uno">Uno</h2>\n')


def test_text_between_two_rules_is_not_front_matter(tmp_path):
    assert "Somos una tienda" in page_of(tmp_path, "---\nSomos una tienda.\n\n---\n").html


def test_headings_have_ids_of_their_own(tmp_path):
    page = page_of(tmp_path, "# Aviso\n## 1. ¿Qué *datos*?\n## Aviso\n## Aviso\n## Logo")
    assert [page.title_id, *re.findall('id="(.*?)"', page.html)] == [
        "aviso",
        "1-qué-datos",
        "aviso-1",
        "aviso-2",
        "logo-1",
    ]


@pytest.mark.parametrize(
    ("files", "tag", "sunday"),
    [
        ({"texts/zh.json": {"format.locale": "zh-TW"}}, "zh-TW", "週日"),
        ({"texts/zh_tw.json": {}}, "zh-TW", "週日"),
        ({"texts/sr.json": {"format.locale": "sr-Latn"}}, "sr-Latn", "ned"),
        ({"texts/sr-Latn-RS.json": {}}, "sr-Latn-RS", "ned"),
    ],
)
def test_a_locale_may_name_a_script_or_imply_one(tmp_path, files, tag, sunday):
    words = PageWords(tag[:2], owners_config(tmp_path, files))
    assert (words("format.locale"), words("format.weekdays").split()[0]) == (tag, sunday)
    assert words.percent(0.5) == "50%"


def test_only_plural_forms_end_like_them():
    assert [key for key in ours("en") if stem(key) != key and stem(key) + "_other" not in ours("en")] == []


@pytest.mark.parametrize("html", ['<a title="JavaScript: a book">', '<script type="text/template"></script>'])
def test_html_that_runs_nothing_keeps_the_strict_policy(html):
    assert not OwnHtml(html).has_code
