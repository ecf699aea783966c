"""Putting games into the store, and seeing what is there."""

import json
import sqlite3
from contextlib import closing

from sixrooms.rogue.console.keeper import Keeper
from sixrooms.rogue.saves.games import Slot, list_games
from sixrooms.store.store import Store
from tests.support.playing import Played
from tests.support.programs import Terminal, command, run

HALL = "3X9 h1,1 g1,2:7 g1,3:5 g1,4:100"
LAIR = "3X9 h1,1 g1,2:7 M1,5:dragon"
TO_DEATH = "d" * 40


def store_game(text=HALL, keys="d", title="room.txt", **options):
    """Leaves the store as a sitting on a terminal would. Gives the game as it was left."""
    played = Played(text, **options)
    keeper = Keeper(Slot(Store(), title), played.session)
    for key in keys:
        played.press(key)
        keeper.store()
    assert "not stored" not in keeper.close(store=True)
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
