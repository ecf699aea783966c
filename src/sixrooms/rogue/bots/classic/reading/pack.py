"""Reading what is carried from the pack's menu."""

import re
from string import ascii_letters
from typing import NamedTuple

from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.view import ESCAPE, Dialogue, Screen
from sixrooms.rogue.classic.catalogue import ITEMS
from sixrooms.rogue.level.kinds import Kind

UNKNOWN = ""  # The name of a thing of which only the look is known.

_LETTERS = [letter for letter in ascii_letters if letter not in "qQDM"]  # Those four are commands.
_MUNDANE = {
    name.lower(): kind
    for kind in (Kind.FOOD, Kind.WEAPON, Kind.ARMOR, Kind.AMULET)
    for name in ITEMS[kind]
}
_MUNDANE_NAME = re.compile(rf"\b({'|'.join(_MUNDANE)})s?\b")
_COUNT = re.compile(r"\d+")


class Thing(NamedTuple):
    letter: str
    kind: Kind
    name: str
    number: int
    bonus: int | None  # None if none is shown.
    damage_bonus: int
    charges: int | None
    cursed: bool
    in_use: bool
    tried: bool  # It is in use, or has been.


class Pack:
    def __init__(self, things: list[Thing]) -> None:
        self.things = things
        self._by_name = {
            (thing.kind, thing.name): thing for thing in reversed(things) if thing.charges != 0
        }

    def recalling(self, before: "Pack", cursed: set[str]) -> "Pack":
        """With what the labels do not say: what has been tried, and what would not come off."""
        tried = {thing.letter for thing in before.things if thing.tried}
        return Pack(
            [
                it._replace(
                    tried=it.tried or it.letter in tried, cursed=it.cursed or it.letter in cursed
                )
                for it in self.things
            ]
        )

    def find(self, kind: Kind, *names: str) -> Thing | None:
        """The first of these that is carried, empty wands aside."""
        return next(filter(None, (self._by_name.get((kind, name)) for name in names)), None)

    def of_kind(self, kind: Kind) -> list[Thing]:
        return [thing for thing in self.things if thing.kind is kind]

    def in_use(self, kind: Kind) -> Thing | None:
        return next((thing for thing in self.of_kind(kind) if thing.in_use), None)

    @property
    def rations(self) -> int:
        food = self.find(Kind.FOOD, "ration")
        return food.number if food else 0

    @property
    def has_amulet(self) -> bool:
        return self.find(Kind.AMULET, "amulet") is not None


def read_pack() -> Dialogue[Pack]:
    menu = yield "i"
    things = listed_things(menu)
    # Only the arrows scroll, so what does not fit is found by opening letter after letter.
    overflow = phrases.OUT_OF_VIEW.search("\n".join(menu))
    total = len(things) + (int(overflow[1]) - 1 if overflow else 0)  # The last is no thing.
    shown = {thing.letter for thing in things}
    for letter in _LETTERS:
        if len(things) < total and letter not in shown:
            title, *_ = yield letter
            if title != menu[0]:
                things.append(_thing(letter, title))
                yield ESCAPE
    yield ESCAPE
    return Pack(things)


def listed_things(menu: Screen) -> list[Thing]:
    entries = (phrases.ENTRY.match(row) for row in menu if not phrases.OUT_OF_VIEW.match(row))
    return [_thing(entry[1], entry[2]) for entry in entries if entry and entry[1] in _LETTERS]


def _thing(letter: str, label: str) -> Thing:
    label = label.lower()
    count, bonuses = _COUNT.match(label), phrases.BONUSES.search(label)
    charges, in_use = phrases.CHARGES.search(label), bool(phrases.IN_USE.search(label))
    return Thing(
        letter,
        *_kind_and_name(label),
        number=int(count[0]) if count else 1,
        bonus=int(bonuses[1]) if bonuses else None,
        damage_bonus=int(bonuses[2] or 0) if bonuses else 0,
        charges=int(charges[1]) if charges else None,
        cursed=phrases.CURSED in label,
        in_use=in_use,
        tried=in_use,
    )


def _kind_and_name(label: str) -> tuple[Kind, str]:
    if mundane := _MUNDANE_NAME.search(label):
        return _MUNDANE[mundane[1]], mundane[1]
    if magic := phrases.MAGIC.search(label):
        return Kind.WAND if magic[1] == "staff" else Kind(magic[1]), magic[2] or UNKNOWN
    raise ValueError(f"the bot cannot tell what {label!r} is")
