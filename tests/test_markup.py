"""HTML is made in one module, which escapes what it is given."""

import ast
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.web import markup
from game.web.markup import button, tag, text

MARKUP = Path(markup.__file__)
HOSTILE = "</p><b x=\"1\" y='2'>&amp; ñ"
# The child combinator of a selector has a space on either side.
BRACKET = re.compile(r"<|(?<! )>|>(?! )")


def strings_in(path):
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = [node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    return [node.value for node in constants if isinstance(node.value, str)]


def test_only_markup_writes_angle_brackets():
    # Only web/ touches the DOM.
    paths = MARKUP.parent.rglob("*.py")
    assert {path for path in paths if any(map(BRACKET.search, strings_in(path)))} == {MARKUP}


def test_text_and_attributes_stay_text():
    element = ElementTree.fromstring(text("p", HOSTILE, HOSTILE, aria_label=HOSTILE))
    assert (element.text, element.attrib) == (HOSTILE, {"class": HOSTILE, "aria-label": HOSTILE})


def test_a_button_escapes_its_label_and_value():
    element = ElementTree.fromstring(button("game", HOSTILE, HOSTILE))
    assert (element.findtext("span"), element.get("value")) == (HOSTILE, HOSTILE)


@pytest.mark.parametrize(
    ("made", "html"),
    [
        (tag("ul", [tag("li"), text("li", "<")]), "<ul><li></li><li>&lt;</li></ul>"),
        (tag("label", for_="link"), '<label for="link"></label>'),
        (tag("input", checked=True, hidden=False, name=None), '<input checked="">'),
        (tag("div", tabindex=0), '<div tabindex="0"></div>'),
    ],
)
def test_how_a_tag_is_written(made, html):
    assert made == html
