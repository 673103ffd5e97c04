"""Embeds in the layouts that hosts use, and on a site that is published again."""

import json

import pytest

GAME = "<paciencia-game></paciencia-game>"
LAYOUTS = [
    "display:grid;place-items:center",
    "display:grid;place-content:center",
    "display:flex;justify-content:center;align-items:center",
    "display:flex;flex-direction:column;align-items:center",
    "float:left",
]


@pytest.mark.parametrize(("width", "script"), [(900, ""), (360, "delete ShadowRoot.prototype.adoptedStyleSheets")])
def test_the_element_fills_a_parent_that_shrinks_to_fit(profile, serve, site, width, script):
    body = "".join(f'<div style="{style}">{inner}</div>' for style in LAYOUTS for inner in (GAME, f"<p>{GAME}</p>"))
    text = f'<!doctype html><body style="margin:0"><script src="embed.js"></script>{body}'
    page = profile(size=(width, 800), script=script).new_page()
    page.goto(serve({"host.html": text.encode(), "embed.js": site["embed.js"]}).address + "host.html")
    sizes = page.locator("paciencia-game").evaluate_all(
        "(all) => all.map((e) => [e.offsetWidth, e.offsetHeight > 400])"
    )
    assert sizes == [[width, True]] * 2 * len(LAYOUTS)
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("old_script_cached", [False, True])
@pytest.mark.slow
def test_an_open_embed_uses_a_solver_published_since(visit, host, site, old_script_cached):
    player = visit("embed=1&game=freecell&deal=1", errors_expected=True)
    old = json.loads(site["solver.json"])["worker"]
    host.files = {
        name.replace("solver-", "solver-next-"): content.replace(b"solver-", b"solver-next-")
        if name in (old, "solver.json")
        else content
        for name, content in site.items()
    } | ({old: site[old]} if old_script_cached else {})
    player.hint()
    assert player["verdict"] == "winnable"
    assert old in host.asked
