"""The small fry: the usual five, and those that a mission of the campaign brings."""

from sixrooms.shooter.engine import pilots
from sixrooms.shooter.engine.motion import COMPASS, Body, clamp, steps
from sixrooms.shooter.engine.state import Enemy, Kind, Prize, World

_SMALL_CHANGE = ((Prize.COIN, 25),)
_RICHES = ((Prize.COIN, 45), (Prize.RAPID_FIRE, 25), (Prize.SHIELD, 20), (Prize.BOMB, 10))
_NEVER = steps(9)

DRONE = Kind(
    "drone", 10, 9, 1, 100, 4, steps(3.5), pilots.hold_course, pilots.fire_ahead, loot=_SMALL_CHANGE
)
LEADER = Kind(
    "leader", 14, 11, 5, 400, 12, steps(1.8), pilots.hold_course, pilots.fire_aimed, loot=_RICHES
)
WEAVER = Kind(
    "weaver", 14, 7, 2, 200, 6, steps(3), pilots.weave, pilots.fire_down,
    side_room=44, loot=_SMALL_CHANGE,
)  # fmt: skip
DIVER = Kind("diver", 6, 11, 1, 250, 6, steps(1), pilots.dive, pilots.hold_fire)
GUNNER = Kind(
    "gunner", 14, 11, 6, 600, 15, steps(2.4), pilots.hang_back, pilots.fire_spread, loot=_RICHES
)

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
