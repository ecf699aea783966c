"""What all three games take from settings.toml. The roguelike's own keys have their own tests."""

import pytest

from tests.platformer.levels import GATE
from tests.support.programs import Terminal, command, run


@pytest.fixture
def settings(home):
    home.mkdir()
    return (home / "settings.toml").write_bytes


@pytest.mark.parametrize(
    ("game", "content", "cause"),
    [
        ("sixrooms", b"\xff\xfea", "starts as UTF-16, but is cut short"),
        ("sixrooms --rogue", b"\n\na = " + b"[" * 600, "has too many open brackets"),
        ("platformer --screen", b"\npreset = " + b"9" * 5000, "has too long a number"),
        ("shooter", b"preset = 0x" + b"f" * 5000, "preset: must be one of"),
    ],
    ids=["UTF-16", "brackets", "digits", "hex"],
)
def test_an_unreadable_file_is_refused_with_its_cause(settings, game, content, cause):
    settings(content)
    with Terminal(command(*game.split())) as terminal:
        assert terminal.exit_status() == 2
        assert f"settings.toml: {cause}" in terminal.printed


@pytest.mark.parametrize(
    ("encoding", "key"), [("cp1252", "x"), ("utf-16", "é"), ("utf-8-sig", "é")]
)
def test_it_is_read_in_any_encoding(settings, encoding, key):
    settings(f'preset = "azerty"  # Déjà vu\r\n[keys]\r\nquit = "{key}"'.encode(encoding))
    with Terminal(command("sixrooms", "--rogue")) as terminal:
        assert terminal.wait_for("zqsd move").press(key).exit_status() == 0


@pytest.mark.parametrize(("encoding", "key"), [("cp1252", "é"), ("cp1251", "ф")])
def test_a_key_whose_encoding_could_only_be_guessed_is_refused(settings, encoding, key):
    settings(f'# {key}\n[keys]\nquit = "{key}"'.encode(encoding))
    with Terminal(command("sixrooms")) as terminal:
        assert terminal.exit_status() == 2
        assert "settings.toml:3: this key cannot be told" in terminal.printed


@pytest.mark.parametrize(
    ("content", "east", "hints"),
    [
        (b'preset = "vi"', "l", "i hint"),
        (b'preset = "azerty"', "d", "p quit"),
        (b'[keys]\neast = "r"', "r", "(none) restart"),
        (b'[platformer-keys]\neast = "e"\nundo = "z"', "E", "z undo"),
        (b'[platformer-keys]\nundo = "g"', "d", "(none) go to"),
        (b"", "6", "u undo"),
    ],
)
def test_the_platformer_can_be_rebound(settings, write, content, east, hints):
    settings(content)
    with Terminal(command("platformer", "--screen", write(GATE))) as terminal:
        terminal.wait_for(hints).press(east).wait_for("Moves 1")


def test_rebound_keys_browse_the_platformers_levels(settings):
    settings(b'preset = "vi"')
    with Terminal(command("platformer", "--screen")) as terminal:
        terminal.wait_for("levels won").press("jjk\r").wait_for("Moves 0")
        assert terminal.text.startswith("The gate")


def test_the_shooter_can_be_rebound(settings):
    settings(b'preset = "azerty"\n[shooter-keys]\npause = "tab"')
    with Terminal(command("shooter")) as terminal:
        terminal.wait_for("Arrows/zqsd").press("q\t").wait_for("P A U S E D")
        assert terminal.press("x").exit_status() == 0


def test_the_bomb_goes_without_a_key_that_was_already_taken(settings):
    settings(b'[shooter-keys]\npause = "b"')
    with Terminal(command("shooter")) as terminal:
        terminal.wait_for("Campaign").press("2\r").wait_for("(none) bomb")
        terminal.press("b").wait_for("P A U S E D")


@pytest.mark.parametrize("name", ["sixrooms", "platformer", "shooter"])
def test_each_command_tells_its_version(name):
    done = run(name, "--version")
    assert (done.returncode, done.stdout) == (0, f"{name} 2.0.0\n")
