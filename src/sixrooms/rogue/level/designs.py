"""Monsters as a file declares them, and the words that a set of rules offers a file."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.kinds import Names

Parts = tuple[tuple[str, ...], ...]  # Each is a word, and then its values.


class Design(NamedTuple):
    name: str
    letter: str
    like: str = ""
    parts: Parts = ()
    attacks: tuple[Parts, ...] = ()
    drops: Thing | None = None


class Takes(Enum):
    PROSE = auto()
    WORDS = auto()  # A few, that go into the game's own sentences.
    MONSTER = auto()


class Usage(NamedTuple):
    """How a part is written."""

    takes: tuple[range | tuple[str, ...] | Takes, ...] = ()
    usual: tuple[str, ...] = ()  # For its last values, if they are left out.
    group: str = ""  # Of which a monster has one part at most.
    needs: tuple[str, ...] = ()  # One of these, beside it.
    note: str = ""  # For an author. Its values stand in it as {0} and {1}.


class Lexicon(NamedTuple):
    names: Names
    letters: Mapping[str, str]  # Of each monster.
    parts: Mapping[str, Usage]
    attack_parts: Mapping[str, Usage]


COMMON_PARTS = {
    "hp": Usage((range(1, 1000),), note="It has {0} Hp."),
    "bite": Usage((range(100),), note="It hits for {0} from beside you."),
    "note": Usage((Takes.PROSE,), note="What x tells of it."),
}


def inherited(designs: Iterable[Design]) -> dict[str, Design]:
    """Each with all that it takes from one before it. A later part overrules an earlier one."""
    whole: dict[str, Design] = {}
    for design in designs:
        if parent := whole.get(design.like):
            design = design._replace(
                like=parent.like,
                parts=parent.parts + design.parts,
                attacks=design.attacks or parent.attacks,
                drops=design.drops or parent.drops,
            )
        whole[design.name] = design
    return whole
