"""Building, and installing."""

import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
import venv

import pytest

from game.site import SiteError, node, output, publish
from game.site.config import read_config

from .reference import ROOT


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != output.RECEIPT]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_build_replaces_only_what_a_build_wrote(tmp_path):
    output.write({"index.html": b"1", "app/old.js": b"", "es/golf/index.html": b"", "edited.txt": b""}, tmp_path)
    (tmp_path / "app/mine.txt").write_text("mine")
    (tmp_path / "edited.txt").write_text("mine now")
    output.write({"index.html": b"2"}, tmp_path)
    assert files_in(tmp_path) == {"index.html": b"2", "app/mine.txt": b"mine", "edited.txt": b"mine now"}
    assert not (tmp_path / "es").exists()
    with pytest.raises(SiteError, match="not written by a build"):
        output.write({"edited.txt": b""}, tmp_path)
    assert len(files_in(tmp_path)) == 3


def test_the_site_is_filled_in_and_credits_what_it_ships(site):
    assert [
        name for name in ("index.html", "embed.html", "embed.js", "sw.js") if re.search(rb"{{\w+}}", site[name])
    ] == []
    assert all(
        name in site["notices.txt"]
        for name in (b"Adrian Kennard", b"MicroPython", b"Roboto", b"MPL-2.0", b"Apache License")
    )
    icons = json.loads(site["manifest.webmanifest"])["icons"]
    assert {(icon["purpose"], site[icon["src"]][:4]) for icon in icons} == {
        ("any", b"\x89PNG"),
        ("maskable", b"\x89PNG"),
    }


def test_a_missing_tool_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(node, "MODULES", tmp_path)
    with pytest.raises(SiteError, match="needs node"):
        node.install()


def test_a_missing_package_is_named_with_the_way_to_get_it(tmp_path):
    command = [sys.executable, "-S", "-m", "game", "build", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 2 and re.fullmatch(r"paciencia: .* needs the package \w+.*`make build`.*\n", done.stderr)


def from_wheel(folder):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    return str(next(folder.glob("*.whl")))


def from_git(folder):
    """A repository of the files as they are now, committed or not."""
    ignored = shutil.ignore_patterns(*(line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()), ".git")
    shutil.copytree(ROOT, folder, ignore=ignored)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm test"):
        subprocess.run(["git", *command.split()], cwd=folder, check=True)
    return "git+" + folder.as_uri()


@pytest.mark.parametrize("source", [from_wheel, from_git])
@pytest.mark.slow
def test_an_install_works_without_node_and_builds_the_same_bytes(source, site, unfinished_site, tmp_path):
    """From git, everything is built afresh in another folder, so this also shows that builds are reproducible."""
    if source is from_git and not shutil.which("git"):
        pytest.skip("needs git")
    scripts = tmp_path / "env/bin"
    venv.create(scripts.parent)
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python", "install", "-q", source(tmp_path / "source")]
    subprocess.run(pip, check=True, cwd=tmp_path)
    away = {"cwd": tmp_path, "env": os.environ | {"PATH": str(scripts)}, "text": True}

    assert "winnable" in subprocess.check_output(["paciencia", "solve", "escalator", "9-10"], **away)
    assert (
        subprocess.check_output(["python", "-c", "import paciencia as p; print(p.deal('escalator', 1).score)"], **away)
        == "0\n"
    )
    subprocess.run(["paciencia", "build"], check=True, **away)
    built = files_in(tmp_path / "dist")
    assert [name for name in built.keys() | site.keys() if built.get(name) != site.get(name)] == []
    with subprocess.Popen(["paciencia", "serve", "--port", "0", "--json"], stdout=subprocess.PIPE, **away) as server:
        try:
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(json.loads(server.stdout.readline())["address"]).read() == site["index.html"]
        finally:
            server.terminate()
    shutil.copy(tmp_path / "dist/icons/icon-192.png", tmp_path / "logo.png")
    (tmp_path / "site.toml").write_text('name = "Mine"\nlogo = "logo.png"\ncolour = "#123456"\ngames = ["pyramid"]')
    subprocess.run(["paciencia", "build"], check=True, **away)
    assert (
        files_in(tmp_path / "dist").keys()
        == publish.finished(unfinished_site, read_config(tmp_path / "site.toml")).keys()
    )
