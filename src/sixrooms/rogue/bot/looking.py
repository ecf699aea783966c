"""Asking the game, with the look key, which of the monsters in sight are awake."""

from sixrooms.rogue.bot import phrases
from sixrooms.rogue.bot.cells import Cells, steps_apart
from sixrooms.rogue.bot.view import ESCAPE, Dialogue, Screen, View


def who_is_awake(view: View) -> Dialogue[dict[Cells, bool]]:
    # Of each kind, the look goes to the nearest first.
    left = sorted(view.monsters, key=lambda cell: (steps_apart(view.hero, cell), cell))
    awake: dict[Cells, bool] = {}
    shown: list[Screen] = []
    while left and (screen := (yield "x")) not in shown:
        shown.append(screen)
        for caption in filter(None, map(phrases.CAPTION.match, screen)):
            if cell := next((each for each in left if view.monsters[each] == caption[1]), 0):
                left.remove(cell)
                awake[cell] = not phrases.DORMANT.search(caption[2])
    yield ESCAPE
    return awake
