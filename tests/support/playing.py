"""A game in this process, played by keys and read from its screen."""

from sixrooms.app.settings import Settings
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks import game_of, read_file
from sixrooms.rogue.ui.input.bindings import bindings_from
from sixrooms.rogue.ui.input.controller import Controller
from sixrooms.rogue.ui.result import result_data, result_text
from sixrooms.rogue.ui.session import Session
from sixrooms.rogue.ui.views.map_lines import known_map


class Played:
    """Room lines, or None for the dungeon. `state` is for preparing what keys cannot."""

    def __init__(self, text=None, keys="", seed=0, depth=1, terminal=False, **options):
        levels = read_file(text, "room.txt").levels if text else []
        self.session = Session(game_of(levels, seed, Options(**options), depth))
        if terminal:
            self.session.bindings = bindings_from(Settings())
        self.controller = Controller(self.session)
        self.press(keys)

    def press(self, keys, held=False):
        """A string of characters, or a list that may also hold named keys such as "enter"."""
        if isinstance(keys, str) and not held:
            self.controller.type(keys)
        else:
            for key in keys:
                self.controller.press(key, held)
                while self.session.walk:
                    self.controller.walk_on()
        return self

    def screen(self, rows=24, cols=80):
        return "\n".join(self.controller.frame(rows, cols).text())

    @property
    def state(self):
        return self.session.game

    @property
    def map(self):
        return known_map(self.state)

    @property
    def message(self):
        return self.session.message

    @property
    def log(self):
        return " ".join(self.session.log)

    @property
    def status(self):
        return next(line for line in self.screen().splitlines() if line.startswith("Level: "))

    @property
    def result(self):
        return result_data(self.state)

    @property
    def exit_list(self):
        return result_text(self.state)
