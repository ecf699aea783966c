"""Which key gives which command."""

from collections.abc import Mapping
from enum import StrEnum

from sixrooms.app import keys
from sixrooms.app.keymap import Keymap, pad_and_shift
from sixrooms.app.keys import Key
from sixrooms.app.settings import MOVE_LETTERS, Settings
from sixrooms.rogue.level.geometry import Direction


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
    ATTACK = "attack"
    SHOOT = "shoot"
    REST = "rest"
    LOOK = "look"
    SURVEY = "survey"
    OVERVIEW = "overview"
    PACK = "pack"
    USE = "use"
    THROW = "throw"
    KEEP = "keep"
    RELOAD = "reload"
    OWN_MOVE = "own-move"
    TAKE = "take"
    UNDO = "undo"
    RESTART = "restart"
    MESSAGES = "messages"
    HELP = "help"
    QUIT = "quit"


_WASD = (Direction.NORTH, Direction.WEST, Direction.SOUTH, Direction.EAST)
STEPS = dict(zip((Command.NORTH, Command.WEST, Command.SOUTH, Command.EAST), _WASD, strict=True))
RUNS = {Command(f"run-{command}"): direction for command, direction in STEPS.items()}

KeyTable = Mapping[Command, tuple[Key, ...]]


def _moves(letters: str) -> dict[Command, tuple[Key, ...]]:
    return {
        each: (key,) for each, key in zip((*STEPS, *RUNS), letters + letters.upper(), strict=True)
    }


_PIPED: KeyTable = {
    **_moves(MOVE_LETTERS["default"]),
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
# These act only where a newer feature is in play.
_NEWER: KeyTable = {
    Command.UNDO: ("u",),
    Command.RESTART: ("U",),
    Command.OWN_MOVE: ("c",),
    Command.TAKE: ("g",),
}

# Piped keys must give the games that they always gave, and older settings may have taken these.
_ON_A_TERMINAL: KeyTable = {
    Command.ATTACK: (keys.TAB,),
    Command.SHOOT: ("r",),
    Command.OVERVIEW: ("v",),
    Command.SURVEY: ("n",),
}
_PRESETS: dict[str, KeyTable] = {
    "default": {},
    # Here q steps west, and a would be too near the moving hand for quitting.
    "azerty": {Command.QUIT: ("p", "P")},
    "vi": {Command.KEEP: ("S",), Command.RELOAD: ("R",)},
}


class Bindings(Keymap[Command]):
    def __init__(self, table: KeyTable, on_terminal: bool) -> None:
        super().__init__(table, pad_and_shift(Command.REST, "run-") if on_terminal else {})
        self.on_terminal = on_terminal
        self._labels["run"] = self._cluster("run-")

    def arrow(self, key: Key) -> Key:
        return super().arrow(key) if self.on_terminal else key

    def direction(self, key: Key) -> Direction | None:
        return (STEPS | RUNS).get(self.commands[key]) if key in self.commands else None


PIPED_BINDINGS = Bindings({**_PIPED, **_NEWER}, on_terminal=False)


def bindings_from(settings: Settings) -> Bindings:
    moves = _moves(MOVE_LETTERS[settings.preset])
    usual = {**_PIPED, **_NEWER, **_ON_A_TERMINAL, **moves, **_PRESETS[settings.preset]}
    return Bindings(settings.rebound("keys", usual), on_terminal=True)
