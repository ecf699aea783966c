"""What the letter of a thing, and the name after its colon, stand for."""

from functools import cache

from sixrooms.rogue.content.items import SHARES
from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.content.monsters import MONSTERS

MOST_GOLD = 999_999

LETTERS = {
    Kind.GOLD: "g",
    Kind.POTION: "p",
    Kind.WEAPON: "w",
    Kind.SCROLL: "m",
    Kind.WAND: "m",
    Kind.RING: "m",
    Kind.MONSTER: "M",
    Kind.STAIRS: "s",
    Kind.ARMOR: "e",
    Kind.FOOD: "f",
}
_OTHER_YEARS = {"a": Kind.STAIRS, "z": Kind.STAIRS, "t": Kind.GOLD}
_KINDS = {letter: kind for kind, letter in reversed(LETTERS.items())} | _OTHER_YEARS


def kind_of(letter: str, m_is_monster: bool) -> Kind:
    if letter == "M" or (letter == "m" and m_is_monster):
        return Kind.MONSTER
    return _KINDS[letter.lower()]


def look_up(kind: Kind, written: str) -> tuple[Kind, str] | None:
    """The thing that a name picks out. After `m` it may be a wand or a ring."""
    if kind is Kind.GOLD:
        valid = written.isdecimal() and 1 <= float(written) <= MOST_GOLD
        return (kind, str(int(float(written)))) if valid else None
    return _names(kind).get(_spelling(written))


def advice(kind: Kind, written: str) -> str:
    """What to write instead of a name that `look_up` does not know."""
    if kind is Kind.GOLD:
        return f"gold takes a number from 1 to {MOST_GOLD}"
    return _nearest_name(kind, _spelling(written)[:30])


def written_name(kind: Kind, name: str) -> str:
    return _spelling(f"{kind} of {name}" if kind in (Kind.WAND, Kind.RING) else name)


def _spelling(name: str) -> str:
    return name.lower().replace(" ", "-").replace("_", "-")


def _nearest_name(kind: Kind, spelling: str) -> str:
    import difflib  # Only a misspelt name is worth the import.

    nearest = difflib.get_close_matches(spelling, _names(kind), n=1, cutoff=0)
    return f"did you mean {nearest[0]}?" if nearest else f"{kind} take no name"


@cache
def _names(kind: Kind) -> dict[str, tuple[Kind, str]]:
    if kind is Kind.MONSTER:
        return {_spelling(name): (kind, name) for name in MONSTERS}
    # Scrolls come last, so that a bare `light` is the scroll and not the wand.
    kinds = (Kind.RING, Kind.WAND, kind) if kind is Kind.SCROLL else (kind,)
    return {
        _spelling(form): (each, name)
        for each in kinds
        for name in SHARES.get(each, ())
        for form in _forms(each, name)
    }


def _forms(kind: Kind, name: str) -> list[str]:
    match kind:
        case Kind.WEAPON:
            return [name, f"{name}s"]
        case Kind.ARMOR:
            return [name, name.removesuffix(" armor")]
        case Kind.WAND:
            return [name, f"wand of {name}", f"staff of {name}"]
    return [name, f"{kind} of {name}"]
