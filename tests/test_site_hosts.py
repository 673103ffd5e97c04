"""The workflow that publishes a fork."""

import re

from game.site import CHECKOUT


def test_publishing_runs_on_a_pinned_runner_and_does_not_wait_for_webkit():
    text = (CHECKOUT / ".github/workflows/pages.yml").read_text().partition("\njobs:")[2]
    parts = re.split(r"(?m)^  (\w+):$", re.sub(r"#.*", "", text))
    jobs = dict(zip(parts[1::2], parts[2::2]))
    assert all(re.search(r"runs-on: ubuntu-\d", job) for job in jobs.values())
    assert re.findall(r"needs: (.*)", text) == ["test"]
    assert [name for name, job in jobs.items() if "webkit" in job or ".ci/run" in job] == ["webkit"]
