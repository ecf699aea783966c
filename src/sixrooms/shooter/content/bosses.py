"""The bosses. Each adds to its pattern with each third of its hull."""

from collections.abc import Callable

from sixrooms.shooter.content.enemies import DIVER, DRONE, MINE, PEBBLE
from sixrooms.shooter.engine.motion import COMPASS, Body, clamp, steps, swing
from sixrooms.shooter.engine.pilots import (
    BOSS_STATION,
    boss_phase,
    cross,
    fan,
    fire_barrage,
    patrol,
    towards_ship,
)
from sixrooms.shooter.engine.state import Enemy, Kind, World
from sixrooms.shooter.mission import WIDTH

_BEAT = steps(0.3)  # The campaign's bosses fire to it.
_WING = 34
_DOWN = (0, 1)

BOSS = Kind(
    "boss", half_width=42, half_height=20, hull=250, points=5000, money=200,
    reload=steps(1.4), steer=patrol, fire=fire_barrage, is_boss=True,
)  # fmt: skip


def _boss(
    name: str,
    hull: int,
    steer: Callable[[Enemy, World], None],
    fire: Callable[[Enemy, World], list[Body]],
) -> Kind:
    return BOSS._replace(name=name, hull=hull, reload=_BEAT, steer=steer, fire=fire)


def _aimed(boss: Enemy, world: World, count: int = 1, gap: float = 0.3) -> list[Body]:
    return fan(towards_ship(boss, world), count, gap, 1.5)


def _spokes(first: int, every: int, speed: float) -> list[Body]:
    return [Body(0, -8, x * speed, y * speed) for x, y in COMPASS[first % every :: every]]


def _warden_fire(boss: Enemy, world: World) -> list[Body]:
    """Bursts at the ship; then fans from each wing; then an escort too."""
    beat, phase = boss.volleys % 10, boss_phase(boss)
    if beat < 3:
        return _aimed(boss, world)
    if beat in (5, 7) and phase >= 2:
        return fan(_DOWN, 4, 0.5, 1.0, muzzle=_WING * (beat - 6))
    if beat == 9 and phase == 3:
        for way in (-1, 1):
            world.launch(DRONE, boss.x + way * _WING, boss.y, (way * 0.3, 0.8))
    return []


_CHARGE_EVERY = steps(7.5)
_SHUDDERS_FROM, _PLUNGES_FROM, _CLIMBS_FROM = steps(4), steps(5.1), steps(5.9)


def _grinder_steer(boss: Enemy, world: World) -> None:
    """Lines up on the ship, shudders as a warning, and comes down like a hammer."""
    moment = boss.age % _CHARGE_EVERY
    if moment < _SHUDDERS_FROM:
        boss.dx = clamp(clamp(world.ship.x, 48, WIDTH - 48) - boss.x, -0.7, 0.7)
        boss.dy = clamp(BOSS_STATION - boss.y, -1.5, 0.6)
    elif moment < _PLUNGES_FROM:
        boss.dx, boss.dy = 2 if moment % 6 < 3 else -2, -0.2
    else:
        boss.dx, boss.dy = 0, 3 if moment < _CLIMBS_FROM else -1.4


def _grinder_fire(boss: Enemy, world: World) -> list[Body]:
    """Spits gravel between charges; then shoots too; then throws sparks as it climbs."""
    beat, phase, moment = boss.volleys % 6, boss_phase(boss), boss.age % _CHARGE_EVERY
    if moment >= _SHUDDERS_FROM:
        is_sparking = phase == 3 and moment > _CLIMBS_FROM + steps(0.7) and beat % 3 == 0
        return _spokes(beat, 2, 0.9) if is_sparking else []
    if beat == 0:
        for way in (-1, 1):
            world.launch(PEBBLE, boss.x + way * _WING, boss.y + 16, (way * -0.2, 1.1))
    return _aimed(boss, world, 1 if phase == 1 else 3, 0.45) if beat in (2, 4) else []


def _kite_steer(boss: Enemy, world: World) -> None:
    cross(boss, 0.6 + 0.2 * boss_phase(boss))
    if boss.age > steps(2):
        boss.dy = clamp(BOSS_STATION + 10 + 14 * swing(boss.age, steps(3)) - boss.y, -0.6, 0.6)


def _kite_fire(boss: Enemy, world: World) -> list[Body]:
    """Trails shots for the wind to scatter, and leans into the wind to aim."""
    beat, phase = boss.volleys % 8, boss_phase(boss)
    if beat < 2 + phase:
        return [Body(way * _WING, 0, 0, 1.1) for way in (-1, 1)]
    if beat in (3, 6):
        shots = _aimed(boss, world, 1 if phase == 1 else 3, 0.4)
        return [Body(0, 0, shot.dx - 0.25 * world.wind, shot.dy) for shot in shots]
    return []


def _hive_steer(boss: Enemy, world: World) -> None:
    cross(boss, 0.35)


def _hive_fire(boss: Enemy, world: World) -> list[Body]:
    """Lays mines in the way of the ship's guns; then hatches divers; then spins."""
    beat, phase = boss.volleys % 12, boss_phase(boss)
    if beat in (0, 6):
        world.launch(MINE, boss.x + (beat - 3) * 8, boss.y + 28, (0, 0.5))
    if beat == 3 and phase >= 2:
        for way in (-1, 1):
            world.launch(DIVER, boss.x + way * 48, boss.y, (way * 1.5, 0.5))
    if beat in (4, 10):
        return _aimed(boss, world)
    return _spokes(boss.volleys // 2, 6, 0.9) if phase == 3 and beat % 2 else []


_GATE = 34  # Half the width of the way through a curtain.


def _core_fire(boss: Enemy, world: World) -> list[Body]:
    """Drops curtains with one way through, and shoots more and more between them."""
    beat, phase = boss.volleys % 12, boss_phase(boss)
    if beat == 0:
        gate = clamp(world.ship.x + world.chance.pick((-90, -60, 60, 90)), 40, WIDTH - 40)
        return [Body(x - boss.x, 0, 0, 0.8) for x in range(4, WIDTH, 12) if abs(x - gate) > _GATE]
    if beat == 2 or (beat == 9 and phase >= 2):
        return _aimed(boss, world, 3, 0.4)
    return _spokes(beat, 3, 1.0) if phase == 3 and beat in (4, 5) else []


WARDEN = _boss("warden", 260, patrol, _warden_fire)
GRINDER = _boss("grinder", 640, _grinder_steer, _grinder_fire)
KITE = _boss("kite", 560, _kite_steer, _kite_fire)
HIVE = _boss("hive", 800, _hive_steer, _hive_fire)
CORE = _boss("core", 1100, patrol, _core_fire)
