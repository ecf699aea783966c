"""What the hero sees and remembers."""

from typing import TypeVar

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cells import runs
from sixrooms.rogue.level.geometry import Cell, Direction

M = TypeVar("M", bound=Monster)


def look(game: Game) -> None:
    """For when the hero or the light has changed; `Stage.repaint` keeps up with the rest."""
    stage, sight = game.stage, game.rules.sight(game)
    if sight is stage.sight:
        return
    stage.sight = sight
    remembered = stage.remembered
    for row, (bits, surface) in enumerate(zip(sight.rows, stage.surface, strict=False)):
        if bits and remembered[row] != surface:
            for start, end in runs(bits):
                remembered[row] = (
                    remembered[row][:start] + surface[start:end] + remembered[row][end:]
                )


def can_see(game: Game, monster: Monster) -> bool:
    return game.rules.sees(game, monster)


def seen_monsters(game: Game) -> list[Monster]:
    sees = game.rules.sees
    return [monster for monster in game.stage.monsters.values() if sees(game, monster)]


def adjacent_monsters(game: Game) -> list[Monster]:
    """Those that the hero sees and could strike."""
    monsters = game.stage.monsters
    beside = [monsters[cell] for cell in game.hero.cell.neighbours() if cell in monsters]
    return [monster for monster in beside if can_see(game, monster)]


def line_of_fire(stage: Stage[Monster], cell: Cell, direction: Direction) -> list[Cell]:
    """The cells from this one to the first monster, or to the last before what stops missiles."""
    path = []
    while not stage.ground_at(cell := cell.step(direction)).stops_missiles:
        path.append(cell)
        if cell in stage.monsters:
            break
    return path
