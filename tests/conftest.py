import gc

import pytest
from hypothesis import settings

from game.host.sources import read_sources

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # Before xdist reads the groups.
def pytest_collection_modifyitems(items):
    """Plan how processes share the tests.

    The Python tests of a folder share cached games, so they go to one process. Browser tests are
    handed out one at a time. Those that need a longer time limit go first, so as not to end last.
    """
    for item in items:
        if (folder := item.path.parent.name) != "browser":
            item.add_marker(pytest.mark.xdist_group(folder))
    items.sort(key=lambda item: not item.get_closest_marker("timeout"))


def pytest_collection_finish():
    """Spare the garbage collector from scanning the collected tests and cached games so often."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def sources():
    return read_sources()
