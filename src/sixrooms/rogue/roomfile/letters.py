"""What the letter of a thing, and the name after its colon, stand for."""

from collections.abc import Iterable
from itertools import chain

from sixrooms.rogue.level.kinds import Kind, Names
from sixrooms.rogue.roomfile.faults.suggestions import suggestion

MOST_GOLD = 999_999

LOCK_PARTS = (Kind.KEY, Kind.LEVER, Kind.PLATE, Kind.SWITCH)
ANY_MAGIC = {"scroll": Kind.SCROLL, "ring": Kind.RING, "wand": Kind.WAND, "staff": Kind.WAND}

LETTERS = {
    Kind.GOLD: "g",
    Kind.POTION: "p",
    Kind.WEAPON: "w",
    Kind.SCROLL: "m",
    Kind.WAND: "m",
    Kind.RING: "m",
    Kind.BOON: "m",
    Kind.WARE: "m",
    Kind.MONSTER: "M",
    Kind.STAIRS: "s",
    Kind.ARMOR: "e",
    Kind.FOOD: "f",
    Kind.AMULET: "prize",
    **{kind: str(kind) for kind in (Kind.TRAP, Kind.BOULDER, Kind.SIGN, *LOCK_PARTS, Kind.PERSON)},
}
_OTHER_YEARS = {"a": Kind.STAIRS, "z": Kind.STAIRS, "t": Kind.GOLD}
_KINDS = {letter: kind for kind, letter in reversed(LETTERS.items())} | _OTHER_YEARS
# Scrolls come last, so that a bare `light` is the scroll and not the wand.
_MAGIC = (Kind.BOON, Kind.WARE, Kind.RING, Kind.WAND, Kind.SCROLL)


def kind_of(letter: str, m_is_monster: bool) -> Kind:
    if letter == "M" or (letter == "m" and m_is_monster):
        return Kind.MONSTER
    return _KINDS[letter.lower()]


class Vocabulary:
    """The names that a set of rules has, however they are spelt."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._spellings: dict[Kind, dict[str, tuple[Kind, str]]] = {}

    def look_up(self, kind: Kind, written: str) -> tuple[Kind, str] | None:
        """The thing that a name picks out. After `m` it may be any magic thing."""
        if kind is Kind.GOLD:
            valid = written.isdecimal() and 1 <= float(written) <= MOST_GOLD
            return (kind, str(int(float(written)))) if valid else None
        return self._spellings_of(kind).get(_spelling(written))

    def advice(self, kind: Kind, written: str) -> str:
        """What to write instead of a name that `look_up` does not know."""
        if kind is Kind.GOLD:
            return f"gold takes a number from 1 to {MOST_GOLD}"
        known = self._spellings_of(kind)
        return suggestion(_spelling(written), known) if known else f"{kind} take no name"

    def advice_among(self, kinds: Iterable[Kind], written: str) -> str:
        return suggestion(_spelling(written), chain(*map(self._spellings_of, kinds)))

    def _spellings_of(self, kind: Kind) -> dict[str, tuple[Kind, str]]:
        if kind not in self._spellings:
            kinds = _MAGIC if kind is Kind.SCROLL else (kind,)
            self._spellings[kind] = {
                _spelling(form): (each, name)
                for each in kinds
                for name in self._names.get(each, ())
                for form in _forms(each, name)
            }
        return self._spellings[kind]


def written_name(kind: Kind, name: str) -> str:
    if kind in LOCK_PARTS:
        return name
    return _spelling(f"{kind} of {name}" if kind in (Kind.WAND, Kind.RING) else name)


def _spelling(name: str) -> str:
    return name.lower().replace(" ", "-").replace("_", "-")


def _forms(kind: Kind, name: str) -> list[str]:
    match kind:
        case Kind.MONSTER:
            return [name]
        case Kind.TRAP:
            return [name, name.removesuffix(" trap"), name.removesuffix(" trap").split()[-1]]
        case Kind.WEAPON:
            return [name, f"{name}s"]
        case Kind.ARMOR:
            return [name, name.removesuffix(" armor")]
        case Kind.WAND:
            return [name, f"wand of {name}", f"staff of {name}"]
        case Kind.BOON | Kind.WARE:  # Files that the editor or --fix once wrote say so.
            return [name, f"ring of {name}"]
    return [name, f"{kind} of {name}"]
