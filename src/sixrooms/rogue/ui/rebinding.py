"""From the user's settings to bindings, or to a refusal that names the setting at fault."""

from collections.abc import Collection, Mapping
from typing import Any

from sixrooms.errors import Refusal
from sixrooms.rogue.ui.bindings import ARROWS, PRESETS, Bindings, Command
from sixrooms.terminal import keys
from sixrooms.terminal.keys import Key

_FREE_NAMED_KEYS = sorted(keys.NAMED_KEYS - {keys.ESCAPE, *ARROWS})


def bindings_from(settings: Mapping[str, Any], path: str) -> Bindings:
    given = {
        _one_of(name, ("preset", "keys"), f"{path}: {name}"): settings[name] for name in settings
    }
    preset = PRESETS[_one_of(given.get("preset", "default"), PRESETS, f"{path}: preset")]
    if not isinstance(wanted := given.get("keys", {}), dict):
        raise Refusal(f"{path}: keys: must be a table, which starts with the line [keys]")
    owners: dict[Key, Command] = {}
    for name, value in wanted.items():
        place = f"{path}: keys.{name}"
        command = Command(_one_of(name, tuple(Command), place))
        for key in _keys(value, place):
            if owners.setdefault(key, command) is not command:
                raise Refusal(f"{place}: '{key}' is already given to {owners[key]}")
    table = {}
    for command, usual in preset.items():
        chosen = tuple(key for key in owners if owners[key] is command)
        table[command] = chosen or tuple(key for key in usual if key not in owners)
        if not table[command]:
            raise Refusal(
                f"{path}: keys.{owners[usual[0]]}: '{usual[0]}' is the key for {command}; "
                f"give {command} another"
            )
    return Bindings(table)


def _one_of(value: object, choices: Collection[str], place: str) -> str:
    name = str(value).strip().lower().replace("_", "-")
    if name not in choices:
        raise Refusal(f"{place}: '{value}' is not one of {', '.join(choices)}")
    return name


def _keys(value: object, place: str) -> list[Key]:
    written: list[Any] = value if isinstance(value, list) and value else [value]
    if not all(isinstance(each, str) for each in written):
        raise Refusal(f'{place}: must be a key in quotes, such as "p", or a list of them')
    result = [keys.from_character(each) if len(each) == 1 else each.lower() for each in written]
    for key, each in zip(result, written, strict=True):
        if key in ARROWS or key == keys.ESCAPE:
            raise Refusal(f"{place}: the arrows always move and Esc always backs out")
        if len(key) != 1 and key not in _FREE_NAMED_KEYS:
            names = ", ".join(_FREE_NAMED_KEYS)
            raise Refusal(f"{place}: '{each}' is neither one character nor one of {names}")
    return result
