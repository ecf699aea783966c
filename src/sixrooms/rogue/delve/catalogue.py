"""What each sort of thing must declare, and the tables that `content` fills."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sixrooms.rogue.delve.bestiary import BREEDS, Breed
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.level.faces import Tone
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.kinds import Kind

LEVELS_IN_REGION = 3
PACK_SIZE = 6
# What a room line writes after `m`, for the generator to fill in.
ANY_BOON, ANY_WARE, MENDING = "boon", "ware", "mending"

OnFoe = Callable[[Delve, Foe], object]
OnGame = Callable[[Delve], object]
Aimed = Callable[[Delve, Direction], bool]  # Whether it could be done.


class Region(NamedTuple):
    name: str
    tone: Tone


REGIONS = (
    Region("the Overgrowth", Tone.GROWTH),
    Region("the Cisterns", Tone.WATER),
    Region("the Frozen Mine", Tone.FROST),
    Region("the Forge", Tone.STONE),
)
LAST_LEVEL = LEVELS_IN_REGION * len(REGIONS)


class Straight:
    """An aim that runs from the monster, the way that it faces."""


class Attack(NamedTuple):
    """A heavy attack: it marks its cells, and lands on them a turn later."""

    aim: Callable[[Delve, Foe], Sequence[Cell]]  # Empty, if there is no chance for it now.
    land: OnFoe
    damage: int
    verb: str  # For what it does to its victim.
    deed: str  # For what it does, whoever is there. A line's direction follows it.
    pause: int = 1  # Turns before the monster can mark again.
    winds: bool = False  # It leaves the monster helpless for a while.

    @property
    def is_line(self) -> bool:
        return isinstance(self.aim, Straight)


class Behaviour(NamedTuple):
    """What a kind of monster does, beyond walking and biting."""

    attacks: tuple[Attack, ...] = ()  # It takes them in turn.
    pace: Callable[[Delve, Foe], int] | None = None  # Steps this turn; else one.
    instead: Callable[[Delve, Foe], bool] | None = None  # Whether it spent its turn so.
    fury: Callable[[Delve, Foe], int] | None = None  # Added to its bite.
    on_bite: OnFoe | None = None
    on_step: Callable[[Delve, Foe, Cell], object] | None = None  # From that cell.
    on_struck: OnFoe | None = None  # By a weapon, and alive.
    on_wounded: OnFoe | None = None  # By anything, and alive.
    on_death: OnFoe | None = None


class HeroType(NamedTuple):
    hit_points: int
    weapon: str
    supply: str
    move: str
    note: str
    effect: Aimed
    refusal: str  # When the move cannot be made that way.
    blows_to_recharge: int = 3
    pushes: bool = False
    shrugs_off: Hazard | None = None


class Weapon(NamedTuple):
    note: str
    damage: int = 2
    reach: int = 1  # How far ahead a monster may be, for walking toward it to strike.
    also: Callable[[Cell, Direction], Iterable[Cell]] | None = None  # From the hero's cell.
    blow: Callable[[Delve, Foe, Direction], int] | None = None  # Before it lands; adds damage.
    after: Callable[[Delve, Foe, Direction], object] | None = None
    in_passing: bool = False
    pushes: bool = False


class Supply(NamedTuple):
    kind: Kind
    note: str
    effect: Aimed
    aimed: bool = True
    share: int = 2
    price: int = 15


class Boon(NamedTuple):
    note: str
    bonus: Callable[[Delve, Foe], int] | None = None  # To a weapon's damage.
    suits: Callable[[Delve], bool] | None = None  # Else it is not offered.
    softens: Callable[[Delve], bool] | None = None  # Whether harm is 1 less just now.
    shrugs_off: Hazard | None = None
    on_take: OnGame | None = None
    on_level: OnGame | None = None
    on_step: OnGame | None = None
    on_dodge: OnGame | None = None
    on_use: OnGame | None = None
    on_hurt: OnGame | None = None  # It may yet save the hero.
    on_bitten: OnFoe | None = None
    on_hit: OnFoe | None = None
    on_push: OnFoe | None = None
    on_slam: OnFoe | None = None
    on_kill: OnFoe | None = None
    slips_away: bool = False  # From parting bites.
    discount: int = 0  # Percent.


BEHAVIOURS: dict[str, Behaviour] = {}
HEROES: dict[str, HeroType] = {}
WEAPONS: dict[str, Weapon] = {}
SUPPLIES: dict[str, Supply] = {}
BOONS: dict[str, Boon] = {}


def declare_monster(kind: str, breed: Breed, behaviour: Behaviour) -> None:
    BREEDS[kind] = breed._replace(lines=tuple(attack.is_line for attack in behaviour.attacks))
    BEHAVIOURS[kind] = behaviour


def attack_of(foe: Foe) -> Attack:
    """The one that it has marked, or that is due."""
    attacks = BEHAVIOURS[foe.kind].attacks
    return attacks[foe.phase % len(attacks)]


def hero_type_of(game: Delve) -> HeroType:
    return HEROES[game.options.hero]


def boons_of(game: Delve) -> list[Boon]:
    return [BOONS[name] for name in game.hero.boons]


def region_of(depth: int) -> int:
    return min((depth - 1) // LEVELS_IN_REGION, len(REGIONS) - 1)
