"""What the Delve adds to a game's state."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import compress
from typing import NamedTuple

from sixrooms.grammar import counted
from sixrooms.rogue.delve.monsters.bestiary import Attack, Breed, Temper
from sixrooms.rogue.delve.ranks import HARDY_FROM, Rank
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import can_see
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import STILL_MOODS, Hero, Item, Monster, Mood, State
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.faces import UNSEEN
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Room

RALLY_RANGE = 4
WISP_HEALS, WISP_GOLD, WISP_RANGE = 3, 3, 2

_STATES = State.STUNNED, State.BURNING, State.CHILLED, State.WET


class Poise(StrEnum):
    """What the hero did in the last turn."""

    STEPPED = auto()
    WAITED = auto()
    MOVED = auto()  # By the hero's own move.
    OTHER = auto()


class Help(NamedTuple):
    """On its way to the monsters of a fight."""

    kind: str
    cells: tuple[Cell, ...]  # None, once all of it has come.
    turns: int  # Only those count in which the hero neither hurts a monster nor closes in.
    waves: int  # That have come.


class Glow(StrEnum):
    """What a wisp does to the monsters near it, when it is caught."""

    STUNS = auto()
    BURNS = auto()
    CHILLS = auto()
    HURLS = auto()


class Wisp(NamedTuple):
    """It is seen from a fight's door, and fades from the first step in."""

    glow: Glow
    cell: Cell
    turns: int

    @property
    def gist(self) -> str:
        return f"heals {WISP_HEALS}; {self.glow} foes near it"

    @property
    def note(self) -> str:
        return (
            f"Within {counted(self.turns, 'turn')}, step on it, win, or vault, shoot or kindle "
            f"through it. It heals {WISP_HEALS}, pays {WISP_GOLD} gold for each Hp of that which "
            f"you do not lack, and {self.glow} all monsters within {WISP_RANGE} steps of it."
        )


@dataclass(eq=False, repr=False)
class Foe(Monster):
    """A monster of the Delve."""

    marks: tuple[Cell, ...] = ()
    facing: Direction = Direction.WEST
    phase: int = 0  # How many attacks it has made.
    pause: int = 0  # Turns before it can mark again.
    stunned: int = 0
    burning: int = 0  # These three are turns too.
    wet: int = 0
    chilled: int = 0
    calls: int = 0  # For help.
    home: Cell | None = None
    loot: Item | None = None
    breed: Breed = field(init=False)  # It follows from the kind, and is not stored.

    @property
    def attack(self) -> Attack:
        """The one that it has marked, or that is due."""
        return self.breed.attacks[self.phase % len(self.breed.attacks)]

    @property
    def rages_at(self) -> int:
        """Hp, if it ever does."""
        return self.max_hit_points // 2 * self.breed.rages

    def would_make(self, attack: Attack) -> bool:
        temper = Temper.RAGING if self.hit_points <= self.rages_at else Temper.CALM
        return attack.temper in (None, temper)

    @property
    def can_bite(self) -> bool:
        is_busy = self.stunned or self.marks
        return bool(self.breed.bite) and self.mood is Mood.HUNTING and not is_busy

    @property
    def letter(self) -> str:
        return self.breed.letter

    @property
    def threatens(self) -> Sequence[Cell]:
        return self.marks

    @property
    def states(self) -> tuple[State, ...]:
        turns = self.stunned, self.burning, self.chilled, self.wet
        return (*super().states, *compress(_STATES, turns)) if any(turns) else super().states

    @property
    def is_champion(self) -> bool:
        return self.breed.is_champion

    @property
    def facing_shown(self) -> Direction | None:
        is_aiming = self.marks and self.attack.is_line
        return self.facing if is_aiming or (self.breed.has_shield and not self.stunned) else None

    @property
    def is_boss(self) -> bool:
        return self.breed.is_boss

    @property
    def post(self) -> Cell:
        return self.home or self.cell

    @property
    def flies(self) -> bool:
        return self.breed.flies

    @property
    def stays_put(self) -> bool:
        return self.mood in STILL_MOODS or self.breed.keeps_its_place

    @property
    def is_helpless(self) -> bool:
        return self.mood in STILL_MOODS or self.stunned > 0

    def rallies(self, other: "Foe") -> bool:
        return (
            self.breed.rallies
            and other is not self
            and self.cell.steps_to(other.cell) <= RALLY_RANGE
        )


@dataclass(eq=False, repr=False)
class Delver(Hero):
    """A hero of the Delve."""

    boons: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()  # The boons that have done their work for this level or fight.
    blows_to_go: int = 0  # Until the hero's own move is ready.
    ward: int = 0  # Damage that will be turned aside.
    poise: Poise = Poise.OTHER

    def spends(self, once: str) -> bool:
        """True the first time on a level, or in a fight if it starts with `fight`."""
        is_fresh = once not in self.spent
        self.spent += (once,) * is_fresh
        return is_fresh

    @property
    def burden(self) -> int:
        return sum(item.kind is not Kind.KEY for item in self.pack)


