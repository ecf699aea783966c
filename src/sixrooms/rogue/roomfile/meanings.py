"""What the word of a thing stands for, and what to advise where a word stands for nothing."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.designs import Lexicon
from sixrooms.rogue.level.faces import ITEM_FACES
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.roomfile import letters
from sixrooms.rogue.roomfile.faults.suggestions import suggestion
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.room_line import NAMELESS_LOCK, is_ground, name_of_lock
from sixrooms.rogue.roomfile.texts import QUOTES, lock_name, plain_text, quotable
from sixrooms.rogue.roomfile.tokens import (
    ANY_DOOR,
    PLACED_WORDS,
    ROOM_WORDS,
    THING_LETTERS,
    Placement,
    Token,
    placeless,
)

_WITHOUT_TEXT = (Kind.STAIRS, Kind.BOULDER, Kind.TRAP)
_GEAR_KINDS = (Kind.WEAPON, Kind.ARMOR, Kind.FOOD, Kind.POTION, Kind.SCROLL)
_BONUS = r"([-+]\d{1,2})[- _]?(.*)"
_TITLED = rf"(?:(.*?)\s*:\s*)??[{QUOTES}](.*)[{QUOTES}]"
_NOWHERE = Cell(0, 0)
NAMELESS_PERSON = "the stranger"


class Meanings:
    def __init__(
        self,
        lexicon: Lexicon,
        m_is_monster: bool,
        warnings: Warnings,
        elsewhere: Callable[[str], str] = lambda _: "",
    ) -> None:
        """`elsewhere` advises on a word that other rules may have."""
        self.lexicon, self.elsewhere = lexicon, elsewhere
        self._vocabulary = letters.Vocabulary(lexicon.names)
        self._m_is_monster = m_is_monster
        self._warnings = warnings

    @staticmethod
    def is_a_thing(placement: Placement) -> bool:
        return not is_ground(placement) and placement.letter not in ("h", "H", ANY_DOOR)

    def thing(self, token: Token, placement: Placement) -> Thing:
        letter, cell, name, text, corner = placement
        kind = letters.kind_of(letter, self._m_is_monster)
        if corner:
            self._warnings.add(token, "takes one cell, not a rectangle; placed at the first")
        if kind in letters.LOCK_PARTS:
            title = text if name and kind is Kind.KEY else ""
            return Thing(kind, cell, name_of_lock(placement), title)
        if kind in (Kind.SIGN, Kind.AMULET, Kind.PERSON):
            text = text or quotable(plain_text(name or ""))
            return Thing(kind, cell, None, text or NAMELESS_PERSON * (kind is Kind.PERSON))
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
        advice = self._warnings.advice(partial(self.advice, kind, name))
        self._warnings.add_loss(token, f"has an unknown name, and is placed without one{advice}")
        return Thing(kind, cell, None, text)

    def item(self, token: Token, written: str) -> Thing | None:
        """By its name, as in `gear:`, or by its word with the place left out."""
        titled = re.fullmatch(_TITLED, written)
        name, title = (titled[1], quotable(plain_text(titled[2]))) if titled else (written, "")
        if name is None:  # A keepsake is a key, which weighs nothing and cannot be used up.
            return self._gear(title) or Thing(
                Kind.KEY, _NOWHERE, lock_name(title) or NAMELESS_LOCK, title
            )
        if thing := self._gear(name):
            return thing._replace(text=title)
        match [word.meaning for word in islice(placeless(written, token.line), 2)]:
            case [Placement() as word] if self.is_a_thing(word):
                if (thing := self.thing(token, word)).kind in ITEM_FACES:
                    return thing
        advice = self._warnings.advice(
            lambda: self.elsewhere(name) or self._vocabulary.advice_among(_GEAR_KINDS, name)
        )
        text = f"names unknown gear, '{written[:30]}', which is skipped{advice}"
        self._warnings.add(token, text, urgent=True)
        return None

    def monster(self, written: str) -> str | None:
        thing = self._named((Kind.MONSTER,), written)
        return thing.name if thing and thing.name in self.lexicon.letters else None

    def word_for(self, written: str) -> str:
        """Advice for a bare name, where its word should stand before it."""
        thing = self._named((Kind.MONSTER, *_GEAR_KINDS), written)
        return f"did you mean {letters.LETTERS[thing.kind]}:{written}?" if thing else ""

    def advice(self, kind: Kind, written: str) -> str:
        return self.elsewhere(written) or self._vocabulary.advice(kind, written)

    def _gear(self, name: str) -> Thing | None:
        if thing := self._named(_GEAR_KINDS, "ration" if name.lower() == "food" else name):
            return thing
        if not (pair := re.fullmatch(r"(?i)([^:]+)[-_ ](gold|key)", name)):
            return None
        if pair[2].lower() == Kind.KEY:
            return Thing(Kind.KEY, _NOWHERE, lock_name(pair[1]) or NAMELESS_LOCK)
        return self._named((Kind.GOLD,), pair[1])

    def _named(self, kinds: Iterable[Kind], written: str) -> Thing | None:
        enchanted = re.fullmatch(_BONUS, written, re.ASCII)
        for kind in kinds:
            bonus = enchanted if kind in (Kind.WEAPON, Kind.ARMOR) else None
            if found := self._vocabulary.look_up(kind, bonus[2] if bonus else written):
                return Thing(found[0], _NOWHERE, found[1], bonus=int(bonus[1]) if bonus else None)
            any_magic = letters.ANY_MAGIC.get(written.lower()) if kind is Kind.SCROLL else None
            if any_magic and any_magic in self.lexicon.names:
                return Thing(any_magic, _NOWHERE)
        return None


def nearest_word(word: str) -> str:
    """Real files are full of stray letters, so only what is shaped like our words is advised."""
    if not (shape := re.match(r"([a-zA-Z]{3,})(\s*\d+,\s*\d|:|$)", word)):
        return ""
    if shape[1].lower() in PLACED_WORDS:
        return f"it takes a row and a column, as in {shape[1].lower()}3,4"
    if "," in shape[2]:
        return suggestion(shape[1], PLACED_WORDS, 0.65)
    return suggestion(shape[1], ROOM_WORDS, 0.75)


def why_unread(token: Token) -> str:
    if token.meaning:
        return "is a second size on one line"
    letter, rest = token.word[0], token.word[1:]
    if letter in "dD" and not rest[1:2].isalpha():
        return "is no door, which is d, one of n e s w, and a place, as in de4"
    if letter in THING_LETTERS and not rest[:1].isalpha():
        return f"is no thing, which has a row, a comma and a column, as in {letter}3,4"
    return "is no door or thing"
