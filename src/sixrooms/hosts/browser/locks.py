"""The store of a tab, whose locks are the browser's."""

from sixrooms.hosts.browser.browser import Browser
from sixrooms.store.locks import Lock
from sixrooms.store.store import Store


class TabStore(Store):
    def __init__(self, browser: Browser) -> None:
        super().__init__()
        self._browser = browser

    def lock(self, path: str) -> Lock:
        return _TabLock(self._browser, path)


class _TabLock:
    """The browser lets go of it when the tab closes or crashes."""

    def __init__(self, browser: Browser, name: str) -> None:
        if not browser.hold(name):
            raise TimeoutError(name)
        self._browser, self._name = browser, name

    def release(self, for_good: bool = False) -> None:
        if self._name:
            self._browser.release(self._name)
        self._name = ""
