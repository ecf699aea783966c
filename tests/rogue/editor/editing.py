"""An editor in this process, worked by keys and read from its screen and its file."""

from sixrooms.app import keys
from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.settings import Settings
from sixrooms.rogue.editor.opening import first_screen
from sixrooms.store.store import Store


class Edited:
    def __init__(self, path, context=None):
        self.path = path
        self.context = context or Context(Store(), Settings())
        self.app = App(first_screen(self.context, str(path)))

    def press(self, *typing):
        """Each character is a key, with a line end for Enter. A list holds named keys."""
        for part in typing:
            for key in map(keys.from_character, part) if isinstance(part, str) else part:
                self.app.press(key)
        return self

    def paste(self, text):
        return self.press([keys.Paste(text)])

    def wait(self):
        while self.app.patience is not None:
            self.app.tick(self.app.patience)
        return self

    def lines(self, rows=24, cols=80):
        return self.app.frame(rows, cols).text()

    @property
    def map(self):
        return "\n".join(self.lines(100, 200)[1:-8]).rstrip().splitlines()

    @property
    def note(self):
        """It is above a prompt's answer, however many rows that takes."""
        lines = self.lines()
        end = next((row for row in range(-7, -2) if lines[row].startswith("> ")), -2)
        return " ".join(lines[end - 2 : end]).strip()

    @property
    def status(self):
        return self.lines()[-2]

    def saved_bytes(self):
        self.press("S")
        assert "Saved" in "".join(self.lines())
        return self.path.read_bytes()

    def saved(self):
        return self.saved_bytes().decode()
