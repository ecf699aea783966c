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
    ZOOM = "zoom"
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


_USUAL: KeyTable = {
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
    Command.UNDO: ("u",),
    Command.RESTART: ("U",),
    Command.OWN_MOVE: ("c",),
    Command.TAKE: ("g",),
    Command.ATTACK: (keys.TAB,),
    Command.SHOOT: ("r",),
    Command.OVERVIEW: ("v",),
    Command.SURVEY: ("n",),
    Command.ZOOM: ("z",),
}
_PRESETS: dict[str, KeyTable] = {
    "default": {},
    # Here q steps west, and a would be too near the moving hand for quitting.
    "azerty": {Command.QUIT: ("p", "P"), Command.ZOOM: ("w",)},
    "vi": {Command.KEEP: ("S",), Command.RELOAD: ("R",)},
}


class Bindings(Keymap[Command]):
    def __init__(self, table: KeyTable) -> None:
        super().__init__(table, pad_and_shift(Command.REST, "run-"))
        self._labels["run"] = self._cluster("run-")

    def direction(self, key: Key) -> Direction | None:
        return (STEPS | RUNS).get(self.commands[key]) if key in self.commands else None


def bindings_from(settings: Settings) -> Bindings:
    usual = {**_moves(MOVE_LETTERS[settings.preset]), **_USUAL, **_PRESETS[settings.preset]}
    return Bindings(settings.rebound("keys", usual))


DEFAULT_BINDINGS = bindings_from(Settings())
