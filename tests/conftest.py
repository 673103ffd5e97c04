import gc
import os
import pickle

import pytest
from hypothesis import settings

from game.site import CHECKOUT, publish
from game.site.bundles.runtimes import digest

from .fakes import Store, Tab, World

# All that a build reads.
SOURCES = ("game/**/*", "styles/*", "index.html", "*.toml", "package-lock.json", "LICENSE")

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Searches make millions of objects and few cycles, and each full collection walks all that is imported."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def builds():
    """The site before and after finishing. The last one is kept, for other workers and for later runs."""
    paths = sorted(path for pattern in SOURCES for path in CHECKOUT.glob(pattern) if path.suffix != ".pyc")
    key = digest(*(bytes(path) + path.read_bytes() for path in paths if path.is_file()))
    kept = CHECKOUT / ".pytest_cache" / f"site-{key}"
    if kept.exists():
        return pickle.loads(kept.read_bytes())
    unfinished = publish.unfinished_site()
    built = unfinished, publish.finished(unfinished)
    kept.parent.mkdir(exist_ok=True)
    for old in set(kept.parent.glob("site-*")) - {kept}:
        old.unlink(missing_ok=True)
    scratch = kept.with_name(f"writing-{os.getpid()}")
    scratch.write_bytes(pickle.dumps(built))
    scratch.replace(kept)
    return built


@pytest.fixture(scope="session")
def unfinished_site(builds):
    return builds[0]


@pytest.fixture(scope="session")
def site(builds):
    return builds[1]


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def world():
    return World()


@pytest.fixture
def tab(store, world):
    """Opens a tab at a link, with no browser."""
    return lambda fragment="", on=store: Tab(on, world, fragment)
