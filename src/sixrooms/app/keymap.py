"""Which key gives which of a game's commands."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from sixrooms.app import keys
from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key

Command = TypeVar("Command", bound=str, covariant=True)

MOVES = ("north", "west", "south", "east")  # Every game has these commands.
NO_KEY = "(none)"


class Keymap(Generic[Command]):
    """The arrows always move. The `extra` keys count where the table has no use for them."""

    def __init__(
        self, table: Mapping[Command, tuple[Key, ...]], extra: Mapping[Key, str] | None = None
    ) -> None:
        self.table = {str(command): own for command, own in table.items()}
        by_name = {str(command): command for command in table}
        self.commands: Mapping[Key, Command] = {
            **{key: by_name[name] for key, name in (extra or {}).items()},
            **{keys.ALT + key: by_name["quit"] for key in table[by_name["quit"]]},  # Esc, then q.
            **{key: command for command in table for key in table[command]},
            **{arrow: by_name[name] for arrow, name in zip(keys.ARROWS, MOVES, strict=True)},
        }
        self._arrows = dict(zip(MOVES, keys.ARROWS, strict=True))
        self._labels = {name: self.label(command) for name, command in by_name.items()}
        self._labels["move"] = self._cluster("")

    def arrow(self, key: Key) -> Key:
        """The arrow that this key stands for, or else the key itself."""
        return self._arrows.get(self.commands.get(key, ""), key)

    def is_shifted(self, key: Key) -> bool:
        """Whether this is Shift with an arrow, or with a letter that has no other use."""
        return key in keys.SHIFTED or (
            key.isupper() and not any(key in own for own in self.table.values())
        )

    def quits(self, key: Key) -> bool:
        return self.commands.get(key) == "quit"

    def has_key(self, command: str) -> bool:
        return bool(self.table.get(command))

    def label(self, command: str) -> str:
        return self.labels(command).split()[0]

    def labels(self, command: str) -> str:
        return " ".join(map(keys.label, self.table.get(command, ()))) or NO_KEY

    def hint(self, command: str, does: str = "") -> Hint:
        return self.label(command), does or command

    def about_useless(self, key: Key) -> str:
        """The answer to a key that gives no command."""
        if key == keys.PASTE:
            return "Pasted text is not played."
        return self.fill("That key does nothing. Press {help} for help.")

    def fill(self, text: str) -> str:
        """Puts the keys in force in place of `{move}`, `{help}` and the other commands' names."""
        return text.format_map(self._labels)

    def _cluster(self, prefix: str) -> str:
        """Four direction keys as one word, such as `wasd`."""
        labels = [self._labels[prefix + name] for name in MOVES]
        word = ("" if max(map(len, labels)) == 1 else "/").join(labels)
        return {"khjl": "hjkl", "KHJL": "HJKL"}.get(word, word)


def pad_and_shift(middle: str, shift_prefix: str = "") -> dict[Key, str]:
    """The commands of the number pad, and of Shift with an arrow."""
    return {
        **dict(zip(keys.NUMBER_PAD, MOVES, strict=True)),
        **{key: shift_prefix + name for key, name in zip(keys.SHIFTED, MOVES, strict=True)},
        keys.PAD_MIDDLE: middle,
    }
