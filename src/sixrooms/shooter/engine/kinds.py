"""Each type of enemy: its size, its worth, and its pilot."""

from collections.abc import Callable
from typing import NamedTuple

from sixrooms.shooter.engine import pilots
from sixrooms.shooter.engine.motion import Vector, steps
from sixrooms.shooter.engine.state import Enemy, World
from sixrooms.shooter.mission import EnemyType


class Kind(NamedTuple):
    half_width: float
    half_height: float
    hull: int
    points: int
    money: int
    reload: int
    steer: Callable[[Enemy, World], None]
    fire: Callable[[Enemy, World], list[Vector]]


KINDS = {
    EnemyType.DRONE: Kind(10, 9, 1, 100, 10, steps(3.5), pilots.hold_course, pilots.fire_ahead),
    EnemyType.LEADER: Kind(14, 11, 7, 400, 30, steps(1.8), pilots.hold_course, pilots.fire_aimed),
    EnemyType.WEAVER: Kind(14, 7, 2, 200, 15, steps(3), pilots.weave, pilots.fire_down),
    EnemyType.DIVER: Kind(6, 11, 1, 250, 15, steps(1), pilots.dive, pilots.hold_fire),
    EnemyType.GUNNER: Kind(14, 11, 6, 600, 40, steps(2.4), pilots.hang_back, pilots.fire_spread),
    EnemyType.BOSS: Kind(42, 20, 150, 5000, 500, steps(1.4), pilots.patrol, pilots.fire_barrage),
}
