"""A kind of monster, as plain data, made from the parts that its design names."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from sixrooms.rogue.level.designs import Design, Parts, inherited
from sixrooms.rogue.level.ground import Hazard

USUAL_HIT_POINTS, USUAL_DAMAGE = 4, 2
ROLES = ("biter", "brute", "shooter", "aide")  # What a room can ask for in place of a kind.
# A champion is a kind with one of these before its name, and half as many Hp again.
CHAMPIONS: dict[str, Parts] = {
    "swift": (("fast", "2"),),
    "spiny": (("spiny", "1"),),
    "fiery": (("trail", "fire"), ("proof", "fire")),
    "foul": (("bursts", "gas"), ("proof", "gas")),
    "proud": (("rallies",),),
    "hardy": (("armored", "1"),),
}


class Gait(StrEnum):
    CHASES = "chases"
    KEEPS_AWAY = "keeps-away"
    ROOTED = "rooted"
    SWIMS = "swims"


class Shape(StrEnum):
    LINE = "line"
    TEE = "tee"
    ROUND = "round"
    POOL = "pool"
    SPOT = "spot"
    SPLASH = "splash"
    RING = "ring"
    ROW = "row"
    COLUMN = "column"


class Effect(StrEnum):
    BLAST = "blast"
    MISSILE = "missile"
    CHARGE = "charge"
    PULL = "pull"
    THROW = "throw"
    SWOOP = "swoop"
    BURROW = "burrow"
    EXPLODE = "explode"


class Temper(StrEnum):
    CALM = "calm"
    RAGING = "raging"  # At half its Hp or less.


class Attack(NamedTuple):
    """A heavy attack: it marks its cells, and lands on them a turn later."""

    shape: Shape
    reach: int
    nearest: int
    past: int  # A line ends this far beyond the hero, so that what runs down it stays near.
    damage: int
    effect: Effect
    leaves: str
    verb: str  # For what it does to its victim.
    deed: str  # For what it does, whoever is there. A line's direction follows it.
    pause: int  # Turns before the monster can mark again.
    winds: bool  # It leaves the monster helpless for a while.
    temper: Temper | None  # The only one in which it is made.

    @property
    def is_line(self) -> bool:
        return self.shape in (Shape.LINE, Shape.TEE)


class Breed:
    def __init__(self, design: Design, title: str = "") -> None:
        """With a `title`, it is a champion of that kind."""
        self.design, self.base, self.is_champion = design, design.name, bool(title)
        self.letter, self.drops = design.letter, design.drops
        self.parts = parts = _by_word(design.parts + CHAMPIONS.get(title, ()))
        self.attacks = tuple(map(_attack, design.attacks))
        self.hit_points = self.number("hp", USUAL_HIT_POINTS) * (2 + bool(title)) // 2
        # Unmarked, on a hero beside it, or on one who steps away.
        self.bite = self.number("bite", int(not (self.attacks or "mends" in parts)))
        self.verb = self.word("verb", "hits")
        gaits = [Gait(word) for word, *_ in design.parts if word in tuple(Gait)]
        self.gait = gaits[-1] if gaits else Gait.CHASES
        self.shrugs_off = Hazard(self.word("proof")) if "proof" in parts else None
        self.flies, self.hides, self.rallies = (it in parts for it in ("flies", "hides", "rallies"))
        self.aims_by_ear, self.has_shield = "hears" in parts, "shield" in parts
        self.is_boss = "boss" in parts
        self.rages = any(attack.temper for attack in self.attacks)
        self.keeps_its_place = self.gait in (Gait.ROOTED, Gait.SWIMS)

    def word(self, part: str, usual: str = "") -> str:
        return self.parts.get(part, (usual,))[0]

    def number(self, part: str, usual: int = 0) -> int:
        return int(self.word(part, str(usual)))


class _Breeds(dict[str, Breed]):
    """Champions are made as they are asked for, and are not listed."""

    def __missing__(self, kind: str) -> Breed:
        title, _, base = kind.partition(" ")
        if title not in CHAMPIONS:
            raise KeyError(kind)
        return _champion(self[base], title)


@lru_cache(maxsize=64)
def _champion(breed: Breed, title: str) -> Breed:
    return Breed(breed.design, title)


@lru_cache(maxsize=8)
def breeds_of(designs: tuple[Design, ...]) -> Mapping[str, Breed]:
    return _Breeds((name, Breed(design)) for name, design in inherited(designs).items())


def _by_word(parts: Parts) -> dict[str, tuple[str, ...]]:
    return {part[0]: part[1:] for part in parts}


def _attack(written: Parts) -> Attack:
    parts = _by_word(written)
    shape = next(shape for shape in Shape if shape in parts)
    verb = parts.get("verb", ("hits",))[0]

    def number(word: str, usual: int) -> int:
        return int(parts[word][0]) if parts.get(word) else usual

    return Attack(
        shape,
        number(shape, 1),
        number("from", 1),
        number("past", 0),
        number("for", USUAL_DAMAGE),
        next((effect for effect in Effect if effect in parts), Effect.BLAST),
        parts.get("leaves", ("",))[0],
        verb,
        parts.get("deed", parts.get("verb", ("strikes",)))[0],
        number("pause", 1),
        "winds" in parts,
        next((temper for temper in Temper if temper in parts), None),
    )
