"""What the word of a thing stands for, and what to advise where a word stands for nothing."""

import re
from collections.abc import Iterable
from functools import partial

from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind, Names
from sixrooms.rogue.level.room import Thing
from sixrooms.rogue.roomfile import letters
from sixrooms.rogue.roomfile.room_line import name_of_lock
from sixrooms.rogue.roomfile.texts import plain_text, quotable
from sixrooms.rogue.roomfile.tokens import (
    PLACED_WORDS,
    ROOM_WORDS,
    THING_LETTERS,
    Placement,
    Token,
)
from sixrooms.rogue.roomfile.warnings import Warnings

_LOCK_PARTS = (Kind.KEY, Kind.LEVER, Kind.PLATE)
_WITHOUT_TEXT = (Kind.STAIRS, Kind.BOULDER, Kind.TRAP)
_GEAR_KINDS = (Kind.WEAPON, Kind.ARMOR, Kind.FOOD, Kind.POTION, Kind.SCROLL)
_BONUS = r"([-+]\d{1,2})[- _]?(.*)"


class Meanings:
    def __init__(self, names: Names, m_is_monster: bool, warnings: Warnings) -> None:
        self._vocabulary = letters.Vocabulary(names)
        self._m_is_monster = m_is_monster
        self._warnings = warnings

    def thing(self, token: Token, placement: Placement) -> Thing:
        letter, cell, name, text, corner = placement
        kind = letters.kind_of(letter, self._m_is_monster)
        if corner:
            self._warnings.add(token, "takes one cell, not a rectangle; placed at the first")
        if kind in _LOCK_PARTS:
            title = text if name and kind is Kind.KEY else ""
            return Thing(kind, cell, name_of_lock(placement), title)
        if kind in (Kind.SIGN, Kind.AMULET):
            return Thing(kind, cell, None, text or quotable(plain_text(name or "")))
        if text and kind in _WITHOUT_TEXT:
            self._warnings.add_loss(
                token, "takes no text; the text is skipped (a sign can show it)"
            )
            text = ""
        if name is None:
            return Thing(kind, cell, None, text)
        # A name settles whether an m is magic or a monster.
        if thing := self._named((Kind.SCROLL, Kind.MONSTER) if letter == "m" else (kind,), name):
            return thing._replace(cell=cell, text=text)
        advice = self._warnings.advice(partial(self._vocabulary.advice, kind, name))
        self._warnings.add_loss(token, f"has an unknown name, and is placed without one{advice}")
        return Thing(kind, cell, None, text)

    def gear(self, token: Token, written: str) -> Thing | None:
        thing = self._named(_GEAR_KINDS, "ration" if written.lower() == "food" else written)
        if not thing and written.lower() not in ("none", "nothing"):
            advice = self._warnings.advice(
                partial(self._vocabulary.advice_among, _GEAR_KINDS, written)
            )
            text = f"names unknown gear, '{written[:30]}', which is skipped{advice}"
            self._warnings.add(token, text, urgent=True)
        return thing

    def _named(self, kinds: Iterable[Kind], written: str) -> Thing | None:
        enchanted = re.fullmatch(_BONUS, written, re.ASCII)
        for kind in kinds:
            bonus = enchanted if kind in (Kind.WEAPON, Kind.ARMOR) else None
            if found := self._vocabulary.look_up(kind, bonus[2] if bonus else written):
                return Thing(found[0], Cell(0, 0), found[1], bonus=int(bonus[1]) if bonus else None)
        return None


def nearest_word(word: str) -> str:
    """Real files are full of stray letters, so only what is shaped like our words is advised."""
    if not (shape := re.match(r"([a-zA-Z]{3,})(\s*\d+,\s*\d|:|$)", word)):
        return ""
    if shape[1].lower() in PLACED_WORDS:
        return f"it takes a row and a column, as in {shape[1].lower()}3,4"
    if "," in shape[2]:
        return letters.suggestion(shape[1], PLACED_WORDS, 0.65)
    return letters.suggestion(shape[1], ROOM_WORDS, 0.75)


def why_unread(token: Token) -> str:
    if token.meaning:
        return "is a second size on one line"
    letter, rest = token.word[0], token.word[1:]
    if letter in "dD" and not rest[1:2].isalpha():
        return "is no door, which is d, one of n e s w, and a place, as in de4"
    if letter in THING_LETTERS and not rest[:1].isalpha():
        return f"is no thing, which has a row, a comma and a column, as in {letter}3,4"
    return "is no door or thing"
