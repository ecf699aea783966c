"""The way through a mission: scrolling, bringing enemies on, and ending each wave."""

import math

from sixrooms.shooter.engine.kinds import KINDS
from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.engine.route import Arrival
from sixrooms.shooter.engine.state import CRUISE, Enemy, Phase, World
from sixrooms.shooter.mission import EnemyType

MOST_ENEMIES = 120  # On the screen at once. The scroll waits for room, so no step is ever long.
POINTS_PER_LIFE = 2000

_LONGEST_LULL = steps(1.75)
_BOSS_HULL_PER_GUN = 90  # Better guns shorten the fight, but not to a few seconds.


def advance(world: World) -> None:
    world.lull = 0 if world.enemies else world.lull + 1
    world.scroll = CRUISE
    if not _wave_is_all_on(world):
        _scroll(world)
    elif not world.enemies:
        _end_wave(world)


def begin_next_wave(world: World) -> None:
    world.wave += 1
    world.lull = 0
    world.enter(Phase.FLYING)


def _wave_is_all_on(world: World) -> bool:
    arrivals, arrived = world.route.arrivals, world.arrived
    if arrived == len(arrivals):
        return True
    return arrived > 0 and arrivals[arrived - 1].wave == world.wave < arrivals[arrived].wave


def _scroll(world: World) -> None:
    coming = world.route.arrivals[world.arrived]
    if not world.enemies:
        world.scroll = max(CRUISE, world.ahead / max(_LONGEST_LULL - world.lull, 1))
    if world.ahead > 0:
        world.ahead -= world.scroll
    sector = math.ceil((coming.distance - world.ahead) / world.route.grid.sector_height)
    world.wave = max(world.wave, min(sector, coming.wave))
    while world.ahead <= 0 and len(world.enemies) < MOST_ENEMIES and not _wave_is_all_on(world):
        _bring_on_next(world)


def _bring_on_next(world: World) -> None:
    arrivals = world.route.arrivals
    arrival = arrivals[world.arrived]
    world.enemies.append(_enemy(arrival, world))
    world.wave = arrival.wave
    world.arrived += 1
    if world.arrived < len(arrivals):
        world.ahead += arrivals[world.arrived].distance - arrival.distance


def _enemy(arrival: Arrival, world: World) -> Enemy:
    kind = KINDS[arrival.type]
    hull = kind.hull
    if arrival.type is EnemyType.BOSS:
        hull += _BOSS_HULL_PER_GUN * world.ship.gun
    return Enemy(
        arrival.x,
        -kind.half_height,
        *(arrival.velocity or (0, CRUISE)),
        type=arrival.type,
        course=arrival.velocity,
        hull=hull,
        full_hull=hull,
        reloading=world.chance.between(kind.reload // 6, kind.reload // 2),
    )


def _end_wave(world: World) -> None:
    world.enemy_shots.clear()
    if world.arrived < len(world.route.arrivals):
        world.enter(Phase.CLEARED)
    else:
        world.points += POINTS_PER_LIFE * world.ship.lives
        world.enter(Phase.WON)
