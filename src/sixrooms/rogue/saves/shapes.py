"""A stored game, field by field. These names are the format: see docs/storage.md.

Nothing is here that can be derived. Cells, rooms and plans are stored as arrays of their fields.
"""

from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from sixrooms.chance import Chance
from sixrooms.rogue.classic.state import Adventurer, Beast, Condition, Rogue
from sixrooms.rogue.delve.state import Delve, Delver, Foe, Help, Poise, Wisp
from sixrooms.rogue.engine.game import Asking, Find, Outcome
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.stage import Fight, Stage, Terms
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.level.building.layout import Chamber
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.cues import Cue
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan, Room, Story


class _Shape(Struct, omit_defaults=True, kw_only=True):
    pass


class StoredItem(_Shape):
    kind: Kind
    name: str
    count: int = 1
    bonus: int = 0
    damage_bonus: int = 0
    charges: int = 0
    price: int = 0
    cursed: bool = False
    identified: bool = False
    handled: bool = False
    passed_over: bool = False
    slot: int = 0
    title: str = ""


class StoredMonster(_Shape):
    kind: str
    cell: Cell
    hit_points: int
    max_hit_points: int
    mood: Mood
    disguise: StoredItem | None = None
    title: str = ""
    drops: Thing | None = None
    is_extra: bool = False


class StoredHero(_Shape):
    cell: Cell
    pack: list[StoredItem]
    hit_points: int
    max_hit_points: int
    gold: int
    has_amulet: bool
    weapon: StoredItem | None


M = TypeVar("M")


class StoredStage(_Shape, Generic[M]):
    terms: Terms
    ground: list[str]
    remembered: list[str]
    chambers: list[Chamber]
    secret_doors: list[Cell]
    items: dict[Cell, list[StoredItem]]
    monsters: dict[Cell, M]
    traps: dict[Cell, str]
    labels: dict[Cell, str] = msgspec.field(default_factory=dict)
    plates: dict[Cell, str] = msgspec.field(default_factory=dict)
    key_counts: dict[str, int] = msgspec.field(default_factory=dict)
    gas: dict[Cell, int] = msgspec.field(default_factory=dict)
    boulders: frozenset[Cell] = frozenset()
    open_locks: dict[Cell, str] = msgspec.field(default_factory=dict)
    opened: frozenset[str] = frozenset()
    beneath: dict[Cell, str] = msgspec.field(default_factory=dict)
    cues: tuple[tuple[int, Cue], ...] = ()
    spent: frozenset[int] = frozenset()
    pending: frozenset[int] = frozenset()
    fight: Fight | None = None


class StoredChance(_Shape):
    state: int


class StoredGame(_Shape):
    seed: int
    chance: StoredChance
    options: Options
    levels_ahead: tuple[Plan, ...]
    picked_up: dict[Find, int]
    depth: int
    deepest: int
    turns: int
    gold_found: int
    outcome: Outcome | None
    killer: str | None
    practice: bool
    story: Story = Story()
    level_name: str = ""
    open_names: frozenset[str] = frozenset()
    questions: tuple[Asking, ...] = ()


class StoredBeast(StoredMonster, kw_only=True):
    speed: int = 0
    confused: bool = False
    cancelled: bool = False
    has_gazed: bool = False
    grip: int = 0


class StoredAdventurer(StoredHero, kw_only=True):
    conditions: dict[Condition, int]
    rings: list[StoredItem]
    armor: StoredItem | None
    strength: int
    max_strength: int
    level: int
    experience: int
    food: int
    quiet_turns: int
    confusing_touch: bool
    moved_in_haste: bool


class StoredRogue(StoredGame, kw_only=True):
    hero: StoredAdventurer
    stage: StoredStage[StoredBeast]
    looks: dict[Kind, dict[str, str]]
    known: tuple[tuple[Kind, str], ...]
    extinct: tuple[str, ...]
    levels_without_food: int
    turns_since_wanderer: int
    followers: tuple[StoredBeast, ...] = ()


class StoredFoe(StoredMonster, kw_only=True):
    marks: tuple[Cell, ...] = ()
    facing: Direction = Direction.WEST
    phase: int = 0
    pause: int = 0
    stunned: int = 0
    burning: int = 0
    wet: int = 0
    chilled: int = 0
    calls: int = 0
    home: Cell | None = None
    loot: StoredItem | None = None


class StoredDelver(StoredHero, kw_only=True):
    boons: tuple[str, ...]
    spent: tuple[str, ...]
    blows_to_go: int
    ward: int
    poise: Poise = Poise.OTHER


class StoredDelve(StoredGame, kw_only=True):
    hero: StoredDelver
    stage: StoredStage[StoredFoe]
    deck: dict[int, tuple[Room, ...]]
    guests: tuple[Design, ...] = ()
    is_dealt: bool = False
    dares: frozenset[int] = frozenset()
    help: Help | None = None
    wisp: Wisp | None = None
    followers: tuple[StoredFoe, ...] = ()


class Envelope(_Shape):
    format: int = 1
    rules: str = ""
    legend: dict[str, str] = {}  # The face that each character of the maps stands for.
    game: msgspec.Raw = msgspec.Raw()


GAME_SHAPES: dict[str, type[StoredGame]] = {"classic": StoredRogue, "delve": StoredDelve}
LIVE_CLASSES: dict[type, type] = {
    StoredItem: Item,
    StoredStage: Stage,
    StoredChance: Chance,
    StoredBeast: Beast,
    StoredAdventurer: Adventurer,
    StoredRogue: Rogue,
    StoredFoe: Foe,
    StoredDelver: Delver,
    StoredDelve: Delve,
}
