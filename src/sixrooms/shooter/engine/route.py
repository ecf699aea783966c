"""The order in which a mission's enemies come on, worked out once so that no step searches."""

from typing import NamedTuple

from sixrooms.shooter.engine.motion import STEPS_PER_SECOND, Vector, unit
from sixrooms.shooter.formations import by_sector, fitted
from sixrooms.shooter.mission import HEIGHT, WIDTH, EnemyType, Mission, Placement

_SPEED_UNIT = HEIGHT / (12 * STEPS_PER_SECOND)  # Speed 4 crosses the screen in three seconds.
_TOP_SPEED = 2 * WIDTH  # Already across the whole screen in a step.
_LEAST_DESCENT = _SPEED_UNIT  # The pilot overtakes everything, so that every wave ends.


class Arrival(NamedTuple):
    type: EnemyType
    wave: int  # Counted from 1 among those that have enemies.
    x: float
    distance: float  # From the start of the mission.
    velocity: Vector | None  # None stands on the ground.


class Route(NamedTuple):
    arrivals: tuple[Arrival, ...]

    @property
    def waves(self) -> int:
        return self.arrivals[-1].wave


def plan_route(mission: Mission) -> Route:
    grid = mission.grid
    enemies = [enemy for formation in by_sector(mission).values() for enemy in fitted(formation)]
    if mission.lacks_boss:
        enemies.append(_added_boss(mission))
    enemies.sort(key=lambda enemy: -enemy.y)
    # A start y can reach into another sector, and a wave is not over before its last enemy.
    arrivals, wave = [], grid.sectors
    for enemy in reversed(enemies):
        wave = min(wave, enemy.sector)
        arrivals.append(Arrival(enemy.flies_as, wave, enemy.x, max(-enemy.y, 0), _velocity(enemy)))
    flown = {wave: number for number, wave in enumerate(sorted({a.wave for a in arrivals}), 1)}
    return Route(tuple(each._replace(wave=flown[each.wave]) for each in reversed(arrivals)))


def _added_boss(mission: Mission) -> Placement:
    grid = mission.grid
    end = min([-grid.sectors * grid.sector_height, *(enemy.y for enemy in mission.enemies)])
    return Placement(EnemyType.BOSS, grid.sectors, 0, WIDTH / 2, end - HEIGHT, (0, 1), 2)


def _velocity(enemy: Placement) -> Vector | None:
    if not (enemy.speed and any(enemy.direction)):
        return None
    x, y = unit(*enemy.direction)
    speed = min(enemy.speed * _SPEED_UNIT, _TOP_SPEED)
    return x * speed, max(y * speed, _LEAST_DESCENT)
