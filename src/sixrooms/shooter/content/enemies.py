"""The small fry: the usual five, and those that a mission of the campaign brings."""

from sixrooms.shooter.engine import pilots
from sixrooms.shooter.engine.motion import COMPASS, Body, clamp, steps
from sixrooms.shooter.engine.state import Enemy, Kind, Prize, World

_SMALL_CHANGE = ((Prize.COIN, 25),)
_RICHES = ((Prize.COIN, 45), (Prize.RAPID_FIRE, 25), (Prize.SHIELD, 20), (Prize.BOMB, 10))
_UNARMED = steps(9)  # The reload of what holds its fire.

DRONE = Kind(
    "drone", half_width=10, half_height=9, hull=1, points=100, money=4, habit="flies straight",
    reload=steps(3.5), steer=pilots.hold_course, fire=pilots.fire_ahead, loot=_SMALL_CHANGE,
)  # fmt: skip
LEADER = Kind(
    "leader", half_width=14, half_height=11, hull=5, points=400, money=12, habit="aims at you",
    reload=steps(1.8), steer=pilots.hold_course, fire=pilots.fire_aimed, loot=_RICHES,
)  # fmt: skip
WEAVER = Kind(
    "weaver", half_width=14, half_height=7, hull=2, points=200, money=6, habit="swings about",
    reload=steps(3), steer=pilots.weave, fire=pilots.fire_down, side_room=44, loot=_SMALL_CHANGE,
)  # fmt: skip
DIVER = Kind(
    "diver", half_width=6, half_height=11, hull=1, points=250, money=6, habit="rams you",
    reload=steps(1), steer=pilots.dive, fire=pilots.hold_fire,
)  # fmt: skip
GUNNER = Kind(
    "gunner", half_width=14, half_height=11, hull=6, points=600, money=15, habit="dodges",
    reload=steps(2.4), steer=pilots.hang_back, fire=pilots.fire_spread, loot=_RICHES,
)  # fmt: skip
PEBBLE = Kind(
    "pebble", half_width=6, half_height=7, hull=1, points=50, money=1,
    reload=_UNARMED, steer=pilots.hold_course, fire=pilots.hold_fire,
)  # fmt: skip


def _split(rock: Enemy, world: World) -> None:
    for way in (-1, 1):
        world.launch(PEBBLE, rock.x + 6 * way, rock.y, (rock.dx + 0.45 * way, rock.dy + 0.3))


ROCK = Kind(
    "rock", half_width=14, half_height=13, hull=6, points=150, money=4, habit="splits",
    reload=_UNARMED, steer=pilots.hold_course, fire=pilots.hold_fire,
    loot=((Prize.COIN, 35),), wreck=_split,
)  # fmt: skip


def _creep(mine: Enemy, world: World) -> None:
    mine.dx = clamp(world.ship.x - mine.x, -0.15, 0.15)


def _burst(mine: Enemy, world: World) -> None:
    """No splinter goes straight down, so to stay put beneath it is one way to live."""
    speed = 0.9 * world.rules.shot_speed
    world.enemy_shots += [Body(mine.x, mine.y, x * speed, y * speed) for x, y in COMPASS[2::4]]


MINE = Kind(
    "mine", half_width=10, half_height=11, hull=2, points=150, money=4, habit="bursts",
    reload=_UNARMED, steer=_creep, fire=pilots.hold_fire, loot=_SMALL_CHANGE, wreck=_burst,
)  # fmt: skip
WALL = Kind(
    "wall", half_width=14, half_height=7, hull=18, points=50, money=2, habit="blocks the way",
    reload=_UNARMED, steer=pilots.hold_course, fire=pilots.hold_fire,
)  # fmt: skip


def _fire_pair(turret: Enemy, world: World) -> list[Body]:
    """One behind the other, so that stepping back into the line is punished."""
    aim = pilots.towards_ship(turret, world)
    return pilots.fan(aim, 1, 0, 1.5) + pilots.fan(aim, 1, 0, 1.15)


TURRET = Kind(
    "turret", half_width=10, half_height=11, hull=5, points=400, money=12, habit="fires twice",
    reload=steps(2.2), steer=pilots.hold_course, fire=_fire_pair, loot=_RICHES,
)  # fmt: skip
