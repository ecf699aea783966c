"""A new name for a lock, a person or a thing, which the events that speak of it follow."""

import re
from collections.abc import Iterator

from sixrooms.errors import Refusal
from sixrooms.rogue.editor.text.changes import Changes, without_place
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import DOOR, GATE, Layout, Piece, Spot, is_of_a_name
from sixrooms.rogue.level.contents import Patch
from sixrooms.rogue.level.cues import folded
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.headers import Header
from sixrooms.rogue.roomfile.story.cursor import in_quotes
from sixrooms.rogue.roomfile.texts import lock_name, plain_text
from sixrooms.rogue.roomfile.tokens import LOCK_WORDS, PLACE, Token
from sixrooms.rogue.roomfile.words import door_word, patch_word, thing_word


def with_lock(layout: Layout, spot: Spot, piece: Piece, text: str) -> Draft:
    changes = Changes(layout)
    changes.replace(layout.site(spot), piece.token, _relocked(piece, lock_name(text)))
    return changes.draft()


def with_lock_everywhere(layout: Layout, old: str, text: str) -> Draft:
    changes, lock = Changes(layout), lock_name(text)
    for spot, piece in layout.named[old]:
        site, word = layout.site(spot), _relocked(piece, lock)
        if site.is_drawn(piece.token) and piece.token.line not in layout.first_rows:
            changes.reword(piece.token, without_place(word))
        else:
            changes.replace(site, piece.token, word)
    mentions = [it.token for _, it in layout.mentions if is_of_a_name(it) and it.subject == old]
    for token in (*mentions, *_names_in_story_words(layout, old)) if lock else ():
        changes.reword(token, lock)
    return changes.draft()


def with_title(layout: Layout, spot: Spot, piece: Piece, text: str) -> Draft:
    """Events keep the old name while something else in their reach still has it."""
    assert piece.thing
    changes, old, title = Changes(layout), folded(piece.thing.text), plain_text(text)
    word = thing_word(piece.thing._replace(text=title), names_scrolls=True)
    changes.replace(layout.site(spot), piece.token, word)
    is_carried = piece.what not in (Kind.PERSON, Kind.MONSTER)
    levels = range(spot.level, len(layout.levels) if is_carried else spot.level + 1)
    things = (
        it for level in levels for site in layout.levels[level] for it in site.room.all_things
    )
    if old and title and sum(folded(thing.text) == old for thing in things) == 1:
        for level, mention in layout.mentions:
            if level in levels and not is_of_a_name(mention) and folded(mention.subject) == old:
                changes.reword(mention.token, in_quotes(title))
    return changes.draft()


def _relocked(piece: Piece, lock: str) -> str:
    if not lock and piece.what != DOOR:
        raise Refusal("Only a door can do without a name.")
    if piece.thing:
        return thing_word(piece.thing._replace(name=lock))
    if isinstance(door := piece.token.meaning, Door):
        return door_word(Door(door.side, door.offset, lock=lock))
    return patch_word(Patch(GATE, piece.area, lock))


def _names_in_story_words(layout: Layout, name: str) -> Iterator[Token]:
    """Of the keys, gates and levers that are put down, given, dropped or carried."""
    outline = layout.file.outline
    numbers = [number for block in outline.rooms for number in block.cues]
    numbers += [lines[0] for lines in outline.monsters]
    numbers += [
        it.token.line for it in outline.parts if isinstance(it, Header) and it.word == "gear"
    ]
    word = rf"(?i)\b(?:{'|'.join(LOCK_WORDS)})(?:\s*{PLACE})?:({re.escape(name)})(?![^\s,;:#])"
    for number in numbers:
        for match in re.finditer(word, layout.draft.line(number)):
            yield Token(match[1], number, match.start(1) + 1, None)
