"""What an owner's HTML, files and SVG logo need from the build."""

import io
import re

import pytest
from PIL import Image

from game.site import SiteError, publish
from game.site.config import Config
from game.site.pages.policy import policy
from game.site.remarks import remarks_on
from game.site.scoping import OURS, scoped

from .owner import owners_config, recipes


def directives(config):
    return {name: rest for name, *rest in map(str.split, policy(config, ["ours"], runs_python=False).split(";"))}


@pytest.mark.parametrize(
    ("html", "is_loose"),
    [
        ('<meta name="a" content="b"><form></form><script type="application/ld+json">{}</script>', False),
        ("<script>a()</script>", True),
        ('<b onclick="a()">', True),
        ('<a href=" JavaScript:a()">', True),
    ],
)
def test_only_an_owners_code_loosens_the_policy_and_never_towards_another_origin(tmp_path, html, is_loose):
    found = directives(owners_config(tmp_path, {"foot.html": html}))
    assert ("'unsafe-inline'" in found["script-src"]) == is_loose != ("sha256" in str(found))
    assert "'self'" in found["form-action"] and not re.search(r"http|\*", str(found))


def test_a_site_without_tags_keeps_the_strict_policy():
    found = directives(Config())
    assert (found["default-src"], found["form-action"]) == (["'self'"], ["'none'"])
    assert [source[:7] for source in found["script-src"]] == ["'self'", "'sha256"]


@pytest.mark.parametrize("name", recipes())
def test_the_build_asks_for_a_recipes_origins_and_is_content_with_them(tmp_path, name):
    files, toml = recipes()[name]
    (remark,) = remarks_on(owners_config(tmp_path, files))
    asked = owners_config(tmp_path, files, remark[remark.index("origins = ") :])
    written = owners_config(tmp_path, files, toml)
    assert set(asked.origins) == set(written.origins) and remarks_on(written) == []


@pytest.mark.parametrize(
    ("html", "told"),
    [
        ('<img src="https://a.ads.example/1"><img src="//b.example/2"><a href="https://c.example">', "b.example"),
        ('<script>var u="//b.example/"; // see https://c.example\n</script>', "b.example"),
        ("<script>x = `<a href=\"https://c.example\">`; fetch('https://b.example')</script>", "b.example"),
        ("<style>@import url(https://b.example/a.css)</style>", "b.example"),
        ('<form action="https://b.example/"></form><form action="https://mine.example/a">', "b.example"),
    ],
)
def test_an_origin_that_is_not_listed_is_reported(tmp_path, html, told):
    toml = 'origins = ["https://*.ads.example"]\nurl = "https://mine.example"'
    (remark,) = remarks_on(owners_config(tmp_path, {"foot.html": html}, toml))
    assert remark.endswith(f'origins = ["https://*.ads.example", "https://{told}"]')


def test_an_id_of_ours_and_a_misplaced_ads_txt_are_reported(tmp_path):
    files = {"head.html": '<div id="notice">', "files/ads.txt": "x"}
    one, other = remarks_on(owners_config(tmp_path, files, 'url = "https://example.org/cartas"'))
    assert 'id="notice"' in one and "top of a host" in other


def test_an_owners_files_are_published_as_they_are(tmp_path, unfinished_site):
    names = ["ads.txt", ".well-known/a.txt", "tienda/index.html", ".env", ".git/config"]
    config = owners_config(tmp_path, {"files/" + name: name for name in names}, 'games = ["golf"]\nlanguages = ["es"]')
    site = publish.finished(unfinished_site, config)
    assert [site.get(name) for name in names] == [*(name.encode() for name in names[:3]), None, None]
    assert b"ads.txt" not in site["sw.js"]


def test_styles_are_scoped_to_our_elements():
    css = "h1,#a b,:is(a,b) i:before{top:0}@media (hover){::marker{top:0}}@keyframes k{to{top:0}}"
    expected = "h1%,#a b,:is(a,b) i%:before{top:0}@media (hover){%::marker{top:0}}@keyframes k{to{top:0}}"
    assert scoped(css) == expected.replace("%", f":where({OURS})")


def logo_of(folder, content):
    (folder / "logo").write_bytes(content)
    return owners_config(folder, {}, 'logo = "logo"').logo


def drawn(folder, shape):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shape}</svg>'
    svg = svg.replace("SIZE", 'width="9" height="9"')
    return logo_of(folder, svg.encode()).picture.getpixel((9, 9))


@pytest.mark.parametrize(
    "shape",
    [
        '<rect SIZE fill="oklch(62.8% 0.2577 29.23)"/>',
        '<rect SIZE style="fill:color(srgb 1 0 0)"/>',
        '<rect SIZE fill="var(--none, red)"/>',
        '<rect SIZE fill="light-dark(rgb(255 0 0), blue)"/>',
        '<rect SIZE fill="color-mix(in srgb, red 100%, blue)"/>',
        '<g style="--a:blue"><g style="--a:red"><rect SIZE fill="var(--a)"/></g></g>',
        "<style>:root{--a:var(--b);--b:lab(54.29 80.8 69.89)}@media (prefers-color-scheme:dark){:root{--b:blue}}"
        'svg > .c{fill:var(--a)}</style><rect SIZE class="c"/>',
    ],
)
def test_an_svg_logo_keeps_its_colours(tmp_path, shape):
    assert list(drawn(tmp_path, shape)) == pytest.approx([255, 0, 0, 255], abs=2)


def test_a_colour_that_cannot_be_drawn_is_named(tmp_path):
    with pytest.raises(SiteError, match=r"oklch\(from red l c h\) cannot be drawn"):
        drawn(tmp_path, '<rect SIZE fill="oklch(from red l c h)"/>')


def test_a_damaged_avif_is_refused(tmp_path):
    file = io.BytesIO()
    Image.linear_gradient("L").save(file, "AVIF")
    whole = file.getvalue()
    start = whole.index(b"mdat") + 4
    with pytest.raises(SiteError, match="not a sound"):
        logo_of(tmp_path, whole[:start] + bytes(len(whole) - start))
