import shutil

import pytest

from tests.browser.engines.driver import firefox, webkit
from tests.browser.engines.visitor import Visitor


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def on_disk(driver, dist, tmp_path):
    """Each test has its own copy of the folder, and so its own saves."""
    return Visitor(driver, shutil.copytree(dist, tmp_path / "game"))


@pytest.fixture
def on_site(driver, server, dist):
    """Each test's server has its own port, and so its own saves."""
    return Visitor(driver, server.publish("games/memory", dist))
