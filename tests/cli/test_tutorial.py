import json

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.settings import Settings
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.rogue.starting.recipes import tutorial
from sixrooms.store.store import Store
from tests.rogue.saves.stored import Kept
from tests.support.programs import ROOT, run

# The unknown key ~ keeps a key that comes twice from counting as held down.
TO_THE_STAIRS = "~>~>"

# Each lesson as it appears, and the keys that do what it asks.
LESSONS = [
    ("You are the @. Walk with wasd", "d" * 14),
    ("A ! is a potion", "d" * 16),
    ("Letters are monsters", "o~o"),
    ("Hold Shift (WASD)", "o~o~o"),
    ("A ) is a weapon", ">"),
    ("press > to go down", ">"),
    ("A door leads to the room that it faces", TO_THE_STAIRS),
    ("To wield a sword", "oije" + "o"),
    ("Armor is worn", "ek" + "o"),
    ("e is the quick way", "el" + "o~o"),
    ("Scrolls are learned", "elm" + TO_THE_STAIRS),
    ("A jackal bars the door", "x\x1bD" + "f" * 20),
    ("Well fought", "d~d"),
    ("Shoot the kobold", "tdd" + ".f" * 60 + TO_THE_STAIRS),
    ("In the dungeon monsters move", "~>"),
    ("That is the tutorial", "~>"),
    ("Start a new game", "n"),
    ("The Amulet lies 26 levels down", ".q"),
]


def test_the_tutorial_file_is_clean():
    assert run("sixrooms", "check", ROOT / "assets" / "tutorial.txt").returncode == 0


def test_on_a_small_screen_a_lesson_gives_way_to_a_message(play):
    game = play((ROOT / "assets" / "tutorial.txt").read_text(), tutorial=True)
    assert game.screen(12, 40).startswith("You are the @.")
    assert game.press("d" * 6).screen(12, 40).startswith("You pick up")


def test_piped_keys_go_on_down_the_last_stairs():
    levels = [tutorial().levels[-1]] * 5
    recipe = tutorial()._replace(levels=levels, practice_level=5)
    game = begin(Context(Store(), Settings(), is_watched=False), recipe)
    App(game).type(">>")
    assert game.session.game.depth == 6


def test_the_tutorial_can_be_played_through_by_following_it():
    app = Kept(lambda context: begin(context, tutorial())).app
    for lesson, keys in LESSONS:
        app.keep()
        assert lesson in " ".join(" ".join(app.frame(24, 80).text()).split())
        app.type(keys)
    assert not app.is_open
    assert json.loads(run("sixrooms", "--continue", "--json").stdout)["depth"] == 1
    assert "tutorial" not in run("sixrooms", "games").stdout