@dataclass(eq=False, repr=False, kw_only=True)
class Delve(Game):
    """A game of the Delve."""

    hero: Delver
    stage: Stage[Foe]
    deck: dict[int, tuple[Room, ...]] = field(default_factory=dict)  # By depth. It is replaced.
    guests: tuple[Design, ...] = ()  # The monsters that a player's own rooms brought.
    breeds: Mapping[str, Breed] = field(default_factory=dict)  # Not stored.
    usual_help: str = ""  # Not stored. The kind that comes, where a room has none that will do.
    is_dealt: bool = False  # This level is the generator's.
    dares: frozenset[int] = frozenset()  # The rooms whose fights are off the way down.
    help: Help | None = None
    wisp: Wisp | None = None
    has_bitten: tuple[Foe, ...] = ()  # In this turn, as the hero stepped away.
    has_stepped: bool = False  # The hero, in this turn.
    has_pressed_on: bool = False  # A monster was hurt in this turn, or the hero closed in.

    @property
    def marked_cells(self) -> set[Cell]:
        return {cell for foe in self.stage.monsters.values() for cell in foe.marks}

    @property
    def seen_foes(self) -> list[Foe]:
        return [foe for foe in self.stage.monsters.values() if can_see(self, foe)]

    def is_in_view(self, foe: Foe) -> bool:
        """It is shown, or it hides on a cell that is in sight."""
        return foe.cell in self.stage.sight or can_see(self, foe)

    def tell_of(self, foe: Foe, sentence: str, amount: int = 0, by: Foe | None = None) -> None:
        """The small news of a fight, of which nothing is told if the monster is unseen."""
        if can_see(self, foe):
            self.tell(sentence, foe, amount=amount, routine=True, by=by)

    def new_foe(self, kind: str, cell: Cell, title: str = "") -> Foe:
        breed = self.breeds[kind]
        is_tougher = breed.is_boss and self.options.rank >= Rank.BOSSES
        hit_points = breed.hit_points + breed.hit_points // 4 * is_tougher
        hit_points += self.options.rank >= Rank.HARDY and self.depth >= HARDY_FROM
        foe = Foe(kind, cell, hit_points, hit_points, title=title, home=cell)
        foe.breed, foe.drops, self.stage.monsters[cell] = breed, breed.drops, foe
        return foe

    def spawn(self, parent: Foe, kind: str, cells: Iterable[Cell]) -> Foe | None:
        """On the first of these cells that is free. It does nothing in the turn that it comes."""
        free = (cell for cell in cells if self.stage.is_clear(cell) and cell != self.hero.cell)
        if not (cell := next(free, None)):
            return None
        foe = self.new_foe(kind, cell)
        foe.mood, foe.stunned, foe.home = Mood.HUNTING, 1, parent.home
        foe.is_extra = parent.is_extra
        return foe

    def lives(self, foe: Foe) -> bool:
        return self.stage.monsters.get(foe.cell) is foe

    def foes_posted_in(self, room: int | None) -> list[Foe]:
        return [foe for foe in self.stage.monsters.values() if self.stage.room_at(foe.post) == room]

    def foes_within(self, cell: Cell, steps: int) -> list[Foe]:
        """But for those that wait in a sealed room."""
        near = (foe for at, foe in self.stage.monsters.items() if at.steps_to(cell) <= steps)
        return [foe for foe in near if not self.stage.is_sealed_off(foe.cell)]

    def rallier_of(self, foe: Foe) -> Foe | None:
        return next(
            (
                it
                for it in self.stage.monsters.values()
                if it.rallies(foe) and not self.stage.is_sealed_off(it.cell)
            ),
            None,
        )

    def offers_in(self, room: int | None) -> dict[Cell, Item]:
        return {
            cell: item
            for cell, items in self.stage.items.items()
            for item in items
            if item.is_offer and self.stage.room_at(cell) == room
        }

    def nearest_offers(self) -> dict[Cell, Item]:
        """What has been seen of the nearest shrine or shop, this room's first."""
        stage, here = self.stage, self.hero.cell
        offered = stage.cells_holding(lambda item: item.is_offer)
        if not (known := [cell for cell in offered if stage.memory_of(cell) is not UNSEEN]):
            return {}
        room = stage.room_at(here)
        nearest = min(
            known,
            key=lambda it: (stage.room_at(it) != room, stage.is_sealed_off(it), here.steps_to(it)),
        )
        offers = self.offers_in(stage.room_at(nearest))
        return {cell: item for cell, item in offers.items() if cell in known}
