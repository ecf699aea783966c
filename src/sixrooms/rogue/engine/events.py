"""What the engine reports. It says what happened; the words are the interface's business."""

from enum import StrEnum, auto
from typing import NamedTuple

from sixrooms.rogue.engine.things import Item


class What(StrEnum):
    # Getting about
    BLOCKED = auto()
    DOOR_LEADS_NOWHERE = auto()
    LED_ROUND = auto()
    NO_ROOM_TO_LAND = auto()
    ON_STAIRS = auto()
    NO_STAIRS = auto()
    NO_WAY_UP = auto()
    ARRIVED = auto()
    FOUND_DOOR = auto()
    FOUND_TRAP = auto()
    TELEPORTED = auto()
    STUCK = auto()
    GRIPPED = auto()

    # Traps
    FELL = auto()
    SNARED = auto()
    GASSED = auto()
    TRAP_HIT = auto()
    TRAP_MISSED = auto()

    # Combat
    HIT = auto()
    MISSED = auto()
    AIM_STRAYED = auto()
    MISSILE_HIT = auto()
    MISSILE_MISSED = auto()
    MISSILE_FELL = auto()
    NO_ROOM_TO_THROW = auto()
    KILLED = auto()
    LEVEL_GAINED = auto()
    WAS_HIT = auto()
    WAS_TOUCHED = auto()
    WAS_MISSED = auto()
    WAS_SQUEEZED = auto()
    DIED = auto()
    WON = auto()

    # What monsters do
    WOKE = auto()
    UNMASKED = auto()
    GAZED = auto()
    FROZEN = auto()
    GOLD_STOLEN = auto()
    ITEM_STOLEN = auto()
    RUSTED = auto()
    DRAINED = auto()

    # The body
    WEAKENED = auto()
    SUSTAINED = auto()
    HUNGRY = auto()
    STARVING = auto()
    FAINTED = auto()
    WORE_OFF = auto()

    # The pack
    PICKED_UP = auto()
    TOOK_AMULET = auto()
    CRUMBLED = auto()
    DROPPED = auto()
    KEPT_AMULET = auto()
    ATE = auto()
    EQUIPPED = auto()
    UNEQUIPPED = auto()
    CURSED = auto()
    HANDS_FULL = auto()
    LEARNED = auto()
    MUST_CHOOSE = auto()
    NOTHING_HAPPENED = auto()

    # Potions
    STRONGER = auto()
    RESTORED = auto()
    HEALED = auto()
    POISONED = auto()
    PARALYSED = auto()
    CONFUSED = auto()
    HASTED = auto()
    BLINDED = auto()
    SIGHT_SHARPENED = auto()
    SENSED_MONSTERS = auto()
    SENSED_MAGIC = auto()
    TASTED_WATER = auto()

    # Scrolls
    IDENTIFIED = auto()
    NOTHING_TO_IDENTIFY = auto()
    LIT_ROOM = auto()
    LIT_HALLWAY = auto()
    ENCHANTED = auto()
    HANDS_GLOW = auto()
    UNCURSED = auto()
    MAPPED = auto()
    SLEPT = auto()
    SUMMONED = auto()
    WASTED_SCARE = auto()
    SENSED_GOLD = auto()
    AGGRAVATED = auto()
    BLANK = auto()
    WIPED_OUT = auto()

    # Magic on monsters
    MONSTER_CONFUSED = auto()
    MONSTER_HELD = auto()
    MONSTER_SLOWED = auto()
    MONSTER_HASTED = auto()
    MONSTER_CANCELLED = auto()
    MONSTER_BANISHED = auto()
    MONSTER_FETCHED = auto()
    POLYMORPHED = auto()
    ZAP_HIT = auto()
    ZAP_MISSED = auto()
    ZAP_FIZZLED = auto()
    BOLT_FLEW = auto()
    BOLT_HIT_HERO = auto()
    BOLT_MISSED_HERO = auto()
    LIFE_SPENT = auto()
    NO_CHARGES = auto()


class Event(NamedTuple):
    what: What
    monster: str | None = None  # Its kind, if the hero can see it.
    item: Item | None = None
    amount: int = 0
    name: str = ""  # Of a trap, a condition, a bolt or a kind of monster.
