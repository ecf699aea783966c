"""Which key gives which command."""

from collections.abc import Mapping
from enum import StrEnum

from sixrooms.rogue.level.geometry import Direction
from sixrooms.terminal import keys
from sixrooms.terminal.keys import Key


class Command(StrEnum):
    """The values are the names in settings.toml."""

    NORTH = "north"
    WEST = "west"
    SOUTH = "south"
    EAST = "east"
    RUN_NORTH = "run-north"
    RUN_WEST = "run-west"
    RUN_SOUTH = "run-south"
    RUN_EAST = "run-east"
    EXPLORE = "explore"
    DOWN = "stairs-down"
    DOWN_HERE = "stairs-down-here"
    UP = "stairs-up"
    FIGHT = "fight"
    REST = "rest"
    LOOK = "look"
    PACK = "pack"
    USE = "use"
    THROW = "throw"
    KEEP = "keep"
    RELOAD = "reload"
    MESSAGES = "messages"
    HELP = "help"
    QUIT = "quit"


_WASD = (Direction.NORTH, Direction.WEST, Direction.SOUTH, Direction.EAST)
STEPS = dict(zip((Command.NORTH, Command.WEST, Command.SOUTH, Command.EAST), _WASD, strict=True))
RUNS = {Command(f"run-{command}"): direction for command, direction in STEPS.items()}
ARROWS = dict(zip((keys.UP, keys.LEFT, keys.DOWN, keys.RIGHT), STEPS, strict=True))

# Older settings may have taken these commands' keys, and must stay valid.
NEW_COMMANDS: frozenset[Command] = frozenset()

KeyTable = Mapping[Command, tuple[Key, ...]]


def _moves(letters: str) -> dict[Command, tuple[Key, ...]]:
    return {
        each: (key,) for each, key in zip((*STEPS, *RUNS), letters + letters.upper(), strict=True)
    }


_DEFAULT: KeyTable = {
    **_moves("wasd"),
    Command.EXPLORE: ("o",),
    Command.DOWN: (">",),
    Command.DOWN_HERE: (keys.ENTER,),
    Command.UP: ("<",),
    Command.FIGHT: ("f",),
    Command.REST: (".", keys.SPACE),
    Command.LOOK: ("x",),
    Command.PACK: ("i",),
    Command.USE: ("e",),
    Command.THROW: ("t",),
    Command.KEEP: ("k",),
    Command.RELOAD: ("l",),
    Command.MESSAGES: ("m",),
    Command.HELP: ("?",),
    Command.QUIT: keys.QUIT_KEYS,
}

PRESETS: dict[str, KeyTable] = {
    "default": _DEFAULT,
    # Here q steps west, and a would be too near the moving hand for quitting.
    "azerty": {**_DEFAULT, **_moves("zqsd"), Command.QUIT: ("p", "P")},
    "vi": {**_DEFAULT, **_moves("khjl"), Command.KEEP: ("S",), Command.RELOAD: ("R",)},
}


class Bindings:
    def __init__(self, table: KeyTable = _DEFAULT) -> None:
        self._table = table
        self.commands = {key: command for command in table for key in table[command]} | ARROWS

    def label(self, command: Command) -> str:
        return keys.label(self._table[command][0])

    def labels(self, command: Command) -> str:
        return " ".join(map(keys.label, self._table[command]))

    def cluster(self, commands: Mapping[Command, Direction]) -> str:
        """Four direction keys as one word, such as `wasd`."""
        labels = [self.label(command) for command in commands]
        word = ("" if max(map(len, labels)) == 1 else "/").join(labels)
        return {"khjl": "hjkl", "KHJL": "HJKL"}.get(word, word)

    def direction(self, key: Key) -> Direction | None:
        return (STEPS | RUNS).get(self.commands[key]) if key in self.commands else None

    def fill(self, text: str) -> str:
        """Puts the keys in force in place of `{move}`, `{run}`, `{pack}` and so on."""
        labels = {str(command): self.label(command) for command in self._table}
        return text.format_map(labels | {"move": self.cluster(STEPS), "run": self.cluster(RUNS)})


DEFAULT_BINDINGS = Bindings()
