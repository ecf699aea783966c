import re

import pytest

from sixrooms.app.settings import read_settings
from sixrooms.errors import Refusal
from sixrooms.rogue.controls import bindings_from
from tests.support.programs import Terminal, command, run


@pytest.fixture
def start(home, write):
    def start_with(settings):
        home.mkdir()
        (home / "settings.toml").write_text(settings, encoding="utf-8")
        return Terminal(command("sixrooms", write("5X7 h2,3 g2,2:7")))

    return start_with


@pytest.mark.parametrize(
    ("settings", "hint", "west", "leave"),
    [
        ('preset = "azerty"', "zqsd move", "q", "p"),
        ('\ufeffPreset = "VI"\r\n', "hjkl move", "h", "q"),
        ('[keys]\nwest = ["ф", "a"]\nquit = "Tab"', "wфsd move", "ф", "\t"),
        ('[keys]\nwest = "d"\neast = "a"', "wdsa move", "d", "q"),
    ],
)
def test_keys_are_rebound_and_the_hints_follow(start, settings, hint, west, leave):
    with start(settings) as game:
        game.wait_for(hint).press(west).wait_for("Gold: 7")
        game.press("\x1bOA").wait_for("|.@...|\n|.....|\n|.....|").press(leave)
        assert game.exit_status() == 0


def test_help_shows_the_keys_in_force(start):
    with start('[keys]\nexplore = "p"\nhelp = "h"') as game:
        game.wait_for("h help").press("h").wait_for("Esc back")
        assert " p        explore" in game.text


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ('preset = "dvorak"', "preset: 'dvorak' is not one of default, azerty, vi"),
        ('colour = "red"', "colour: 'colour' is not one of preset, cursor, view, keys"),
        ('keys = "wasd"', "keys: must be a table"),
        ('[keys]\nexplor = "p"', "keys.explor: 'explor' is not one of north,"),
        ("[keys]\nexplore = 5", "keys.explore: must be a key in quotes"),
        ("[keys]\nexplore = []", "keys.explore: must be a key in quotes"),
        ('[keys]\nexplore = "ctrl-o"', "keys.explore: 'ctrl-o' is neither one character nor"),
        ('[keys]\nexplore = "up"', "keys.explore: the arrows always move"),
        ('[keys]\nlook = ["q", "Q"]', "keys.look: 'q' is the key for quit; give quit another"),
        ('[keys]\nlook = "p"\nuse = "p"', "keys.use: 'p' is already given to look"),
        ("\npreset = vi", "(at line 2, column 10)"),
    ],
)
def test_a_mistake_is_named_with_its_key_and_cause(home, settings, cause):
    home.mkdir()
    (home / "settings.toml").write_text(settings)
    with pytest.raises(Refusal, match=rf"settings\.toml: .*{re.escape(cause)}"):
        bindings_from(read_settings())


def test_a_mistake_ends_the_game_before_it_begins(start):
    with start('[keys]\nexplor = "p"') as game:
        assert game.exit_status() == 2
        assert "settings.toml: keys.explor: " in game.printed


def test_a_watched_file_is_scrolled_and_left_by_the_players_keys(home, write):
    home.mkdir()
    (home / "settings.toml").write_text('preset = "azerty"')
    with Terminal(command("sixrooms", "show", "--watch", write("3X100 h1,1"))) as view:
        view.wait_for("p quit").press("d").wait_until(lambda: "@" not in view.text)
        view.press("q").wait_for("|@..").press("p")
        assert view.exit_status() == 0


def test_the_watched_bot_is_left_by_the_players_key(home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\nquit = "Tab"')
    with Terminal(command("sixrooms", "bot", "--watch", "--seed", 1)) as view:
        view.wait_for("Tab quit").press("\t")
        assert view.exit_status() == 0


def test_piped_keys_keep_the_default_bindings(home, write):
    home.mkdir()
    (home / "settings.toml").write_text('preset = "vi"')
    assert "pile of gold" in run("sixrooms", write("3X5 h1,1 g1,2"), keys="d").stdout
