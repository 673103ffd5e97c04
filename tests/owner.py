"""An owner's folder, as the build would read it."""

import json
import re

from game.site import CHECKOUT
from game.site.config import read_config


def owners_config(folder, files, toml=""):
    """Sets `pages`, `texts`, `head` and `foot` for the files that are given."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    tops = {name.partition("/")[0] for name in files}
    keys = [f'{top.removesuffix(".html")} = "{top}"' for top in tops]
    (folder / "site.toml").write_text("\n".join([*keys, toml]), "utf-8")
    return read_config(folder / "site.toml")


def recipes():
    """By heading, the files and the TOML of each recipe in the manual."""
    text = (CHECKOUT / "docs/tags.md").read_text("utf-8")
    return {
        part.partition("\n")[0]: (
            dict(re.findall(r"(?s)```html\n<!-- (\S+) -->\n(.*?)```", part)),
            re.search(r"```toml\n(.*)", part)[1],
        )
        for part in text.split("\n### ")[1:]
    }
