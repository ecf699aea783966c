"""Delves that are stored, and short ways to their ends."""

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.keys import from_character
from sixrooms.app.settings import Settings
from sixrooms.cli.commands import play
from sixrooms.cli.parser import parse
from sixrooms.home.front_door import Home
from sixrooms.rogue.engine.things import PRIZE, Item
from sixrooms.rogue.engine.turn import hurt_hero
from sixrooms.rogue.level.kinds import Kind
from sixrooms.store.store import Store


class Sitting:
    """`sixrooms` with these arguments, on a host that paints and stores after every key."""

    def __init__(self, monkeypatch, *arguments):
        self.context = Context(Store(), Settings())
        if arguments:
            monkeypatch.setattr(play, "new_context", lambda _: self.context)
            monkeypatch.setattr(play, "launch", lambda first, _: self._open(first))
            play.run(parse([*map(str, arguments)]))
        else:
            self._open(Home(self.context))

    def _open(self, first):
        self.app = App(first)
        self.app.keep()

    def press(self, keys):
        for key in map(from_character, keys) if isinstance(keys, str) else keys:
            self.app.press(key)
            self.app.keep()
            while self.app.patience is not None:
                self.app.tick(1)
                self.app.keep()
        return self

    def screen(self, rows=24, cols=80):
        return " ".join(" ".join(self.app.frame(rows, cols).text()).split())

    @property
    def game(self):
        return self.app.top.session.game

    def win(self):
        """The Amulet is put underfoot, and taken."""
        game = self.game
        game.stage.put_item(game.hero.cell, Item(Kind.AMULET, PRIZE))
        keys = next(
            there + back
            for there, back, cell in zip("wads", "sdaw", game.hero.cell.neighbours(), strict=True)
            if game.stage.is_clear(cell) and not game.stage.ground_at(cell).slides
        )
        return self.press(keys)

    def die(self):
        hurt_hero(self.press(".").game, 1000, "rat")
        return self.press("\x1b")
