"""Everything that a flight is, as plain data, and the rules that it is flown by."""

from collections.abc import Callable, Mapping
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

FEWEST_BOMBS = 2  # At take-off, so that there is no call to hoard the last ones.
TAKE_OFF_STEPS = steps(3)  # The title is up, and the gun has yet to start.


class Phase(Enum):
    FLYING = auto()
    CLEARED = auto()  # The moment between a wave's last enemy and the shop.
    SHOPPING = auto()
    WON = auto()
    LOST = auto()


class Prize(Enum):
    COIN = auto()
    SHIELD = auto()
    BOMB = auto()
    RAPID_FIRE = auto()


class Kind(NamedTuple):
    """A kind of enemy. It fires shots that are placed from its muzzle."""

    name: str
    half_width: float
    half_height: float
    hull: int
    points: int
    money: int
    reload: int
    steer: Callable[["Enemy", "World"], None]
    fire: Callable[["Enemy", "World"], list[Body]]
    habit: str = ""  # What the help says of it.
    is_boss: bool = False
    side_room: float = 0  # How far it may swing off the screen and still come back.
    loot: tuple[tuple[Prize, int], ...] = ()  # What it may drop, each with its percentage.
    wreck: Callable[["Enemy", "World"], None] | None = None  # What else its end brings.


class Gun(NamedTuple):
    reload: int
    barrels: tuple[Vector, ...]  # Where each sits on the wing, and how far it aims aside.
    damage: int = 1
    pierces: bool = False  # Its shots go on through what they kill.
    seeks: bool = False


SINGLE_GUN = Gun(12, ((0, 0),))


class Rules(NamedTuple):
    kinds: Mapping[EnemyType, Kind]
    shot_speed: float = 1  # Of enemy shots, against the usual.
    is_windy: bool = False


@dataclass(slots=True)
class Ship(Body):
    x: float = WIDTH / 2
    y: float = HEIGHT - 22
    heading: Heading = STILL
    nudge: Vector = (0, 0)  # What it has still to move of a single step.
    lives: int = 3
    shields: int = 3
    most_shields: int = 3
    gun: Gun = SINGLE_GUN
    grades: dict[str, int] = field(default_factory=dict)  # Of the wares that can be improved.
    bombs: int = FEWEST_BOMBS
    bombs_a_wave: int = 0
    magnet: float = 0  # How far off a drop is drawn in.
    recharge: int = 0  # Steps without a hit that bring a shield back; 0 for never.
    charge: int = 0
    rapid_for: int = 0
    reloading: int = TAKE_OFF_STEPS
    safe_for: int = 0


@dataclass(slots=True, kw_only=True)
class Enemy(Body):
    kind: Kind
    course: Vector | None  # The velocity that the mission gave it; None stands on the ground.
    hull: int
    reloading: int
    age: int = 0
    volleys: int = 0
    hit_at: int | None = None
    full_hull: int = field(init=False)

    def __post_init__(self) -> None:
        self.full_hull = self.hull


@dataclass(slots=True, kw_only=True)
class Drop(Body):
    prize: Prize
    lasts: int


class Spark(NamedTuple):
    """Where a shot struck an enemy that survived it, or a bomb went off."""

    x: float
    y: float
    began: int


class Blast(NamedTuple):
    x: float
    y: float
    radius: float
    began: int
    points: int = 0


class Catch(NamedTuple):
    """Where a drop was picked up."""

    x: float
    y: float
    began: int
    prize: Prize


@dataclass(slots=True)
class World:
    route: Route
    rules: Rules
    chance: Chance
    ahead: float  # From the top of the screen to the next arrival.
    arrived: int = 0  # How many of the route's arrivals have come on.
    wave: int = 1
    scroll: float = CRUISE
    lull: int = 0  # Steps since an enemy was last on the screen.
    time: int = 0
    phase: Phase = Phase.FLYING
    phase_began: int = 0
    ship: Ship = field(default_factory=Ship)
    enemies: list[Enemy] = field(default_factory=list)
    own_shots: list[Body] = field(default_factory=list)
    enemy_shots: list[Body] = field(default_factory=list)
    sparks: list[Spark] = field(default_factory=list)
    blasts: list[Blast] = field(default_factory=list)
    drops: list[Drop] = field(default_factory=list)
    catches: list[Catch] = field(default_factory=list)
    bombing: Spark | None = None  # While a bomb's rings spread.
    wind: float = 0  # From -1, a gale to the left, to 1.
    chain: int = 1  # What points are multiplied by.
    points: int = 0
    money: int = 0
    kills: int = 0

    @property
    def over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def phase_age(self) -> int:
        return self.time - self.phase_began

    def launch(self, kind: Kind, x: float, y: float, course: Vector | None) -> None:
        reloading = self.chance.between(kind.reload // 6, kind.reload // 2)
        dx, dy = course or (0, CRUISE)
        self.enemies.append(
            Enemy(x, y, dx, dy, kind=kind, course=course, hull=kind.hull, reloading=reloading)
        )

    def enter(self, phase: Phase) -> None:
        self.phase, self.phase_began = phase, self.time
