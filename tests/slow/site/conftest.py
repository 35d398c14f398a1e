"""The site, built by its own command, and Chromium profiles that visit it."""

import pytest

from tests.e2e.conftest import browser  # noqa: F401
from tests.e2e.pages import PHONE, Visitors
from tests.slow.site.hosting import FileServer, build


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder that a file server would serve."""
    root = tmp_path_factory.mktemp("www")
    build(root)
    return root


@pytest.fixture
def host(built):
    with FileServer(built) as server:
        yield server


@pytest.fixture
def visitors(browser):  # noqa: F811
    visitors = Visitors(browser)
    yield visitors
    visitors.close()
    assert visitors.errors == []


@pytest.fixture
def visit(visitors, host):
    """Open a link, or a screen of the site, in an empty profile on a phone."""
    return lambda address="", **options: visitors.open(
        address if "://" in address else host.url + address, PHONE, **options
    )
