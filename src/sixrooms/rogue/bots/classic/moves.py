"""The moves that the bot chooses from."""

from typing import NamedTuple

from sixrooms.grid.cells import Cells
from sixrooms.rogue.bots.classic.reading.pack import Thing
from sixrooms.rogue.bots.classic.reading.tracker import Monster


class Move(NamedTuple):
    keys: str
    toward: Cells = 0  # A cell beside the hero, if the game is to be given a direction.
    target: Monster | None = None
    thing: Thing | None = None


REST = Move(".")


def step(cell: Cells) -> Move:
    return Move("", cell)


def use(thing: Thing) -> Move:
    return Move(f"e{thing.letter}", thing=thing)


def drop(thing: Thing) -> Move:
    return Move(f"i{thing.letter}d", thing=thing)
