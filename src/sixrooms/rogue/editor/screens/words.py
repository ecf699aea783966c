"""What can be done to the word under the cursor: editing, moving and removing it."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from sixrooms.app.frame import BOLD
from sixrooms.app.menu import SearchedMenu
from sixrooms.app.screen import Screen
from sixrooms.app.text import printable, shortened
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.screens.asking import ask, option
from sixrooms.rogue.editor.screens.dragging import Drag, within
from sixrooms.rogue.editor.sketch import Sketch, Stroke, look_of, wiped
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text import placing
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import DOOR, GATE, HERO, Piece, Spot, between
from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.letters import MOST_GOLD
from sixrooms.rogue.roomfile.texts import lock_name, plain_text
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.rogue.roomfile.words import door_word, patch_word, thing_word

Field = tuple[str, str, str, Callable[[str], Draft]]  # Its name, question and text, and the edit.

_NAMELESS = (Kind.STAIRS, Kind.BOULDER, Kind.LEVER, Kind.PLATE, Kind.TRAP, Kind.GOLD)
_MOST_BONUS = 99


def edit(view: LevelView) -> Screen:
    state = view.state
    word, piece = _word(state, "edit"), state.piece
    fields = [*_fields(state, piece)] if piece else []
    options = [
        option(field[0], field[1], partial(_ask_for, view, field))
        for field in (*fields, _as_written(state, word))
    ]
    if piece and piece.is_patch:
        resizing = partial(_resize, view, piece)
        options.insert(0, option("resize", "Drag the corner nearest to the cursor.", resizing))
    elif not fields or (piece and piece.what == Kind.SIGN):
        return _ask_for(view, fields[0] if fields else _as_written(state, word))
    return SearchedMenu(f"Edit {shortened(printable(word.word), 30)}", options)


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
        state.change(placing.with_moved(state.layout, piece, target), spot)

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
        state.change(placing.without_cell(state.layout, piece, state.spot.cell))
        state.say(f"Removed one cell of the {piece.what}. u undoes it; X removes a rectangle.")
    elif state.layout.spot_of(word):
        state.change(draft.without(word))
        state.say(f"Removed {shortened(printable(word.word), 40)}. u undoes it.")
    else:
        state.change(draft.spliced(word.line, 1, []))
        state.say(f"Removed line {word.line}. u undoes it.")


def _resize(view: LevelView, piece: Piece) -> Screen:
    state, (top, left, bottom, right) = view.state, piece.area
    corners = [Cell(bottom, right), Cell(bottom, left), Cell(top, right), Cell(top, left)]
    held = min(corners, key=state.spot.cell.steps_to)
    fixed = Cell(top + bottom - held.row, left + right - held.col)
    old = wiped(state.spot.room, state.site, piece.area, is_ground=True)

    def sketch(spot: Spot) -> Sketch:
        return [old, Stroke(spot.room, between(fixed, spot.cell), look_of(piece.what), True)]

    def put(spot: Spot) -> None:
        state.change(placing.with_areas(state.layout, piece, between(fixed, spot.cell)), spot)

    start, step = state.spot._replace(cell=held), within(state.site.room.floor)
    return Drag(view, f"Drag this corner of the {piece.what}.", start, step, sketch, put)


def _word(state: EditorState, verb: str) -> Token:
    if not state.word:
        raise Refusal(f"There is nothing here to {verb}. Enter adds something; r is for the room.")
    return state.word


def _ask_for(view: LevelView, field: Field) -> Screen:
    _, question, old, edited = field

    def then(text: str) -> None:
        if text != old.strip():
            view.state.change(edited(text))

    return ask(view, question, old, then)


def _as_written(state: EditorState, word: Token) -> Field:
    draft = state.layout.draft
    if state.layout.spot_of(word):
        return "word", "The word, as the file has it.", word.word, partial(draft.with_word, word)
    line = state.layout.file.lines[word.line - 1]
    return "word", f"Line {word.line} of the file.", line, partial(draft.with_line, word.line)


def _fields(state: EditorState, piece: Piece) -> Iterator[Field]:
    draft, door = state.layout.draft, piece.token.meaning
    if isinstance(door, Door):
        question = "The name of the door's lock. Empty is no lock, and 'secret' hides the door."
        yield (
            "lock",
            question,
            "secret" if door.secret else door.lock,
            partial(_relocked, draft, [piece]),
        )
    elif piece.lock:
        question = f"The name of this {piece.what} alone."
        yield "lock", question, piece.lock, partial(_relocked, draft, [piece])
    if len(namesakes := [each for _, each in state.layout.named.get(piece.lock, ())]) > 1:
        question = (
            f"The name of all {len(namesakes)} locks and openers that are named {piece.lock}."
        )
        yield "lock, everywhere", question, piece.lock, partial(_relocked, draft, namesakes)
    if piece.thing:
        yield from _thing_fields(
            piece.thing, lambda new: draft.with_word(piece.token, thing_word(new))
        )


def _thing_fields(thing: Thing, rewritten: Callable[[Thing], Draft]) -> Iterator[Field]:
    def with_text(text: str) -> Draft:
        return rewritten(thing._replace(text=plain_text(text)))

    def with_amount(text: str) -> Draft:
        return rewritten(thing._replace(name=str(_number(text, 1, MOST_GOLD)) if text else None))

    def with_bonus(text: str) -> Draft:
        return rewritten(
            thing._replace(bonus=_number(text, -_MOST_BONUS, _MOST_BONUS) if text else None)
        )

    if thing.kind is Kind.SIGN:
        yield "text", "What does the sign say?", thing.text, with_text
    elif thing.kind is Kind.GOLD:
        yield "amount", "How many pieces? Empty leaves it to chance.", thing.name or "", with_amount
    elif thing.kind not in _NAMELESS:
        yield "name", "A proper name, such as Old Tom, for messages to use.", thing.text, with_text
    if thing.kind in (Kind.WEAPON, Kind.ARMOR) and thing.name:
        bonus = "" if thing.bonus is None else f"{thing.bonus:+}"
        yield "bonus", "Its bonus, such as +2. Empty leaves it to chance.", bonus, with_bonus


def _relocked(draft: Draft, pieces: list[Piece], text: str) -> Draft:
    lock = lock_name(text)
    if not lock and any(piece.what != DOOR for piece in pieces):
        raise Refusal("Only a door can do without a name.")
    for piece in sorted(pieces, key=lambda piece: -piece.token.column):  # So columns stay true.
        if piece.thing:
            word = thing_word(piece.thing._replace(name=lock))
        elif isinstance(door := piece.token.meaning, Door):
            word = door_word(Door(door.side, door.offset, lock=lock))
        else:
            word = patch_word(Patch(GATE, piece.area, lock))
        draft = draft.with_word(piece.token, word)
    return draft


def _number(text: str, low: int, high: int) -> int:
    if not (re.fullmatch(r"[-+]?[0-9]{1,9}", text) and low <= int(text) <= high):
        raise Refusal(f"It takes a whole number from {low} to {high}.")
    return int(text)
