import pytest

from sixrooms.app.keys import from_character
from sixrooms.app.settings import read_settings
from sixrooms.home.front_door import Home
from tests.support.hosting import Hosted


class Visit(Hosted):
    """Bare `sixrooms`, with a host that paints and stores after every key."""

    def __init__(self):
        super().__init__(Home, read_settings())
        self.app.keep()

    def press(self, keys):
        for key in map(from_character, keys):
            self.app.press(key)
            while self.app.patience == 0:
                self.app.tick(0)
            self.app.keep()
        return self

    @property
    def is_home(self):
        return isinstance(self.app.top, Home)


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
