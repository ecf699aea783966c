"""Everything that a flight is, as plain data."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.shooter.engine.motion import Body, Vector, steps
from sixrooms.shooter.engine.route import Route
from sixrooms.shooter.mission import HEIGHT, WIDTH, EnemyType

Heading = tuple[int, int]

STILL: Heading = (0, 0)
LEFT: Heading = (-1, 0)
RIGHT: Heading = (1, 0)
UP: Heading = (0, -1)
DOWN: Heading = (0, 1)

# The ground goes by faster than speed 4 flies, so that a formation as deep as the screen closes up
# and is seen whole.
CRUISE = 1.75

TAKE_OFF_STEPS = steps(3)  # The title is up, and the gun has yet to start.


class Phase(Enum):
    FLYING = auto()
    CLEARED = auto()  # The moment between a wave's last enemy and the shop.
    SHOPPING = auto()
    WON = auto()
    LOST = auto()


@dataclass(slots=True)
class Ship(Body):
    heading: Heading = STILL
    lives: int = 3
    shields: int = 3
    most_shields: int = 3
    gun: int = 0  # An index into GUNS.
    reloading: int = TAKE_OFF_STEPS
    safe_for: int = 0


@dataclass(slots=True, kw_only=True)
class Enemy(Body):
    type: EnemyType
    course: Vector | None  # The velocity that the mission gave it; None stands on the ground.
    hull: int
    full_hull: int
    reloading: int
    age: int = 0
    hit_at: int | None = None


class Spark(NamedTuple):
    """Where a shot struck an enemy that survived it."""

    x: float
    y: float
    began: int


class Blast(NamedTuple):
    x: float
    y: float
    radius: float
    began: int
    points: int = 0


@dataclass(slots=True)
class World:
    route: Route
    chance: Chance
    ahead: float  # From the top of the screen to the next arrival.
    arrived: int = 0  # How many of the route's arrivals have come on.
    wave: int = 1
    scroll: float = CRUISE
    lull: int = 0  # Steps since an enemy was last on the screen.
    time: int = 0
    phase: Phase = Phase.FLYING
    phase_began: int = 0
    ship: Ship = field(default_factory=lambda: Ship(WIDTH / 2, HEIGHT - 22))
    enemies: list[Enemy] = field(default_factory=list)
    own_shots: list[Body] = field(default_factory=list)
    enemy_shots: list[Body] = field(default_factory=list)
    sparks: list[Spark] = field(default_factory=list)
    blasts: list[Blast] = field(default_factory=list)
    points: int = 0
    money: int = 0
    kills: int = 0

    @property
    def over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def phase_age(self) -> int:
        return self.time - self.phase_began

    def enter(self, phase: Phase) -> None:
        self.phase, self.phase_began = phase, self.time
