"""An App in this process, with a store of its own and the usual settings."""

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.settings import Settings
from sixrooms.store.store import Store


class Hosted:
    def __init__(self, open_screen, settings=None):
        self.context = Context(Store(), settings or Settings())
        self.first = open_screen(self.context)
        self.app = App(self.first)

    def text(self, rows=24, cols=80):
        return "\n".join(self.app.frame(rows, cols).text())

    def printed(self):
        assert not self.app.is_open
        return "\n".join(words.text for words in self.context.report)
