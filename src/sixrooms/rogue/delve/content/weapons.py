"""The eight weapons. They differ by pattern."""

from sixrooms.rogue.delve.aiming import flanks
from sixrooms.rogue.delve.catalogue import WEAPONS, Weapon
from sixrooms.rogue.delve.shoving import push
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.terrain.moving import move_hero
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import Direction


def _lunge(game: Delve, foe: Foe, direction: Direction) -> int:
    ahead = game.hero.cell.step(direction)
    if not game.stage.is_clear(ahead):
        return 0
    game.show(EventKind.SLID, [game.hero.cell, ahead])
    move_hero(game, ahead)
    return 1


def _backstab(game: Delve, foe: Foe, _: Direction) -> int:
    return 2 * bool(foe.stunned or foe.mood is Mood.ASLEEP or foe.pause)


def _is_backed(game: Delve, foe: Foe, direction: Direction) -> int:
    behind = foe.cell.step(direction)
    return int(not (game.stage.is_clear(behind) or game.stage.ground_at(behind).is_gap))


def _knock_back(game: Delve, foe: Foe, direction: Direction) -> None:
    if not _is_backed(game, foe, direction):
        push(game, foe, direction, 1)


WEAPONS.update(
    {
        "sword": Weapon(
            "also cuts the two cells beside its target",
            also=lambda cell, way: flanks(cell.step(way), way),
        ),
        "spear": Weapon(
            "strikes two cells in a line",
            reach=2,
            also=lambda cell, way: [cell.step(way).step(way)],
        ),
        "axe": Weapon(
            "strikes all eight cells round you", also=lambda cell, _: cell.around().cells()
        ),
        "hammer": Weapon(
            "knocks back a cell, which spoils aim; 1 more if something is behind",
            blow=_is_backed,
            after=_knock_back,
            pushes=True,
        ),
        "rapier": Weapon("lunges at a monster two cells away, for 1 more", reach=2, blow=_lunge),
        "dagger": Weapon(
            "2 more on a monster asleep, stunned, or recovering from a marked attack",
            blow=_backstab,
        ),
        "whip": Weapon(
            "strikes the first monster within four cells, for 1 more if it is not beside you",
            damage=1,
            reach=4,
            blow=lambda game, foe, _: int(foe.cell.steps_to(game.hero.cell) > 1),
        ),
        "flail": Weapon("also strikes whatever you step past", in_passing=True),
    }
)
