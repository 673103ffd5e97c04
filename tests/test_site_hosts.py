"""The workflow that publishes a fork, and the formats of a reader's region."""

import re

import pytest

from game.site import CHECKOUT
from game.words import Words


def test_publishing_runs_on_a_pinned_runner_and_does_not_wait_for_webkit():
    text = (CHECKOUT / ".github/workflows/pages.yml").read_text().partition("\njobs:")[2]
    parts = re.split(r"(?m)^  (\w+):$", re.sub(r"#.*", "", text))
    jobs = dict(zip(parts[1::2], parts[2::2]))
    assert all(re.search(r"runs-on: ubuntu-\d", job) for job in jobs.values())
    assert re.findall(r"needs: (.*)", text) == ["test"]
    assert [name for name, job in jobs.items() if "webkit" in job or ".ci/run" in job] == ["webkit"]


@pytest.mark.parametrize(
    ("tags", "written"),
    [
        ([], ["1234", "12.345", "42 %", "1"]),
        (["en-US", "es-ES", "es-MX"], ["1234", "12.345", "42 %", "1"]),
        (["es", "es-MX"], ["1,234", "12,345", "42%", "0"]),
        (["es-419"], ["1,234", "12,345", "42%", "1"]),
        (["es-co"], ["1.234", "12.345", "42%", "0"]),
    ],
)
def test_spanish_follows_the_readers_region(tags, written):
    words = Words("es", tags)
    percent = words("format.percent", number=42).replace("\u00a0", " ")
    assert [words.number(1234), words.number(12345), percent, words("format.week_start")] == written
