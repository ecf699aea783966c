"""The way through a mission: scrolling, bringing enemies on, and ending each wave."""

from sixrooms.shooter.engine.drops import MOST_BOMBS
from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.engine.state import CRUISE, Phase, World

MOST_ENEMIES = 120  # On the screen at once. The scroll waits for room, so no step is ever long.
POINTS_PER_LIFE = 2000

_LONGEST_LULL = steps(1.75)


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
    world.ship.bombs = min(world.ship.bombs + world.ship.bombs_a_wave, MOST_BOMBS)
    world.enter(Phase.FLYING)


def _wave_is_all_on(world: World) -> bool:
    arrivals, arrived = world.route.arrivals, world.arrived
    if arrived == len(arrivals):
        return True
    return arrived > 0 and arrivals[arrived - 1].wave == world.wave < arrivals[arrived].wave


def _scroll(world: World) -> None:
    if not world.enemies:
        world.scroll = max(CRUISE, world.ahead / max(_LONGEST_LULL - world.lull, 1))
    if world.ahead > 0:
        world.ahead -= world.scroll
    while world.ahead <= 0 and len(world.enemies) < MOST_ENEMIES and not _wave_is_all_on(world):
        _bring_on_next(world)


def _bring_on_next(world: World) -> None:
    arrivals = world.route.arrivals
    arrival = arrivals[world.arrived]
    kind = world.rules.kinds[arrival.type]
    world.launch(kind, arrival.x, -kind.half_height, arrival.velocity)
    world.arrived += 1
    if world.arrived < len(arrivals):
        world.ahead += arrivals[world.arrived].distance - arrival.distance


def _end_wave(world: World) -> None:
    world.enemy_shots.clear()
    if world.arrived < len(world.route.arrivals):
        world.enter(Phase.CLEARED)
    else:
        world.points += POINTS_PER_LIFE * world.ship.lives
        world.enter(Phase.WON)
