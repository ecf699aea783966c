"""What a recap tells, as it is stored. Names are spelt out, so that it outlives the rules."""

from typing import NamedTuple


class Stay(NamedTuple):
    """All the time spent on one level."""

    depth: int
    name: str = ""
    turns: int = 0
    kills: int = 0
    damage: int = 0
    gold: int = 0
    finds: int = 0


class Wound(NamedTuple):
    turn: int
    hit_points_before: int
    hit_points: int
    words: str


class Bout(NamedTuple):
    """How the latest sealed fight has gone."""

    first_turn: int
    foes: int
    has_boss: bool
    first_cell: tuple[int, int]
    has_struck: bool = False
    was_hurt: bool = False
    has_moved: bool = False


class End(NamedTuple):
    killer: str | None  # None for a win.
    about_killer: str
    depth: int
    turns: int
    gold: int
    seed: int
    practice: bool
    unused: tuple[str, ...]
    also_carried: tuple[str, ...]
    hero: str = ""  # In the Delve.
    rank: int | None = 0
    build: str = ""


class Recap(NamedTuple):
    day: str = ""  # The date, if this is a day's game.
    first_turn: int = 0  # Later than 0 for a game that began before there were recaps.
    stays: tuple[Stay, ...] = ()
    wounds: tuple[Wound, ...] = ()  # The latest few.
    used: tuple[str, ...] = ()  # The kind and name of each thing that was used and not used up.
    end: End | None = None
    version: str = ""  # Of Six Rooms, when a day's game began. Another may have other levels.
    rank_opened: int = 0  # By this game's win.
    feats: tuple[str, ...] = ()  # Those that this game was the first to earn.
    bout: Bout | None = None
