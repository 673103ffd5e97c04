"""What a site's owner may choose, and where each choice ends up."""

import io
import json
import re
import tomllib
import zipfile
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from game.cli.commands import main
from game.site import CHECKOUT, SiteError, publish
from game.site.config import Config, read_config
from game.site.pictures import icons, raster, share
from game.table.palette import contrast, palette

from .owner import owners_config

NAME = '</script><b a="1">&{{title}} Ñu'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}><rect width="100%" height="100%" fill="rgb(200,0,0)"/>{}</svg>'
RED = bytes([200, 0, 0, 255])


def png(pixels):
    return raster.encoded(Image.frombytes("RGBA", (8, 8), pixels))


def corner_and_middle(content):
    picture = raster.decoded(content)
    return [bytes(picture.getpixel((at, at))) for at in (0, picture.width // 2)]


def config_from(folder, text, **flags):
    (folder / "site.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_config(folder / "site.toml", **flags)


@pytest.fixture(scope="module")
def owned(unfinished_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    (folder / "logo.png").write_bytes(png(RED * 64))
    text = f"""name = '{NAME}'\nlogo = "logo.png"\ncolour = "#FFE000"\ngames = ["golf-wrap", "pyramid"]
        languages = ["pt-BR", "es"]\nlevel = "hard"\nurl = "https://example.org/a&b"\nhome = "/" """
    return publish.finished(unfinished_site, config_from(folder, text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('color = "#112233"', "color: there is no such key. Did you mean colour"),
        ("[site]\nname = 'a'", "site: there is no such key"),
        ('colour = "red"', "colour: .*#1c7a4b.*'red'"),
        ("colour = #112233", "not valid TOML.*colour = #112233"),
        ('games = ["poker"]', "games: there is no game 'poker'"),
        ('games = "golf"', "games: it takes a list"),
        ("games = []", "games: it takes a list"),
        ('games = ["golf", "Golf"]', "games: .*twice"),
        ('languages = ["fr"]', "languages: there is no language 'fr'"),
        ("level = 2", "level: it takes text"),
        ('name = " "', "name: it takes 1 to"),
        ('name = "a\\nb"', "name: it takes one line"),
        ('logo = "none.png"', "logo: cannot read .*none.png"),
        ('logo = "site.toml"', "logo: .* is not a sound PNG"),
        ('name = "\\u200b"', "name: it takes text that can be seen"),
        ('url = "https://a b/"', "url: .*https://"),
        ('url = "https://a.b:x/"', "url: .*https://"),
        ('url = "example.org"', "url: .*https://"),
        ('url = "https://example.org/?a"', "url: .*folder"),
        ('home = "javascript:alert(1)"', "home: "),
        ('home = "//example.org"', "home: "),
        ('feedback = "me@example.org"', "feedback: .*mailto:"),
        ('name = "ñ"'.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_value_is_refused_with_its_key_and_cause(text, cause, tmp_path):
    with pytest.raises(SiteError, match=cause):
        config_from(tmp_path, text)


def test_a_flag_outranks_the_file_unless_it_is_empty(tmp_path):
    text = '\ufeffurl = "https://a.example"\r\nfeedback = "mailto:a@example.org"\r\n'
    config = config_from(tmp_path, text, url="https://b.example/index.html", feedback="")
    assert (config.url, config.feedback) == ("https://b.example/", "mailto:a@example.org")
    with pytest.raises(SiteError, match="--feedback"):
        config_from(tmp_path, "", feedback="javascript:alert(1)")


def test_the_commands_read_the_working_folders_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("site.toml").write_text("nme = 'a'")
    assert [main(["build"]), main(["serve", "--port", "0"]), main(["build", "--config", "other.toml"])] == [2, 2, 2]
    assert [line.split(":")[1] for line in capsys.readouterr().err.splitlines()] == [
        " site.toml",
        " site.toml",
        " cannot read other.toml",
    ]


def test_the_example_has_every_key_and_is_sound(tmp_path):
    text = re.sub(r"# (\w+ = )", r"\1", (CHECKOUT / "docs/site.example.toml").read_text("utf-8"))
    (tmp_path / "logo.png").write_bytes(png(RED * 64))
    files = {"pages/es/a.md": "", "texts/es.json": {}, "head.html": "", "foot.html": "", "files/ads.txt": ""}
    owners_config(tmp_path, files)
    config_from(tmp_path, text)
    assert set(tomllib.loads(text)) == set(vars(Config())) - {"remarks"}


def test_what_is_left_out_is_not_shipped(owned):
    assert [path for path in owned if re.search(r"klondike|tripeaks|deals-escalator|\ben\b", path)] == []
    assert [path for path in owned if path.startswith("app/catalog") and b"klondike" in owned[path]] == []
    (archive,) = [content for path, content in owned.items() if re.fullmatch(r"app/solver-.*zip", path)]
    assert [name for name in zipfile.ZipFile(io.BytesIO(archive)).namelist() if "klondike" in name] == []
    assert b"klondike" not in owned["embed.html"] + owned["pt/index.html"] + owned["sitemap.xml"]


def test_the_owners_text_stays_text(owned):
    for path in [path for path in owned if path.endswith(".html")]:
        assert b"<b a=" not in owned[path] and b"&amp;{{title}}" in owned[path] and b"Paciencia<" not in owned[path]
    assert json.loads(owned["manifest.webmanifest"])["name"] == NAME
    assert b"<loc>https://example.org/a&amp;b/es/pyramid/</loc>" in owned["sitemap.xml"]


def test_the_colour_and_the_logo_reach_the_pictures(owned):
    assert corner_and_middle(owned["icons/apple-180.png"]) == [b"\xff\xe0\x00\xff", RED]
    assert json.loads(owned["manifest.webmanifest"])["theme_color"] == "#ffe000"


@pytest.mark.parametrize(
    ("pixels", "colour", "ground"),
    [
        ((RED + bytes(4)) * 32, "#c80000", "#ffffff"),
        ((b"\xff" * 4 + bytes(4)) * 32, "#fff8e0", "#000000"),
        ((RED + bytes(4)) * 32, "#ffe000", "#ffe000"),
        (RED * 64, "#c80000", "#ffffff"),
        (RED * 56 + b"\xff" * 32, "#c80000", "#c80000"),
    ],
)
def test_a_logo_is_never_lost_in_the_sites_colour(tmp_path, pixels, colour, ground):
    (tmp_path / "logo.png").write_bytes(png(pixels))
    assert config_from(tmp_path, 'logo = "logo.png"').logo.ground(colour) == ground


def test_a_logo_in_the_sites_colour_has_a_ground_of_its_own_everywhere(unfinished_site, tmp_path):
    (tmp_path / "logo.png").write_bytes(png(RED * 64))
    (tmp_path / "logo.svg").write_text(SVG.format('viewBox="0 0 9 9"', ""))
    assert config_from(tmp_path, 'logo = "logo.svg"').logo.ground("#c80000") == "#ffffff"
    config = config_from(tmp_path, 'logo = "logo.png"\ncolour = "#c80000"\ngames = ["golf"]\nlanguages = ["es"]')
    files = publish.finished(unfinished_site, config)
    assert corner_and_middle(files["icons/apple-180.png"]) == [b"\xff" * 4, RED]
    assert b"fill='#ffffff'" in files["icons/icon.svg"] and b"#logo{background:#ffffff" in files["index.html"]


@pytest.mark.parametrize(
    ("size", "box"),
    [
        ('viewBox="-1,0 1e3 250"', "512 128"),
        ('width="1in" height="2in"', "256 512"),
        ('width="100%" viewBox="0 0 4 2"', "512 256"),
    ],
)
def test_an_svg_logo_is_shipped_only_as_an_image_of_its_own_shape(tmp_path, size, box):
    (tmp_path / "logo.svg").write_text('\n<?xml version="1.0"?>' + SVG.format(size, "<script>alert(1)</script>"))
    _, shipped = config_from(tmp_path, 'logo = "logo.svg"').logo.for_page
    assert b"<script" not in shipped and f"viewBox='0 0 {box}'".encode() in shipped


def test_any_colour_keeps_its_contrast():
    steps = ("00", "55", "aa", "ff")
    for colour in [f"#{red}{green}{blue}" for red in steps for green in steps for blue in steps]:
        felt, accent, night = palette(colour).values()
        pairs = [(felt, "#edf5f0"), (accent, "#ece8de"), (night, "#2e3533"), (night, "#141716")]
        assert min(contrast(*pair) for pair in pairs) >= 4.5, colour


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp", "gif", "avif", "ico", "bmp", "tiff", "svg"])
def test_any_common_logo_reaches_the_icons_and_the_share_pictures(unfinished_site, tmp_path, suffix):
    if suffix == "svg":
        (tmp_path / "logo.svg").write_text(SVG.format('viewBox="0 0 9 9"', ""))
    else:
        Image.new("RGB", (64, 64), tuple(RED[:3])).save(tmp_path / f"logo.{suffix}")
    config = config_from(tmp_path, f'logo = "logo.{suffix}"\ngames = ["golf"]')
    _, middle = corner_and_middle(icons.icons(config)["icons/maskable-512.png"])
    beside = raster.decoded(share.pictures(unfinished_site, config)["icons/share.png"]).getpixel((235, 250))
    assert list(middle) == pytest.approx(list(RED), abs=4) == list(beside)


def test_a_logo_keeps_its_way_up_its_greys_and_any_shape(tmp_path):
    turned = Image.Exif()
    turned[ExifTags.Base.Orientation] = 6
    Image.new("CMYK", (40, 20)).save(tmp_path / "a.jpg", exif=turned)
    Image.new("I;16", (4, 4), 257 * 100).save(tmp_path / "b.png")
    Image.new("1", (3000, 1)).save(tmp_path / "c.png")
    a, b, c = (config_from(tmp_path, f'logo = "{name}"').logo.picture for name in ("a.jpg", "b.png", "c.png"))
    assert (a.size, b.getpixel((9, 9)), c.size) == ((256, 512), (100, 100, 100, 255), (512, 1))


@pytest.mark.parametrize(
    ("content", "cause"),
    [(png(RED * 64)[:-30], "truncated"), (b"", "not a sound"), (b"\xff\0", "not a sound"), (png(bytes(256)), "clear")],
)
def test_a_logo_that_cannot_be_shown_is_refused(tmp_path, content, cause):
    (tmp_path / "logo").write_bytes(content)
    with pytest.raises(SiteError, match=cause):
        config_from(tmp_path, 'logo = "logo"')


@pytest.mark.parametrize(
    ("name", "missing"),
    [("¡Paciência\u00a0& Cía.!", ""), ("Пасьянс", ""), ("Πασιέντζα", ""), ("Щ" * 60, ""), ("Go 接龙", "接龙")],
)
def test_a_name_is_lettered_inside_its_room_unless_the_font_lacks_a_letter(unfinished_site, name, missing):
    assert share.missing_letters(name) == missing
    picture = share.pictures(unfinished_site, Config(name, colour="#000000", games=("golf",)))["icons/share.png"]
    ink = raster.decoded(picture).convert("L").crop((0, 0, share.TITLE_WIDTH, share.HEIGHT)).getbbox()
    assert ink is None if missing else 40 <= ink[0] < 100 and 180 <= ink[1] < 300
