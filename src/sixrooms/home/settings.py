"""Changing the settings. Each change is written to settings.toml at once."""

from collections.abc import Callable
from functools import partial

from sixrooms.app import keys
from sixrooms.app.context import Context
from sixrooms.app.frame import BOLD, Frame
from sixrooms.app.keymap import Keymap
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen, push
from sixrooms.app.setting_changes import Value, change_setting
from sixrooms.app.settings import CLOSE_UP, USUAL_VIEW, WHOLE_LEVEL, Settings, normal_name
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.app.widgets.pager import BACK, TOP, paragraph
from sixrooms.home.lists import FreshMenu
from sixrooms.platformer.controls import controls_from as platformer_keys
from sixrooms.rogue.controls import bindings_from
from sixrooms.shooter.controls import controls_from as shooter_keys

# By their table in the file.
_GAMES: dict[str, tuple[str, Callable[[Settings], Keymap[str]]]] = {
    "keys": ("Keys of the roguelike", bindings_from),
    "platformer-keys": ("Keys of the platformer", platformer_keys),
    "shooter-keys": ("Keys of the shooter", shooter_keys),
}
_PRESETS: dict[str | bool, str] = {
    "default": "wasd",
    "azerty": "zqsd, for AZERTY; p quits",
    "vi": "hjkl, as in vi",
}
_CURSORS: dict[str | bool, str] = {
    False: "hidden",
    True: "shown, for screen readers and magnifiers",
}
_VIEWS: dict[str | bool, str] = {
    USUAL_VIEW: "close up in the Delve and adventures",
    CLOSE_UP: "always close up",
    WHOLE_LEVEL: "always the whole level; best for screen readers",
}


def settings_menu(context: Context) -> FreshMenu:
    def choose(title: str, name: str, choices: dict[str | bool, str]) -> Answer:
        entries = [
            Entry(str(number), text, partial(_change, context, "", name, value))
            for number, (value, text) in enumerate(choices.items(), 1)
        ]
        now = [*choices].index(getattr(context.settings, name))
        return push(Menu(title, entries, bindings_from(context.settings), cursor=now))

    def show_keys(table: str) -> Answer:
        return push(FreshMenu(context, _GAMES[table][0], partial(_commands, context, table)))

    def entries() -> list[Entry]:
        moving = partial(choose, "The letters that move", "preset", _PRESETS)
        cursor = partial(choose, "The terminal's cursor", "cursor", _CURSORS)
        view = partial(choose, "The view that a game starts in", "view", _VIEWS)
        return [
            Entry("", "Moving", moving, _PRESETS[context.settings.preset]),
            Entry("", "View", view, _VIEWS[context.settings.view]),
            Entry("", "Cursor", cursor, _CURSORS[context.settings.cursor]),
            *(Entry("", name, partial(show_keys, table)) for table, (name, _) in _GAMES.items()),
        ]

    return FreshMenu(context, "Settings", entries)


def _commands(context: Context, table: str) -> list[Entry]:
    keymap = _GAMES[table][1](context.settings)
    own = {*map(normal_name, context.settings.key_table(table))}
    return [
        Entry(
            "",
            command.replace("-", " "),
            partial(push, _KeyWanted(command, partial(_change, context, table, command))),
            keymap.labels(command) + "  (yours)" * (command in own),
        )
        for command in keymap.table
    ]


def _change(context: Context, table: str, name: str, value: Value | None) -> Answer:
    def check(changed: Settings) -> None:
        for _, keymap_from in _GAMES.values():
            keymap_from(changed)

    context.settings = change_setting(context.settings, table, name, value, check)
    return DONE


class _KeyWanted(Screen):
    takes_text = True

    def __init__(self, command: str, then: Callable[[Key | None], Answer]) -> None:
        self._command, self._then = command.replace("-", " "), then

    def press(self, key: Key) -> Answer:
        if key in (keys.ESCAPE, keys.ENTER):  # A second Enter is more likely a slip than a choice.
            return DONE
        if key == keys.BACKSPACE:
            return self._then(None)
        return self._then(key) if len(key) == 1 or key in keys.FREE_NAMED_KEYS else STAY

    def frame(self, rows: int, cols: int) -> Frame:
        frame = Frame(rows, cols)
        frame.put(0, 0, f"Press the new key for {self._command}", BOLD)
        lines = paragraph(
            "A command that has that key now goes without. The arrows always move.", cols
        )
        frame.lines[TOP : TOP + len(lines)] = lines
        frame.put_hints([("Backspace", "the usual key"), BACK])
        return frame
