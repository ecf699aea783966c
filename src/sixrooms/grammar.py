"""The little English that names need."""

from collections import Counter
from collections.abc import Iterable

_ODD_PLURALS = {  # By ending. The first that fits counts.
    **{name: f"{name}s" for name in ("shaman", "human", "talisman", "caiman")},
    **{name: f"{name}es" for name in ("fox", "box")},
    "ox": "oxen",
    "fungus": "fungi",
    "man": "men",
    "thief": "thieves",
    "ife": "ives",
    "lf": "lves",
    **{hiss: f"{hiss}es" for hiss in ("ch", "sh", "ss", "us", "x")},
    **{f"{consonant}y": f"{consonant}ies" for consonant in "bcdfghklmnprstvz"},
}


def one(name: str) -> str:
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def counted(count: int, name: str) -> str:
    return f"{count} {name if count == 1 else plural(name)}"


def some(count: int, name: str) -> str:
    return one(name) if count == 1 else counted(count, name)


def tallied(names: Iterable[str]) -> list[str]:
    """Each name once, with how many there are of it."""
    return [some(count, name) for name, count in Counter(names).items()]


def plural(name: str) -> str:
    for joint in (" of ", " titled "):
        if joint in name:
            return name.replace(joint, f"s{joint}", 1)
    for ending, instead in _ODD_PLURALS.items():
        if name.endswith(ending):
            return name.removesuffix(ending) + instead
    return f"{name}s"


def listed(names: list[str], joint: str = "and") -> str:
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def aside(names: Iterable[str]) -> str:
    """In brackets after a space, if there is any."""
    text = ", ".join(filter(None, names))
    return text and f" ({text})"


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]
