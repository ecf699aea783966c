"""A game in this process, played by keys and read from its screen."""

from sixrooms.app.app import App
from sixrooms.app.keys import from_character
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks.games import game_of
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.screens.playing import Playing
from sixrooms.rogue.session.result import result_data, result_text
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.map_lines import known_map


class Played:
    """Room lines, or None for the dungeon. `state` is for preparing what keys cannot."""

    def __init__(self, text=None, keys="", seed=0, depth=1, watched=True, **options):
        levels = read_file(text, "room.txt").levels if text else []
        self.session = Session(game_of(levels, seed, Options(**options), depth), is_watched=watched)
        self.app = App(Playing(self.session))
        self.press(keys)

    def press(self, keys, held=False):
        """A string of characters, or a list that may also hold named keys such as "enter"."""
        for key in map(from_character, keys) if isinstance(keys, str) else keys:
            if self.app.is_open:
                self.app.press(key, held)
            while self.app.patience is not None:
                self.app.tick(1)
        return self

    def hold(self, key):
        return self.press([key]).press([key] * 40, held=True)

    def screen(self, rows=24, cols=80):
        return "\n".join(self.app.frame(rows, cols).text())

    @property
    def state(self):
        return self.session.game

    @property
    def map(self):
        return known_map(self.state)

    @property
    def message(self):
        return self.session.messages.text

    @property
    def log(self):
        return " ".join(self.session.messages.log)

    @property
    def status(self):
        return next(line for line in self.screen().splitlines() if line.startswith("Level: "))

    @property
    def result(self):
        return result_data(self.state)

    @property
    def exit_list(self):
        return result_text(self.state)
