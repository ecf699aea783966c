import pytest

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.keys import from_character
from sixrooms.app.settings import read_settings
from sixrooms.home.front_door import Home
from sixrooms.store.store import Store


class Visit:
    """Bare `sixrooms`, with a host that paints and stores after every key."""

    def __init__(self):
        self.context = Context(Store(), read_settings())
        self.app = App(Home(self.context))
        self.app.keep()

    def press(self, keys):
        for key in map(from_character, keys):
            self.app.press(key)
            while self.app.patience == 0:
                self.app.tick(0)
            self.app.keep()
        return self

    def screen(self, rows=24, cols=80):
        return "\n".join(self.app.frame(rows, cols).text())

    @property
    def is_home(self):
        return isinstance(self.app.top, Home)

    def printed(self):
        assert not self.app.is_open
        return "\n".join(words.text for words in self.context.report)


@pytest.fixture
def visit(tmp_path, monkeypatch):
    """The working folder is the one in which `write` puts files."""
    monkeypatch.chdir(tmp_path)
    visits = []

    def start(keys=""):
        visits.append(Visit())
        return visits[-1].press(keys)

    yield start
    for each in visits:
        each.app.close()
