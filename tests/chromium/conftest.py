import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.support.tabs import LAUNCH, PAGE, Profile


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as driver:
        yield driver.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    return chromium.launch(**LAUNCH)


@pytest.fixture
def new_profile(browser, tmp_path):
    """Each is another person's browser. None may ask the network for anything, or see an error."""
    profiles = []

    def make(**options):
        profiles.append(Profile(browser.new_context(**options), tmp_path))
        return profiles[-1]

    yield make
    for each in profiles:
        each.context.close()
    assert [fault for each in profiles for fault in each.faults] == []


@pytest.fixture
def profile(new_profile):
    return new_profile()


@pytest.fixture
def tab(profile):
    return profile.open().wait_for("The Delve")


@pytest.fixture(scope="session")
def hosted():
    """The page's address on a static host."""
    handler = partial(SimpleHTTPRequestHandler, directory=PAGE.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{PAGE.name}"
        server.shutdown()
