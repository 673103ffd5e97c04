"""Runs a test's own Python in the page."""

import json
import textwrap


def with_python(site, code):
    """The site, with `code` after its start-up script. The code may call `answer(value)`."""
    before, end, after = site["index.html"].decode().rpartition("</script>")
    answer = "def answer(value): js.document.body.setAttribute('data-answer', __import__('json').dumps(value))"
    return site | {"index.html": f"{before}{answer}\n{textwrap.dedent(code)}\n{end}{after}".encode()}


def answer_of(page):
    return json.loads(page.wait_for_selector("body[data-answer]", state="attached").get_attribute("data-answer"))
