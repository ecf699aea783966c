"""An editor in this process, worked by keys and read from its screen and its file."""

from sixrooms.app import keys
from sixrooms.rogue.editor.controller import Editor
from sixrooms.rogue.editor.desk import Desk
from sixrooms.rogue.editor.disk import DiskFile


class Edited:
    def __init__(self, path):
        self.path = path
        self.games = []
        self.editor = Editor(Desk(DiskFile(str(path))), self.games.append)

    def press(self, *typing):
        """Each character is a key, with a line end for Enter. A list holds named keys."""
        for part in typing:
            for key in map(keys.from_character, part) if isinstance(part, str) else part:
                self.editor.press(key)
        return self

    def paste(self, text):
        return self.press([keys.Paste(text)])

    def wait(self):
        while self.editor.mode and self.editor.mode.patience is not None:
            self.editor.tick()
        return self

    def lines(self, rows=24, cols=80):
        return self.editor.frame(rows, cols).text()

    @property
    def map(self):
        return "\n".join(self.lines(100, 200)[1:-8]).rstrip().splitlines()

    @property
    def note(self):
        return " ".join(self.lines()[-4:-2]).strip()

    @property
    def status(self):
        return self.lines()[-2]

    def saved_bytes(self):
        self.press("S")
        assert self.editor.desk.message.startswith("Saved")
        return self.path.read_bytes()

    def saved(self):
        return self.saved_bytes().decode()
