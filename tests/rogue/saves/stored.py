"""Putting games into the store, and seeing what is there."""

import json
import sqlite3
from contextlib import closing

from sixrooms.rogue.saves.games import list_games
from sixrooms.rogue.saves.slot import Slot
from sixrooms.rogue.session.autosave import Autosave
from sixrooms.rogue.starting.kept_game import KeptGame
from sixrooms.rogue.starting.resuming import resume
from sixrooms.store.store import Store
from tests.support.hosting import Hosted
from tests.support.playing import Played
from tests.support.programs import Terminal, command, run

HALL = "3X9 h1,1 g1,2:7 g1,3:5 g1,4:100"
LAIR = "3X9 h1,1 g1,2:7 M1,5:dragon"
TO_DEATH = "d" * 40


class Kept(Hosted):
    """A game that is stored, on an App of its own."""

    @property
    def session(self):
        return self.first.session

    @classmethod
    def new(cls, session, title="room.txt"):
        def open_screen(context):
            autosave = Autosave(Slot(context.store, title), session)
            return KeptGame(context, session, "", None, autosave)

        return cls(open_screen)

    @classmethod
    def resumed(cls, game_id=None):
        return cls(lambda context: resume(context, game_id))

    def close(self, after_a_bug=False):
        """Gives what is printed."""
        self.app.close(after_a_bug)
        return self.printed()


def resumed(game_id=None):
    kept = Kept.resumed(game_id)
    kept.close(after_a_bug=True)
    return kept.session


def store_game(text=HALL, keys="d", title="room.txt", **options):
    """Leaves the store as playing on a terminal would. Gives the game as it was left."""
    played = Played(text, **options)
    kept = Kept.new(played.session, title)
    for key in keys:
        played.press(key)
        kept.app.keep()
    assert "not stored" not in kept.close()
    return played


def sixrooms(*args, **how):
    return Terminal(command("sixrooms", *args), **how)


def result(*args, keys=""):
    done = run("sixrooms", *args, "--json", keys=keys)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def table(name):
    """The rows of `sixrooms games` or `sixrooms scores`, with single spaces."""
    return [" ".join(row.split()) for row in run("sixrooms", name).stdout.splitlines()[1:]]


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "sixrooms.db", isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def wait_until_stored(terminal, turns):
    """A turn is stored just after it is shown, and before the next key is read."""
    terminal.press("?").wait_for("Esc back").press("\x1b")
    terminal.wait_until(lambda: "Hp" in terminal.text and "Esc back" not in terminal.text)
    assert [game.turns for game in list_games(Store())][:1] == [turns]
