"""What can be done to the word under the cursor: editing, moving and removing it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap
from typing import NamedTuple

from sixrooms.app.frame import BOLD
from sixrooms.app.screen import Screen
from sixrooms.app.text import printable, shortened
from sixrooms.app.widgets.menu import Entry, SearchedMenu
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.screens.asking import ask, option
from sixrooms.rogue.editor.screens.dragging import Drag, within
from sixrooms.rogue.editor.screens.drawing import draw
from sixrooms.rogue.editor.screens.texts import story
from sixrooms.rogue.editor.sketch import Sketch, Stroke, look_of, wiped
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text import placing, renaming
from sixrooms.rogue.editor.text.changes import Changes
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import HERO, Piece, Spot, is_of_a_name
from sixrooms.rogue.editor.text.script import declaration_at
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.geometry import Cell, between
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.letters import MOST_GOLD
from sixrooms.rogue.roomfile.texts import plain_text
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.rogue.roomfile.words import thing_word

_NAMELESS = (Kind.STAIRS, Kind.BOULDER, Kind.LEVER, Kind.PLATE, Kind.SWITCH, Kind.TRAP, Kind.GOLD)
_MOST_BONUS = 99


class Field(NamedTuple):
    """Something that is edited by typing a line."""

    name: str
    question: str
    text: str
    edited: Callable[[str], Draft]


class Way(NamedTuple):
    name: str
    note: str
    opened: Callable[[], Screen]


def edit(view: LevelView) -> Screen:
    state = view.state
    word, piece = _word(state, "edit"), state.piece
    if not piece:
        return _as_written(view, word).opened()
    own, fields = [*_own_ways(view, piece)], [_typed(view, it) for it in _fields(state, piece)]
    ways = [*fields, _as_written(view, word)]
    if piece.what == Kind.SIGN or not (own or fields):
        return ways[0].opened()
    title = Changes(state.layout).written(state.site, piece)
    return SearchedMenu(f"Edit {shortened(printable(title), 30)}", [*own, *starmap(option, ways)])


def _own_ways(view: LevelView, piece: Piece) -> Iterator[Entry]:
    state, thing = view.state, piece.thing
    if piece.is_patch:
        yield option(
            "resize", "Drag the corner nearest to the cursor.", partial(_resize, view, piece)
        )
    if thing and thing.kind is Kind.PERSON:
        yield from story.talk_options(state, thing.text)
        yield option("events", "Conditions, gifts and questions.", partial(story.events, view))
    for line, design in state.layout.file.designs.items():
        if thing and thing.kind is Kind.MONSTER and thing.name == design.name:
            yield option(
                "kind", f"What every {design.name} is.", partial(story.monster, view, line)
            )


def move(view: LevelView) -> Screen:
    state = view.state
    _word(state, "move")
    if not (piece := state.piece):
        raise Refusal("That word is not on the map. e edits it, and x removes it.")
    held = state.spot.cell  # A rectangle is held by the cell under the cursor.
    left = wiped(state.spot.room, state.site, piece.area, piece.is_patch)
    look = look_of(piece.what) if piece.is_patch else (state.preview.glyph_at(state.spot), BOLD)

    def corner(spot: Spot) -> Cell:
        return Cell(*(to - by + of for to, by, of in zip(spot.cell, held, piece.cell, strict=True)))

    def sketch(spot: Spot) -> Sketch:
        area = placing.destination(state.layout.site(spot), piece, corner(spot))
        return [left, Stroke(spot.room, area, look, piece.is_patch)]

    def put(spot: Spot) -> None:
        target = spot._replace(cell=corner(spot))
        state.change(placing.with_moved(state.layout, state.spot, piece, target), spot)

    return Drag(view, "Carry it to its new place.", state.spot, state.preview.beside, sketch, put)


def remove(view: LevelView, whole: bool = False) -> None:
    """Of a rectangle it takes one cell, unless it is told to take the `whole`."""
    state = view.state
    word, piece, draft = _word(state, "remove"), state.piece, state.layout.draft
    if word == state.site.source.first:
        raise Refusal("A room needs its size. r resizes or removes the room.")
    if piece and piece.what == HERO:
        raise Refusal("A level needs its hero. m moves the hero.")
    if piece and piece.area != piece.cell.around(0) and not (whole or state.warning):
        state.change(placing.without_cell(state.layout, state.spot, piece))
        state.say(f"Removed one cell of the {piece.what}. u undoes it; X removes a rectangle.")
    elif piece:
        written = Changes(state.layout).written(state.site, piece)
        state.change(placing.with_replaced(state.layout, state.spot, piece))
        state.say(f"Removed {shortened(printable(written), 40)}. u undoes it.")
    elif word.line in state.layout.first_rows:
        raise Refusal("That is in the room's picture. e or i draws over it.")
    elif word.line == state.site.line:
        state.change(draft.without(word))
        state.say(f"Removed {shortened(printable(word.word), 40)}. u undoes it.")
    else:
        monsters = state.layout.file.outline.monsters
        numbers = next((lines for lines in monsters if lines[0] == word.line), [word.line])
        state.change(draft.with_lines({number: [] for number in numbers}), keeps_rooms=True)
        state.say(
            f"Removed line {word.line}{', with its attacks' * bool(numbers[1:])}. u undoes it."
        )


def _resize(view: LevelView, piece: Piece) -> Screen:
    state, (top, left, bottom, right) = view.state, piece.area
    corners = [Cell(bottom, right), Cell(bottom, left), Cell(top, right), Cell(top, left)]
    held = min(corners, key=state.spot.cell.steps_to)
    fixed = Cell(top + bottom - held.row, left + right - held.col)
    old = wiped(state.spot.room, state.site, piece.area, is_ground=True)

    def sketch(spot: Spot) -> Sketch:
        return [old, Stroke(spot.room, between(fixed, spot.cell), look_of(piece.what), True)]

    def put(spot: Spot) -> None:
        state.change(
            placing.with_areas(state.layout, state.spot, piece, between(fixed, spot.cell)), spot
        )

    start, step = state.spot._replace(cell=held), within(state.site.bounds_for(piece.what))
    return Drag(view, f"Drag this corner of the {piece.what}.", start, step, sketch, put)


def _word(state: EditorState, verb: str) -> Token:
    if not state.word:
        raise Refusal(f"There is nothing here to {verb}. Enter adds something; r is for the room.")
    return state.word


def _typed(view: LevelView, field: Field) -> Way:
    def then(text: str) -> None:
        if text != field.text.strip():
            view.state.change(field.edited(text))

    return Way(field.name, field.question, partial(ask, view, field.question, field.text, then))


def _as_written(view: LevelView, word: Token) -> Way:
    """The way to the text that a word came of."""
    layout, block = view.state.layout, view.state.site.source.block
    draft, line = layout.draft, layout.draft.line(word.line)
    if word.line in block.rows:
        return Way("draw", "Type over the room's picture.", partial(draw, view))
    if word.line in block.cues:
        return Way("events", "", partial(story.events, view))
    if declaration_at(layout, word.line):
        return Way("monster", "", partial(story.monster, view, word.line))
    if word.line == block.tokens[0].line:
        edited = partial(draft.with_word, word)
        return _typed(view, Field("word", "The word, as the file has it.", word.word, edited))
    edited = partial(draft.with_line, word.line)
    return _typed(view, Field("line", f"Line {word.line} of the file.", line, edited))


def _fields(state: EditorState, piece: Piece) -> Iterator[Field]:
    layout, door = state.layout, piece.token.meaning
    relocked = partial(renaming.with_lock, layout, state.spot, piece)
    if isinstance(door, Door):
        question = "The name of the door's lock. Empty is no lock, and 'secret' hides the door."
        yield Field("lock", question, "secret" if door.secret else door.lock, relocked)
    elif piece.lock:
        yield Field("lock", f"The name of this {piece.what} alone.", piece.lock, relocked)
    is_mentioned = any(is_of_a_name(it) and it.subject == piece.lock for _, it in layout.mentions)
    if len(layout.named.get(piece.lock, ())) > 1 or is_mentioned:
        question = f"The name of all that is named {piece.lock}, in events too."
        everywhere = partial(renaming.with_lock_everywhere, layout, piece.lock)
        yield Field("lock, everywhere", question, piece.lock, everywhere)
    if piece.thing:
        yield from _thing_fields(state, piece, piece.thing)


def _thing_fields(state: EditorState, piece: Piece, thing: Thing) -> Iterator[Field]:
    def rewritten(new: Thing) -> Draft:
        return placing.with_replaced(state.layout, state.spot, piece, thing_word(new, True))

    def with_text(text: str) -> Draft:
        return rewritten(thing._replace(text=plain_text(text)))

    def with_amount(text: str) -> Draft:
        return rewritten(thing._replace(name=str(_number(text, 1, MOST_GOLD)) if text else None))

    def with_bonus(text: str) -> Draft:
        return rewritten(
            thing._replace(bonus=_number(text, -_MOST_BONUS, _MOST_BONUS) if text else None)
        )

    if thing.kind is Kind.SIGN:
        yield Field("text", "What does the sign say?", thing.text, with_text)
    elif thing.kind is Kind.GOLD:
        question = "How many pieces? Empty leaves it to chance."
        yield Field("amount", question, thing.name or "", with_amount)
    elif thing.kind not in _NAMELESS:
        renamed = partial(renaming.with_title, state.layout, state.spot, piece)
        question = "A proper name, such as Old Tom, for messages and events."
        yield Field("name", question, thing.text, renamed)
    if thing.kind in (Kind.WEAPON, Kind.ARMOR) and thing.name:
        bonus = "" if thing.bonus is None else f"{thing.bonus:+}"
        yield Field("bonus", "Its bonus, such as +2. Empty leaves it to chance.", bonus, with_bonus)


def _number(text: str, low: int, high: int) -> int:
    if not (re.fullmatch(r"[-+]?[0-9]{1,9}", text) and low <= int(text) <= high):
        raise Refusal(f"It takes a whole number from {low} to {high}.")
    return int(text)
