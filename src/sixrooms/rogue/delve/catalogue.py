"""What each sort of thing must declare, and the tables that `content` fills."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from sixrooms.rogue.delve.monsters.bestiary import Breed
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.level.designs import Usage
from sixrooms.rogue.level.faces import Tone
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.kinds import Kind

LEVELS_IN_REGION = 3
PACK_SIZE = 6
MENDING_HEALS = 8
# What a room line writes after `m`, for the generator to fill in.
ANY_BOON, ANY_WARE, MENDING = "boon", "ware", "mending"

OnFoe = Callable[[Delve, Foe], object]
OnGame = Callable[[Delve], object]
OnCell = Callable[[Delve, Cell], object]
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


class Trait(NamedTuple):
    """A part of a monster. It finds its own values in the monster's breed."""

    note: str = ""  # With a blank for each of those.
    usage: Usage = Usage()
    pace: Callable[[Delve, Foe], int] | None = None  # It multiplies the steps of this turn.
    instead: Callable[[Delve, Foe], bool] | None = None  # Whether it spent its turn so.
    fury: Callable[[Delve, Foe], int] | None = None  # Added to its bite.
    cause: str = ""  # Of that, in a message.
    absorbs: Callable[[Delve, Foe, int], int] | None = None  # How much of a wound.
    on_bite: OnFoe | None = None
    on_step: Callable[[Delve, Foe, Cell], object] | None = None  # From that cell.
    on_struck: OnFoe | None = None  # By a weapon, and alive.
    on_wounded: OnFoe | None = None  # By anything, and alive.
    on_soaked: OnFoe | None = None
    on_death: OnFoe | None = None


class School(StrEnum):
    """Boons that go together. Each is named as a build is."""

    FIRE = "fire"
    WATER = "water"
    FROST = "frost"
    GROWTH = "briar"
    FORCE = "force"
    FOOTWORK = "footwork"
    TOUGHNESS = "iron"
    SLAUGHTER = "blood"
    THRIFT = "thrift"


class HeroType(NamedTuple):
    hit_points: int
    weapon: str
    supply: str
    move: str
    note: str
    effect: Aimed
    refusal: str  # When the move cannot be made that way.
    blows_to_recharge: int = 3
    school: School | None = None  # Whose boons feed on the move.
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
    softens: Callable[[Delve, Foe | None], bool] | None = None  # Whether its harm is 1 less.
    repeats: Callable[[Delve], bool] | None = None  # Whether a blow lands twice.
    shelters: Callable[[Delve], bool] | None = None  # From being aimed at from afar.
    shrugs_off: Hazard | None = None
    on_take: OnGame | None = None
    on_fight: OnGame | None = None
    on_won: OnGame | None = None
    on_wait: OnGame | None = None  # In a fight.
    on_step: OnGame | None = None
    on_leave: OnCell | None = None  # By a step.
    on_dodge: OnCell | None = None  # By a step off a mark.
    on_use: OnGame | None = None
    on_hurt: OnGame | None = None  # It may yet save the hero.
    on_bitten: OnFoe | None = None
    on_hit: OnFoe | None = None  # Even by a blow that has killed it.
    on_touch: OnFoe | None = None  # By the hero's move.
    on_push: OnFoe | None = None
    on_slam: OnFoe | None = None
    on_kill: OnFoe | None = None
    slips_away: bool = False  # From parting bites.
    discount: int = 0  # Percent.
    baits: int = 0  # Added to the attacks that monsters land on each other.
    stands_firm: bool = False
    pushes: bool = False
    refills: bool = False
    is_a_source: bool = False  # Of what its school's other boons work on.
    school: School | None = None
    hero: str = ""  # If it is a form of that hero's move.


TRAITS: dict[str, Trait] = {}
HEROES: dict[str, HeroType] = {}
WEAPONS: dict[str, Weapon] = {}
SUPPLIES: dict[str, Supply] = {}
BOONS: dict[str, Boon] = {}


def declare_boons(school: School, boons: Mapping[str, Boon]) -> None:
    BOONS.update((name, boon._replace(school=school)) for name, boon in boons.items())


def has_a_source_of(game: Delve, school: School) -> bool:
    sources = (boon.school for boon in boons_of(game) if boon.is_a_source)
    return school in (hero_type_of(game).school, *sources)


def build_of(game: Delve) -> str:
    """Such as `fire and force`, by the schools that the hero has most boons of."""
    schools = Counter(boon.school for boon in boons_of(game) if boon.school).most_common(2)
    return " and ".join(school for school, count in schools if 2 * count >= schools[0][1])


def traits_of(foe: Foe) -> list[Trait]:
    return _traits_of(foe.breed)


@lru_cache(maxsize=512)
def _traits_of(breed: Breed) -> list[Trait]:
    return [trait for word, trait in TRAITS.items() if word in breed.parts]


def has_stepped(game: Delve, foe: Foe, start: Cell) -> None:
    """From that cell, or by a push from its own."""
    for trait in traits_of(foe):
        if trait.on_step and game.lives(foe):
            trait.on_step(game, foe, start)


def hero_type_of(game: Delve) -> HeroType:
    return HEROES[game.options.hero]


def boons_of(game: Delve) -> list[Boon]:
    return [BOONS[name] for name in game.hero.boons]


def region_of(depth: int) -> int:
    return min((depth - 1) // LEVELS_IN_REGION, len(REGIONS) - 1)
