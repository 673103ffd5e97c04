"""What a site's owner may choose, and where each choice ends up."""

import io
import json
import re
import struct
import zipfile
import zlib
from pathlib import Path

import pytest

from game.cli.commands import main
from game.site import CHECKOUT, SiteError, publish
from game.site.config import Config, read_config
from game.site.pictures import lettering, png
from game.site.pictures.bitmap import Bitmap
from game.table.palette import contrast, palette

NAME = '</script><b a="1">&{{title}} Ñu'
RED = bytes([200, 0, 0, 255])


def config_from(folder, text, **flags):
    (folder / "site.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_config(folder / "site.toml", **flags)


@pytest.fixture(scope="module")
def owned(unfinished_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    (folder / "logo.png").write_bytes(png.encoded(Bitmap.of(8, RED * 64)))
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
        ('logo = "site.toml"', "logo: .* is not a PNG"),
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
    text = (CHECKOUT / "docs/site.example.toml").read_text("utf-8").replace("# logo =", "logo =")
    (tmp_path / "logo.png").write_bytes(png.encoded(Bitmap.of(8, RED * 64)))
    assert [key for key, value in vars(config_from(tmp_path, text)).items() if value == getattr(Config, key)] == []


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
    icon = png.decoded(owned["icons/apple-180.png"])
    assert [bytes(plane[at] for plane in icon.planes) for at in (0, 90 * 181)] == [b"\xff\xe0\x00\xff", RED]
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
    (tmp_path / "logo.png").write_bytes(png.encoded(Bitmap.of(8, pixels)))
    assert config_from(tmp_path, 'logo = "logo.png"').logo.ground(colour) == ground


def test_a_logo_in_the_sites_colour_has_a_ground_of_its_own_everywhere(unfinished_site, tmp_path):
    (tmp_path / "logo.png").write_bytes(png.encoded(Bitmap.of(8, RED * 64)))
    (tmp_path / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><path fill="#C00"/></svg>')
    assert config_from(tmp_path, 'logo = "logo.svg"').logo.ground("#c80000") == "#ffffff"
    config = config_from(tmp_path, 'logo = "logo.png"\ncolour = "#c80000"\ngames = ["golf"]\nlanguages = ["es"]')
    files = publish.finished(unfinished_site, config)
    icon = png.decoded(files["icons/apple-180.png"])
    assert [bytes(plane[at] for plane in icon.planes) for at in (0, 90 * 181)] == [b"\xff" * 4, RED]
    assert b"fill='#ffffff'" in files["icons/icon.svg"] and b"#logo{background:#ffffff" in files["index.html"]


@pytest.mark.parametrize(
    ("size", "box"),
    [('viewBox="-1,0 1e3 .5"', "1e3 .5"), ('width="30px" height="10px"', "30 10"), ('width="100%" height="40"', "1 1")],
)
def test_an_svg_logo_is_shipped_only_as_an_image_of_its_own_shape(tmp_path, size, box):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><script>alert(1)</script></svg>'
    (tmp_path / "logo.svg").write_text(svg)
    shipped = config_from(tmp_path, 'logo = "logo.svg"').logo.for_page
    assert b"<script" not in shipped and f"viewBox='0 0 {box}'".encode() in shipped


def test_any_colour_keeps_its_contrast():
    steps = ("00", "55", "aa", "ff")
    for colour in [f"#{red}{green}{blue}" for red in steps for green in steps for blue in steps]:
        felt, accent, night = palette(colour).values()
        pairs = [(felt, "#edf5f0"), (accent, "#ece8de"), (night, "#2e3533"), (night, "#141716")]
        assert min(contrast(*pair) for pair in pairs) >= 4.5, colour


def png_file(width, height, depth, kind, rows, interlace=0, **chunks):
    header = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlace)
    every = {"IHDR": header, **chunks, "IDAT": zlib.compress(bytes(rows)), "IEND": b""}
    return png.SIGNATURE + b"".join(png._chunk(name.encode(), content) for name, content in every.items())


@pytest.mark.parametrize(
    ("file", "reds"),
    [
        (png_file(2, 4, 8, png.GREY, [1, 10, 5, 2, 1, 1, 3, 1, 1, 4, 1, 1]), [10, 15, 11, 16, 6, 12, 7, 13]),
        (png_file(2, 2, 8, png.GREY, [0, 1, 0, 2, 0, 3, 4], interlace=1), [1, 2, 3, 4]),
        (png_file(2, 1, 1, png.INDEXED, [0, 0b01000000], PLTE=bytes([9, 9, 9, 7, 7, 7]), tRNS=b"\0"), [0, 7]),
        (png_file(1, 1, 16, png.RGBA, [0, 200, 1, 0, 0, 0, 0, 51, 0]), [40]),
    ],
)
def test_reading_each_kind_of_png(file, reds):
    assert list(png.decoded(file).planes[0]) == reds
    with pytest.raises(ValueError, match="damaged"):
        png.decoded(file[:-20])


def test_a_name_that_cannot_be_lettered_is_left_out():
    assert lettering.can_write("¡Paciência da Peña & Cía.!") and not lettering.can_write("Пасьянс")
