"""The player's book, as plain data. Nothing is ever taken out of it."""

from enum import StrEnum, auto
from typing import NamedTuple

from sixrooms.rogue.delve.ranks import RULES

RANK_RULES = tuple(RULES.values())
TOP_RANK = len(RANK_RULES) - 1


class Chapter(StrEnum):
    MONSTER = auto()
    BEATEN = auto()  # A boss.
    BOON = auto()
    ROOM = auto()
    FEAT = auto()


class Mention(NamedTuple):
    """The first time that something was met or done."""

    chapter: Chapter
    name: str
    hero: str
    noted_at: float = 0  # The store knows the time.


class Standing(NamedTuple):
    """A hero's best at one rank."""

    hero: str
    rank: int
    depth: int = 0
    turns_to_win: int | None = None  # 0 for a win from before there was a book.

    def best_with(self, other: "Standing") -> "Standing":
        wins = [it for it in (self.turns_to_win, other.turns_to_win) if it is not None]
        quickest = min(filter(None, wins), default=0) if wins else None
        return self._replace(depth=max(self.depth, other.depth), turns_to_win=quickest)


class RankChoice(NamedTuple):
    hero: str
    rank: int


Note = Mention | Standing | RankChoice


class Book:
    def __init__(self) -> None:
        self._mentions: dict[tuple[Chapter, str], Mention] = {}
        self._standings: dict[tuple[str, int], Standing] = {}
        self._choices: dict[str, int] = {}

    def add(self, note: Note) -> None:
        if isinstance(note, Mention):
            self._mentions.setdefault((note.chapter, note.name), note)
        elif isinstance(note, Standing):
            self._standings[note.hero, note.rank] = note.best_with(self.standing(*note[:2]))
        else:
            self._choices[note.hero] = note.rank

    def mention(self, chapter: Chapter, name: str) -> Mention | None:
        return self._mentions.get((chapter, name))

    def standing(self, hero: str, rank: int) -> Standing:
        return self._standings.get((hero, rank)) or Standing(hero, rank)

    @property
    def is_blank(self) -> bool:
        return not (self._mentions or self._standings)

    def ranks_won(self, hero: str) -> list[int]:
        ranks = range(TOP_RANK + 1)
        return [rank for rank in ranks if self.standing(hero, rank).turns_to_win is not None]

    def highest_open(self, hero: str) -> int:
        return min(max(self.ranks_won(hero), default=-1) + 1, TOP_RANK)

    def usual_rank(self, hero: str) -> int:
        """The one last chosen, or the nearest to it that is open."""
        return min(self._choices.get(hero, 0), self.highest_open(hero))
