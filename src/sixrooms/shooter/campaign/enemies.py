"""The campaign's small fry. The usual five pay less than elsewhere, and make up for it in drops."""

from sixrooms.shooter import classic
from sixrooms.shooter.engine import pilots
from sixrooms.shooter.engine.motion import COMPASS, Body, clamp, steps
from sixrooms.shooter.engine.state import Enemy, Kind, Prize, World

_SMALL_CHANGE = ((Prize.COIN, 25),)
_RICHES = ((Prize.COIN, 45), (Prize.RAPID_FIRE, 25), (Prize.SHIELD, 20), (Prize.BOMB, 10))
_NEVER = steps(9)

DRONE = classic.DRONE._replace(money=4, loot=_SMALL_CHANGE)
LEADER = classic.LEADER._replace(money=12, hull=5, loot=_RICHES)
WEAVER = classic.WEAVER._replace(money=6, loot=_SMALL_CHANGE)
DIVER = classic.DIVER._replace(money=6)
GUNNER = classic.GUNNER._replace(money=15, loot=_RICHES)

PEBBLE = Kind("pebble", 6, 7, 1, 50, 1, _NEVER, pilots.hold_course, pilots.hold_fire)


def _split(rock: Enemy, world: World) -> None:
    for way in (-1, 1):
        world.launch(PEBBLE, rock.x + 6 * way, rock.y, (rock.dx + 0.45 * way, rock.dy + 0.3))


ROCK = Kind(
    "rock", 14, 13, 6, 150, 4, _NEVER, pilots.hold_course, pilots.hold_fire,
    loot=((Prize.COIN, 35),), wreck=_split,
)  # fmt: skip


def _creep(mine: Enemy, world: World) -> None:
    mine.dx = clamp(world.ship.x - mine.x, -0.15, 0.15)


def _burst(mine: Enemy, world: World) -> None:
    """No splinter goes straight down, so to stay put beneath it is one way to live."""
    speed = 0.9 * world.rules.shot_speed
    world.enemy_shots += [Body(mine.x, mine.y, x * speed, y * speed) for x, y in COMPASS[2::4]]


MINE = Kind(
    "mine", 10, 11, 2, 150, 4, _NEVER, _creep, pilots.hold_fire, loot=_SMALL_CHANGE, wreck=_burst
)

WALL = Kind("wall", 14, 7, 18, 50, 2, _NEVER, pilots.hold_course, pilots.hold_fire)


def _fire_pair(turret: Enemy, world: World) -> list[Body]:
    """One behind the other, so that stepping back into the line is punished."""
    aim = pilots.towards_ship(turret, world)
    return pilots.fan(aim, 1, 0, 1.5) + pilots.fan(aim, 1, 0, 1.15)


TURRET = Kind(
    "turret", 10, 11, 5, 400, 12, steps(2.2), pilots.hold_course, _fire_pair, loot=_RICHES
)
