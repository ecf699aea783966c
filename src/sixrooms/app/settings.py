"""settings.toml, which the three games share. A mistake is refused by its line or its name."""

import os
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple
from unicodedata import normalize

from sixrooms.app import keys
from sixrooms.app.keymap import MOVES, Command, Keymap, pad_and_shift
from sixrooms.app.keys import Key
from sixrooms.app.text import shortened
from sixrooms.errors import Refusal
from sixrooms.files import Decoded, read_text, split_lines
from sixrooms.store.data_folder import home_path

MOVE_LETTERS = {"default": "wasd", "azerty": "zqsd", "vi": "khjl"}  # By preset.

USUAL_VIEW, CLOSE_UP, WHOLE_LEVEL = VIEWS = "usual", "close-up", "whole-level"

_KEY_TABLES = ("keys", "platformer-keys", "shooter-keys")


class Settings(NamedTuple):
    path: str = ""
    preset: str = "default"
    cursor: bool = False
    view: str = USUAL_VIEW  # That a game starts in.
    key_tables: Mapping[str, Any] = {}  # As they were written.

    def rebound(
        self, table: str, usual: Mapping[Command, tuple[Key, ...]]
    ) -> dict[Command, tuple[Key, ...]]:
        """The keys of each command. The user's win: one whose keys they took goes without."""
        place = f"{self.path}: {table}"
        commands = {str(command): command for command in usual}
        owners: dict[Key, Command] = {}
        for name, value in self.key_table(table).items():
            command = commands[_one_of(name, commands, f"{place}.{name}")]
            for key in _keys(value, f"{place}.{name}"):
                if owners.setdefault(key, command) != command:
                    raise Refusal(f"{place}.{name}: '{key}' is already given to {owners[key]}")
        result = {}
        for command, own in usual.items():
            chosen = tuple(key for key in owners if owners[key] == command)
            result[command] = chosen or tuple(key for key in own if key not in owners)
            if own and not result[command] and command == "quit":
                raise Refusal(
                    f"{place}.{owners[own[0]]}: '{own[0]}' is the key for {command}; "
                    f"give {command} another"
                )
        return result

    def smaller_keymap(
        self,
        table: str,
        usual: Mapping[str, tuple[Key, ...]],
        spare: Mapping[str, Key],
        middle: str,
    ) -> Keymap[str]:
        """A smaller game moves as the roguelike does, unless its own table says otherwise."""
        moves = {
            name: tuple(key) for name, key in zip(MOVES, MOVE_LETTERS[self.preset], strict=True)
        }
        for name, value in self.key_table("keys").items():
            if normal_name(name) in moves:
                moves[normal_name(name)] = tuple(_keys(value, f"{self.path}: keys.{name}"))
        taken = {key for chosen in moves.values() for key in chosen}
        others = {
            command: tuple(key for key in own if key not in taken)
            or tuple({spare.get(command, own[0])} - taken)
            for command, own in usual.items()
        }
        bound = self.rebound(table, moves | others)
        caps_lock = {key.upper(): command for command in bound for key in bound[command]}
        return Keymap(bound, pad_and_shift(middle) | caps_lock)

    def key_table(self, name: str) -> dict[str, Any]:
        if not isinstance(table := self.key_tables.get(name, {}), dict):
            raise Refusal(
                f"{self.path}: {name}: must be a table, which starts with the line [{name}]"
            )
        return table


def settings_path() -> str:
    return home_path("settings.toml")


def read_settings() -> Settings:
    path = settings_path()
    return parse_settings(read_text(path), path) if os.path.exists(path) else Settings()


def parse_settings(source: Decoded, path: str) -> Settings:
    given = {
        _one_of(name, ("preset", "cursor", "view", *_KEY_TABLES), f"{path}: {name}"): value
        for name, value in _parsed(source.text, path).items()
    }
    preset = _one_of(given.pop("preset", "default"), MOVE_LETTERS, f"{path}: preset")
    if not isinstance(cursor := given.pop("cursor", False), bool):
        raise Refusal(f"{path}: cursor: must be true or false, without quotes")
    view = _one_of(given.pop("view", USUAL_VIEW), VIEWS, f"{path}: view")
    if source.guess:
        _insist_on_ascii(str(given), source.text, path)
    return Settings(path, preset, cursor, view, given)


def _insist_on_ascii(values: str, text: str, path: str) -> None:
    """A wrong guess at the encoding does no harm to a comment, but would bind another key."""
    for number, line in enumerate(split_lines(text), 1):
        is_doubtful = any(not char.isascii() and char in values for char in line)
        if is_doubtful and not line.lstrip().startswith("#"):
            raise Refusal(f"{path}:{number}: this key cannot be told; save the file as UTF-8")


def _parsed(text: str, path: str) -> dict[str, Any]:
    import tomllib  # Slow to import, and most players have no settings.

    try:
        return tomllib.loads("\n".join(split_lines(text)))
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{path}: {error}") from error
    except RecursionError as error:
        raise Refusal(f"{path}: has too many open brackets") from error
    except ValueError as error:
        raise Refusal(f"{path}: has too long a number") from error


def _one_of(value: object, choices: Collection[str], place: str) -> str:
    if not isinstance(value, str):
        raise Refusal(f"{place}: must be one of {', '.join(choices)}, in quotes")
    if (name := normal_name(value)) not in choices:
        raise Refusal(f"{place}: '{shortened(value, 40)}' is not one of {', '.join(choices)}")
    return name


def normal_name(name: str) -> str:
    return name.strip().lower().replace("_", "-")


def _keys(value: object, place: str) -> list[Key]:
    written: list[Any] = value if isinstance(value, list) and value else [value]
    if not all(isinstance(each, str) for each in written):
        raise Refusal(f'{place}: must be a key in quotes, such as "p", or a list of them')
    written = [normalize("NFC", each) for each in written]
    result = [keys.from_character(each) if len(each) == 1 else each.lower() for each in written]
    for key, each in zip(result, written, strict=True):
        if key in keys.ARROWS or key == keys.ESCAPE:
            raise Refusal(f"{place}: the arrows always move and Esc always backs out")
        if len(key) != 1 and key not in keys.FREE_NAMED_KEYS:
            names = ", ".join(keys.FREE_NAMED_KEYS)
            raise Refusal(f"{place}: '{each}' is neither one character nor one of {names}")
    return result
