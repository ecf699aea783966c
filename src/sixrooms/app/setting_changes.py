"""Changing one entry of settings.toml, and leaving the rest as its author wrote it."""

import os
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from sixrooms.app.settings import Settings, normal_name, parse_settings, settings_path
from sixrooms.errors import Refusal
from sixrooms.files import Decoded, decode, read_text, save_file, split_lines

Value = str | bool | list[str]


def change_setting(
    settings: Settings,
    table: str,
    name: str,
    value: Value | None,
    check: Callable[[Settings], object],
) -> Settings:
    """The table "" is the top level, and None removes the entry. Gives what the file then says.

    What is refused leaves the file as it is. `check` may refuse the new settings.
    """
    path = settings.path or settings_path()
    source = read_text(path) if os.path.exists(path) else Decoded("")
    parse_settings(source, path).key_table(table)  # Refuses what has been spoilt since it was read.
    try:
        text = _edited("\n".join(split_lines(source.text)), table, name, value)
    except TOMLKitError as error:
        raise Refusal(f"{path}: cannot be changed: {error}") from error
    data = _encoded(text.replace("\n", "\r\n") if "\r\n" in source.text else text, source, path)
    changed = parse_settings(decode(data, path), path)
    check(changed)
    with suppress(OSError):  # Saving then fails too, and says why.
        os.makedirs(os.path.dirname(path), exist_ok=True)
    save_file(path, data)
    return changed


def _edited(text: str, table: str, name: str, value: Value | None) -> str:
    document = tomlkit.parse(text)
    entries: MutableMapping[str, Any] = document
    if table and (written := _spellings(document, table)):
        entries = entries[written[-1]]
    elif table and value is not None:
        entries = entries.setdefault(table, tomlkit.table())
    elif table:
        return text
    spellings = _spellings(entries, name)
    if value is not None:
        entries[spellings.pop() if spellings else name] = value
    for spelling in spellings:
        del entries[spelling]
    return document.as_string()


def _spellings(entries: MutableMapping[str, Any], name: str) -> list[str]:
    return [each for each in entries if normal_name(each) == name]


def _encoded(text: str, source: Decoded, path: str) -> bytes:
    """In the encoding that it had: if that was guessed wrong, another would garble its comments."""
    with suppress(UnicodeError):
        if decode(data := text.encode(source.codec), path).text == text:
            return data
    raise Refusal(f"{path}: cannot hold that key until it is saved as UTF-8")
