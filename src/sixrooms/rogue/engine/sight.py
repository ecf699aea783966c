"""What the hero sees and remembers."""

from sixrooms.rogue.content.kinds import DOOR
from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Condition, Monster
from sixrooms.rogue.level.geometry import Rect


def look(game: Game) -> None:
    """For when the hero or the light has changed; `Stage.repaint` keeps up with the rest."""
    stage, sight = game.stage, _sight(game)
    if sight != stage.sight:
        stage.sight = sight
        for area in sight:
            _remember(stage, area)


def _sight(game: Game) -> tuple[Rect, ...]:
    stage, here = game.stage, game.hero.cell
    if Condition.BLIND in game.hero.conditions:
        return (here.around(0),)
    if stage.from_file:
        return (stage.bounds,)
    room = stage.room_at(here)
    if room is None or stage.chambers[room].dark:
        return (here.around(),)
    walls = stage.chambers[room].walls
    return (walls, here.around()) if stage.tile(here) == DOOR else (walls,)


def can_see(game: Game, monster: Monster) -> bool:
    """Whether the hero sees or senses it for what it is."""
    stage, hero = game.stage, game.hero
    if Condition.SENSES_MONSTERS in hero.conditions:
        return True
    if monster.disguise or not stage.in_sight(monster.cell):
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
        remembered[row] = remembered[row][:left] + surface[row][left:end] + remembered[row][end:]
