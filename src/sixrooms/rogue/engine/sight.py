"""What the hero sees and remembers."""

from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Condition, Monster
from sixrooms.rogue.level.geometry import Cell, Rect


def look(game: Game) -> None:
    stage, hero = game.stage, game.hero
    if Condition.BLIND in hero.conditions:
        stage.sight = (hero.cell.around(0),)
    elif stage.from_file:
        stage.sight, stage.remembered = (stage.bounds,), stage.surface[:]
        return
    elif (room := stage.room_at(hero.cell)) is None or stage.chambers[room].dark:
        stage.sight = (hero.cell.around(),)
    else:
        stage.sight = (stage.chambers[room].walls, hero.cell.around())
    for area in stage.sight:
        _remember(stage, area)


def in_sight(stage: Stage, cell: Cell) -> bool:
    row, col = cell
    for top, left, bottom, right in stage.sight:
        if left <= col <= right and top <= row <= bottom:
            return True
    return False


def can_see(game: Game, monster: Monster) -> bool:
    """Whether the hero sees or senses it for what it is."""
    stage, hero = game.stage, game.hero
    if Condition.SENSES_MONSTERS in hero.conditions:
        return True
    if monster.disguise or not in_sight(stage, monster.cell):
        return False
    return (
        stage.from_file
        or not monster.has(Trait.INVISIBLE)
        or Condition.SEES_INVISIBLE in hero.conditions
        or hero.ring("see invisible") is not None
    )


def seen_monsters(game: Game) -> list[Monster]:
    return [monster for monster in game.stage.monsters.values() if can_see(game, monster)]


def adjacent_monsters(game: Game) -> list[Monster]:
    """Those that the hero sees and could strike."""
    monsters = game.stage.monsters
    beside = [monsters[cell] for cell in game.hero.cell.neighbours() if cell in monsters]
    return [monster for monster in beside if can_see(game, monster)]


def seen_kind(game: Game, monster: Monster) -> str | None:
    return monster.kind if can_see(game, monster) else None


def _remember(stage: Stage, area: Rect) -> None:
    remembered, surface = stage.remembered, stage.surface
    left, end = max(area.left, 0), area.right + 1
    for row in range(max(area.top, 0), min(area.bottom + 1, len(surface))):
        old, seen = remembered[row], surface[row][left:end]
        if not old.startswith(seen, left):
            remembered[row] = old[:left] + seen + old[end:]
