"""From an `on` line to a cue."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from sixrooms.rogue.level.cues import Choice, Condition, Cue, Deed, Verb, When
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import FLOOR
from sixrooms.rogue.level.room import Door, Room
from sixrooms.rogue.roomfile.faults.placing import patch_in
from sixrooms.rogue.roomfile.faults.suggestions import suggestion
from sixrooms.rogue.roomfile.meanings import Meanings, nearest_word
from sixrooms.rogue.roomfile.room_line import LockSpellings, is_ground, written_cell
from sixrooms.rogue.roomfile.story.cursor import Cursor
from sixrooms.rogue.roomfile.texts import lock_name, plain_text
from sixrooms.rogue.roomfile.tokens import PLACE, Placement, Token, token_at

MOST_CHOICES = 9

_PLACE = re.compile(PLACE)
_VERBS = [verb for verb in Verb if verb not in (Verb.PAINT, Verb.PUT, Verb.MOVE)]
_EXAMPLES = {
    When.STEP: "step 2,3",
    When.KILL: 'kill "Old Tom"',
    When.TAKE: 'take "the Ring"',
    When.OPEN: "open brass",
    When.CLOSE: "close brass",
    When.TALK: 'talk "the miller"',
    Verb.SAY: 'say "Hello."',
    Verb.ASK: 'ask "Ready?" "Yes":go "No"',
    Verb.GIVE: "give potion-of-healing",
    Verb.REMOVE: 'remove "the miller"',
}


class Mention(NamedTuple):
    """Of a name, a person, a monster or a thing, that the rest of the file should have."""

    token: Token
    subject: str
    by: Cue | Condition | Deed | Choice


class EventReader:
    def __init__(
        self, cursor: Cursor, room: Room, meanings: Meanings, names: LockSpellings
    ) -> None:
        self._cursor, self._room, self._meanings, self._names = cursor, room, meanings, names
        self.mentions: list[Mention] = []

    def cue(self, most: int) -> Cue | None:
        """None if it does nothing, or it is not known when. It stops at `most` actions."""
        cursor, on = self._cursor, self._cursor.word()
        assert on
        cue, conditions = self._when(), [*islice(self._conditions(), most)]
        if not (cue and all(conditions)):
            return None
        if len(conditions) == most:
            return cue._replace(conditions=tuple(filter(None, conditions)))
        if not cursor.mark(":") and cursor.next_word not in _VERBS:
            text = "stands where a colon should, before the actions; the line is skipped"
            self._slip(cursor.unspaced() or on, text, ("if", "and"))
            return None
        if not (deeds := tuple(islice(self._deeds(), most))):
            cursor.warn(on, "starts an event that does nothing; the line is skipped")
            return None
        return cue._replace(conditions=tuple(filter(None, conditions)), deeds=deeds)

    def _when(self) -> Cue | None:
        cursor = self._cursor
        word = cursor.take(re.compile("(?i:step)(?=\\d)")) or cursor.word()
        assert word
        if word.word.lower() not in tuple(When):
            text = f"is not one of {', '.join(When)}; the line is skipped"
            self._slip(word, text, tuple(When))
            return None
        when = When(word.word.lower())
        if when is When.ENTER:
            return Cue(when)
        if when is When.STEP and (place := cursor.take(_PLACE)):
            area = self._area(place)
            return area and Cue(when, area=area)
        if when is not When.STEP and (subject := self._subject(when in (When.OPEN, When.CLOSE))):
            self.mentions.append(Mention(*subject, cue := Cue(when, subject[1])))
            return cue
        cursor.warn(word, f"needs more, as in {_EXAMPLES[when]}; the line is skipped")
        return None

    def _area(self, place: Token) -> Rect | None:
        written = token_at(FLOOR.name + place.word, 0, 0).meaning
        assert isinstance(written, Placement)
        patch = patch_in(place, written, self._cursor.warnings, self._room.walls)
        return patch and patch.area

    def _conditions(self) -> Iterator[Condition | None]:
        cursor = self._cursor
        while joint := cursor.keyword("if", "and"):
            is_denied, is_carried = bool(cursor.keyword("not")), bool(cursor.keyword("has"))
            if not (subject := self._subject(is_name=not is_carried)):
                text = 'needs a name or has "a thing" after it; the line is skipped'
                cursor.warn(joint, text)
                yield None
                return
            condition = Condition(subject[1], is_carried, is_denied)
            self.mentions.append(Mention(*subject, condition))
            yield condition

    def _subject(self, is_name: bool) -> tuple[Token, str] | None:
        cursor = self._cursor
        if not is_name:
            found = cursor.phrase("if", "and")
        elif not (found := cursor.text()) and (word := cursor.word()):
            found = word, word.word
        if found and is_name:
            found = found[0], self._names.spelling(lock_name(found[1]))
        return found if found and found[1] else None

    def _deeds(self) -> Iterator[Deed]:
        cursor = self._cursor
        while cursor.next_char:
            if cursor.mark(";"):
                continue
            if verb := cursor.keyword(*_VERBS):
                deed = self._deed(verb)
            elif placed := cursor.placed_word():
                deed = self._placing(self._names.respelt(placed))
            else:
                deed, rest = None, cursor.to_semicolon()
                assert rest
                word = rest._replace(word=rest.word.split()[0])
                advice = cursor.warnings.advice(partial(_nearest_action, word.word))
                cursor.warn(word, f"is no action; skipped up to the next semicolon{advice}")
            if deed:
                yield deed

    def _deed(self, word: Token) -> Deed | None:
        cursor, verb = self._cursor, Verb(word.word.lower())
        cursor.mark(":")
        if verb in (Verb.SAY, Verb.WIN, Verb.LOSE):
            if (text := self._prose()) or verb is not Verb.SAY:
                return Deed(verb, text)
        elif verb is Verb.ASK:
            if (question := cursor.text()) and (choices := self._choices()):
                return Deed(verb, question[1], choices)
            cursor.to_semicolon()
        elif verb is Verb.GIVE:
            if item := cursor.to_semicolon():
                thing = self._meanings.item(item, item.word)
                return thing and Deed(verb, thing=self._names.with_spelling(thing))
        elif subject := self._subject(is_name=verb in (Verb.OPEN, Verb.CLOSE)):
            self.mentions.append(Mention(*subject, deed := Deed(verb, subject[1])))
            return deed
        cursor.warn(word, f"needs more, as in {_EXAMPLES[verb]}; skipped")
        return None

    def _prose(self) -> str:
        cursor = self._cursor
        if text := cursor.text():
            return text[1]
        if words := cursor.to_semicolon():
            cursor.warn(words, "is not in quotes; the text is read up to the next semicolon")
        return plain_text(words.word) if words else ""

    def _choices(self) -> tuple[Choice, ...]:
        cursor, choices = self._cursor, list[Choice]()
        while words := cursor.text():
            name = self._subject(is_name=True) if cursor.mark(":") else None
            choice = Choice(words[1], name[1] if name else "")
            if len(choices) == MOST_CHOICES:
                cursor.warn(words[0], f"is past the {MOST_CHOICES} answers that have keys; skipped")
                continue
            self.mentions += [Mention(*name, choice)] if name else []
            choices.append(choice)
        return tuple(choices)

    def _placing(self, token: Token) -> Deed | None:
        cursor, written, floor = self._cursor, token.meaning, self._room.floor
        cursor.warnings.add_slips(token)
        if not isinstance(written, Placement):
            advice = "; lock the door, and open its name" * isinstance(written, Door)
            cursor.warn(token, f"is not something that an event can change; skipped{advice}")
            return None
        if is_ground(written):
            patch = patch_in(token, written, cursor.warnings, floor)
            return patch and Deed(Verb.PAINT, patch=patch)
        cell = self._on_the_floor(token, written.cell)
        if not self._meanings.is_a_thing(written):
            return Deed(Verb.MOVE, cell=cell)
        return Deed(Verb.PUT, thing=self._meanings.thing(token, written)._replace(cell=cell))

    def _on_the_floor(self, token: Token, wanted: Cell) -> Cell:
        if (cell := self._room.floor.nearest_to(wanted)) != wanted:
            self._cursor.warn(token, f"is not on the room's floor; moved to {written_cell(cell)}")
        return cell

    def _slip(self, token: Token, text: str, words: tuple[str, ...]) -> None:
        advice = self._cursor.warnings.advice(partial(suggestion, token.word.strip(":"), words))
        self._cursor.warn(token, text + advice)


def _nearest_action(word: str) -> str:
    return suggestion(word, _VERBS) or nearest_word(word)
