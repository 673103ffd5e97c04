"""The manual's recipe for a new game, followed to the letter in a copy of the project."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from game.words import LANGUAGES

from ..reference import ROOT


def project_with_the_recipe(folder):
    line, code, texts = re.findall(r"(?s)```\w+\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text())
    for name in ("game", "styles"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in ROOT.iterdir():
        if path.is_file() or path.name == "node_modules":
            (folder / path.name).symlink_to(path)
    kinds, family = folder / "game/families/__init__.py", folder / "game/families/couples"
    kinds.write_text(
        re.sub(r"(?s)(KINDS[^=]*= \(.*?\n)\)", lambda found: f"{found[1]}    {line})", kinds.read_text(), count=1)
    )
    (family / "texts").mkdir(parents=True)
    (family / "__init__.py").write_text(code)
    for language in LANGUAGES:
        (family / f"texts/{language}.json").write_text(texts)
    return lambda *arguments: subprocess.check_output([sys.executable, "-m", "game", *arguments], cwd=folder, text=True)


@pytest.mark.slow
def test_the_recipes_game_deals_plays_gets_hints_and_is_solved(tmp_path, serve, profile):
    run = project_with_the_recipe(tmp_path)
    answers = [json.loads(line) for line in run("solve", "couples", "1-20", "--json").splitlines()]
    assert {answer["verdict"] for answer in answers} == {"winnable", "unwinnable"}
    run("build")
    built = tmp_path / "dist"
    host = serve({path.relative_to(built).as_posix(): path.read_bytes() for path in built.rglob("*") if path.is_file()})
    page = profile().new_page()
    page.goto(f"{host.address}#game=couples&deal={next(answer['deal'] for answer in answers if answer['moves'])}")
    board = page.locator("#board[data-status]")
    expect(board.locator('[data-card="AS"]')).to_have_count(4)
    for _ in range(6):
        page.keyboard.press("h")
        page.wait_for_selector("#board[data-hint]")
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
    expect(page.locator("#summary")).to_contain_text("You won!")
    page.locator('#summary [data-do="new"]').click()
    page.locator('[data-do="games"]').click()
    expect(page.locator("dialog")).to_contain_text("Match the cards in pairs.")
