"""The small numbers that stand for what is seen. In every layer of a cell, 0 is nothing."""

from enum import IntEnum
from string import ascii_letters

from sixrooms.rogue.classic.levels.looks import LOOKS
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Item, Monster, State
from sixrooms.rogue.level.faces import BOULDER, GAS, HERO, ITEM_FACES, PLATE, SENSED_MAGIC
from sixrooms.rogue.level.ground import GROUND, ROCK, SIDE_WALL
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.rulebooks.by_name import is_rogue


class Layer(IntEnum):
    GROUND = 0
    THING = 1
    NAME = 2
    MONSTER = 3
    HEALTH = 4
    HARM = 5
    STATE = 6
    FACING = 7


COMING_HELP, WISP = "coming help", "wisp"
GROUNDS = ("", *(it.name for it in GROUND.values() if it not in (ROCK, SIDE_WALL)), PLATE.name)
THINGS = (
    "",
    *(it.name for it in (*ITEM_FACES.values(), BOULDER, GAS, SENSED_MAGIC)),
    COMING_HELP,
    WISP,
)
LOCKS = ("", "red", "green", "yellow", "blue", "purple", "cyan", "iron", "brass", CLEARED)
MONSTERS = ("", HERO, *ascii_letters, "other")
STATES = (*map(str, State), "champion", "boss")  # A bit for each.
MOST_OF_A_NAME = 127
MOST_OF_AN_AMOUNT = 255
MOST = (
    len(GROUNDS) - 1,
    len(THINGS) - 1,
    MOST_OF_A_NAME,
    len(MONSTERS) - 1,
    MOST_OF_AN_AMOUNT,
    MOST_OF_AN_AMOUNT,
    2 ** len(STATES) - 1,
    4,
)

_MONSTER_IDS = {letter: number for number, letter in enumerate(MONSTERS)}
_LOCK_IDS = {name: number for number, name in enumerate(LOCKS)}


def thing_id(item: Item) -> int:
    return THINGS.index(ITEM_FACES[item.kind].name)


def monster_id(letter: str) -> int:
    return _MONSTER_IDS.get(letter, len(MONSTERS) - 1)


def state_bits(game: Game, monster: Monster) -> int:
    states = () if game.stage.is_sealed_off(monster.cell) else monster.states
    shown = *states, *["champion"] * monster.is_champion, *["boss"] * monster.is_boss
    return sum(1 << STATES.index(state) for state in {*shown})


def name_id(game: Game, kind: Kind, name: str) -> int:
    """Its place among the rules' own of that kind."""
    names = [*game.rules.lexicon.names.get(kind, ())]
    return names.index(name) + 1 if name in names else 0


class Names:
    """A file's own names are numbered as they are first seen, which tells nothing of the rest."""

    def __init__(self) -> None:
        self._ids = _LOCK_IDS.copy()

    def of_lock(self, name: str) -> int:
        return self._ids.setdefault(name.casefold(), min(len(self._ids), MOST_OF_A_NAME))

    def of_item(self, game: Game, item: Item) -> int:
        if item.kind is Kind.KEY:
            return self.of_lock(item.name)
        if is_rogue(game) and not game.knows(item):  # The looks come after the true names.
            look = LOOKS[item.kind].index(game.looks[item.kind][item.name])
            return len(game.rules.lexicon.names[item.kind]) + 1 + look
        return name_id(game, item.kind, item.name)
