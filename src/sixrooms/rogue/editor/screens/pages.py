"""Pages to read: the help, and the list of doors and locks."""

from sixrooms.app.frame import Line
from sixrooms.app.screen import Screen
from sixrooms.app.widgets.pager import Pager, labelled, paragraph, text_pager
from sixrooms.rogue.editor.preview import LevelPreview, place

_KEYS_WIDTH = 14
_HELP = {
    "arrows, wasd": "move the cursor, from room to room too; with Shift, arrows go five",
    "Enter": "add anything, from a list that you can search",
    "Space": "add the same again",
    "e  m  x": "edit or resize, move, or remove what is under the cursor",
    "X": "remove a whole rectangle, where x takes one cell of it",
    "i": "draw the room cell by cell, by typing its characters",
    "E  M": "the events of this room; the file's own monsters",
    "u  U": "undo, redo",
    "r": "the room: add, resize, name, copy, reorder, remove, speeches",
    "l": "the level: add, name, copy, reorder, remove",
    "t": "the text: title, intro, ending, goal, gear and rules",
    "<  >": "the level above, the level below",
    "g": "go to a level or a room by name",
    "#": "read and write comments",
    "Tab": "the next warning; warnings are marked in red",
    "o": "list where each door leads, and what opens each lock",
    "p": "play from the cursor; q comes back",
    "v": "verify: the solver looks for a way from this level to the end",
    "S  q": "save, quit",
}
_ADVICE = (
    "A lock opens to the keys, levers, switches or plates of its name. "
    "Stairs lead to the next level. "
    "A prize wins the game, and so do the last stairs if the text has an ending. "
    "Paste a picture of a room, as 'sixrooms show' prints it, to replace this one."
)


def help_page() -> Screen:
    def lines(cols: int) -> list[Line]:
        return [*labelled(_HELP.items(), _KEYS_WIDTH, cols), (), *paragraph(_ADVICE, cols)]

    return Pager("The editor", lines)


def links_page(preview: LevelPreview) -> Screen:
    facts = [
        f"In {place(spot)}, the {piece.lock}{piece.lock and ' '}{piece.what} {about}."
        for spot, piece in preview.pieces()
        if (about := preview.about_links(spot, piece))
    ]
    return text_pager(f"Doors and locks of level {preview.level + 1}", facts or ["There are none."])
