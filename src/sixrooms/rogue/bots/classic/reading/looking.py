"""Asking the game, with the look key, what the monsters in sight are about."""

from enum import Enum, auto

from sixrooms.grid.cells import Cells
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.screen import steps_apart
from sixrooms.rogue.bots.classic.reading.view import ESCAPE, Dialogue, Screen, View


class Stance(Enum):
    DORMANT = auto()
    ON_GUARD = auto()  # It attacks what is beside it, but does not follow.
    HOSTILE = auto()


def read_stances(view: View) -> Dialogue[dict[Cells, Stance]]:
    # Of each kind, the look goes to the nearest first.
    left = sorted(view.monsters, key=lambda cell: (steps_apart(view.hero, cell), cell))
    stances: dict[Cells, Stance] = {}
    shown: list[Screen] = []
    while left and (screen := (yield "x")) not in shown:
        shown.append(screen)
        for caption in filter(None, map(phrases.CAPTION.match, screen)):
            if cell := next((each for each in left if view.monsters[each] == caption[1]), 0):
                left.remove(cell)
                stances[cell] = _stance(caption[2])
    yield ESCAPE
    return stances


def _stance(state: str) -> Stance:
    if phrases.DORMANT.search(state):
        return Stance.DORMANT
    return Stance.ON_GUARD if phrases.ON_GUARD in state else Stance.HOSTILE
