import os

import pytest

from sixrooms.app.setting_changes import change_setting
from sixrooms.app.settings import Settings, read_settings
from sixrooms.errors import Refusal
from sixrooms.rogue.controls import bindings_from

MINE = """\
# Mine.
Preset = "VI"  # I like it

[Shooter_Keys]
# Near my thumb.
PAUSE = "tab"  # not p
bomb = ["n", "m"]
"""


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


def change(table, name, value):
    settings = change_setting(read_settings(), table, name, value, bindings_from)
    assert settings == read_settings()
    return settings


def test_the_first_change_makes_the_folder_and_the_file():
    change("keys", "explore", ["p", "home"])
    change("", "cursor", True)
    change("platformer-keys", "undo", '"')
    settings = change("", "preset", "azerty")
    assert (settings.preset, settings.cursor) == ("azerty", True)
    assert settings.key_tables == {
        "keys": {"explore": ["p", "home"]},
        "platformer-keys": {"undo": '"'},
    }


@pytest.mark.parametrize(
    ("entry", "old", "new"),
    [
        (("", "preset", "azerty"), '"VI"', '"azerty"'),
        (("shooter-keys", "pause", "z"), '"tab"', '"z"'),
        (("shooter-keys", "bomb", None), 'bomb = ["n", "m"]\n', ""),
        (("shooter-keys", "stop", "z"), '"m"]\n', '"m"]\nstop = "z"\n'),
        (("", "cursor", True), "it\n", "it\ncursor = true\n"),
        (("keys", "rest", "z"), '"m"]\n', '"m"]\n\n[keys]\nrest = "z"\n'),
        (("keys", "rest", None), "", ""),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_all_else_stays_as_it_was_written(file, entry, old, new, line_end):
    file.write_text(MINE, newline=line_end)
    change(*entry)
    assert file.read_bytes().decode() == MINE.replace(old, new).replace("\n", line_end)


@pytest.mark.parametrize(
    "text",
    [
        'keys.rest = "z"\nkeys.take = "t"',
        'keys.rest = "z"\npreset = "vi"\nkeys.take = "t"',
        'keys = {rest = "z", take = "t"}',
        '[keys]\nREST = "y"\nrest = "z"\ntake = "t"',
    ],
)
def test_a_table_may_be_written_in_any_way(file, text):
    file.write_text(text)
    change("keys", "rest", "x")
    change("", "cursor", True)
    change("shooter-keys", "bomb", "n")
    change("keys", "explore", "p")
    settings = change("keys", "take", None)
    assert settings.cursor
    assert settings.key_table("keys") == {"rest": "x", "explore": "p"}


def test_what_was_written_since_the_settings_were_read_is_kept(file):
    file.write_text("cursor = true")
    assert change_setting(Settings(), "", "preset", "vi", bindings_from).cursor


@pytest.mark.parametrize(("encoding", "key"), [("utf-8", "é"), ("cp1252", "z"), ("utf-16", "é")])
def test_the_encoding_is_kept(file, encoding, key):
    file.write_bytes("# Déjà vu\n".encode(encoding))
    assert change("keys", "rest", key).key_table("keys") == {"rest": key}
    assert file.read_bytes().decode(encoding).startswith("# Déjà vu\n")


@pytest.mark.parametrize(
    ("content", "entry", "cause"),
    [
        (b"", ("", "preset", "dvorak"), "'dvorak' is not one of"),
        (b"", ("keys", "rest", "up"), "the arrows always move"),
        (b'[keys]\ntake = "z"', ("keys", "rest", "z"), "'z' is already given to take"),
        (b"preset = ", ("", "cursor", True), "Invalid value"),
        (b"keys = 3", ("keys", "rest", None), "must be a table"),
        (b"# D\xe9j\xe0 vu", ("keys", "rest", "ж"), "until it is saved as UTF-8"),
    ],
)
def test_a_refused_change_leaves_the_file_alone(file, content, entry, cause):
    file.write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        change_setting(Settings(), *entry, bindings_from)
    assert file.read_bytes() == content


def test_a_folder_that_cannot_be_made_is_refused(home):
    home.write_text("in the way")
    with pytest.raises(Refusal, match="cannot be written"):
        change("", "cursor", True)


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_a_link_to_ones_dotfiles_is_followed(file, write):
    file.symlink_to(real := write("", "dotfile.toml"))
    change("", "cursor", True)
    assert file.is_symlink()
    assert real.read_text() == "cursor = true\n"


@pytest.mark.parametrize("key", ["'", '"', "\\", "#"])
def test_any_key_can_replace_one_in_single_quotes(file, key):
    file.write_text("[keys]\nrest = 'z'")
    assert change("keys", "rest", key).key_table("keys") == {"rest": key}
