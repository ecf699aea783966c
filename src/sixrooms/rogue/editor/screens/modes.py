"""The ways of asking: a line to type, a list to search, a key to press, a drag, a page to read."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, DIM, PLAIN, REVERSE, Frame, Line, Style
from sixrooms.app.keys import Key
from sixrooms.app.menus import Pages
from sixrooms.app.text import clipped, padded, printable, shortened, width, wrapped
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.scene import Scene
from sixrooms.rogue.editor.screens.board import Board
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.survey import Spot
from sixrooms.rogue.level.geometry import Direction

BACK_KEYS = (keys.ESCAPE, *keys.QUIT_KEYS)
_STRIDE = 5
STEPS: dict[Key, list[Direction]] = {
    key: [direction] * count
    for names, count in ((keys.ARROWS, 1), ("wasd", 1), (keys.SHIFTED, _STRIDE))
    for key, direction in zip(names, map(Direction, "nwse"), strict=True)
}
_BROWSING = {keys.UP: -1, keys.DOWN: 1, keys.TAB: 1, keys.PAGE_UP: -12, keys.PAGE_DOWN: 12}
_DETAIL_ROWS = 3


class Mode:
    """Each method gives the mode that comes next, and None is the map."""

    patience: float | None = None  # After this long with no key, `tick` is called.
    outlasts_refusals = False

    def press(self, key: Key) -> "Mode | None":
        raise NotImplementedError

    def tick(self) -> "Mode | None":
        return self

    def frame(self, rows: int, cols: int) -> Frame:
        raise NotImplementedError


Deed = Callable[[], Mode | None]


class Prompt(Mode):
    """Typing replaces a text that is `selected`, and adds to any other."""

    outlasts_refusals = True

    def __init__(
        self,
        board: Board,
        question: str,
        text: str,
        then: Callable[[str], Mode | None],
        selected: bool = False,
    ) -> None:
        self._board, self._question, self._then = board, question, then
        self._text, self._caret, self._selected = text, len(text), selected and bool(text)

    def press(self, key: Key) -> Mode | None:
        if key == keys.ESCAPE:
            return None
        if key == keys.ENTER:
            return self._then(self._text.strip())
        text, caret, new = self._text, self._caret, typed(key)
        if new or key == keys.BACKSPACE:
            before = "" if self._selected else text[: caret if new else max(caret - 1, 0)]
            self._text, self._caret = before + new + text[caret:], len(before + new)
        else:
            places = {
                keys.LEFT: caret - 1,
                keys.RIGHT: caret + 1,
                keys.HOME: 0,
                keys.END: len(text),
            }
            self._caret = min(max(places.get(key, caret), 0), len(text))
        self._selected = False
        return self

    def frame(self, rows: int, cols: int) -> Frame:
        hints = [("typing", "replaces it"), ("End", "keeps it")] * self._selected
        hints += [("Enter", "done"), ("Esc", "cancel")]
        frame = self._board.frame(rows, cols, hints, self._question)
        text = "".join(char if _is_typable(char) else "\ufffd" for char in self._text)
        caret = width(text[: self._caret])
        first = max(caret - (cols - 6), 0)
        frame.lines[-2] = ((0, "<" if first else ">", BOLD),)
        frame.put(
            rows - 2, 2, clipped(text, first, first + cols), REVERSE if self._selected else PLAIN
        )
        frame.cursor = rows - 2, 2 + caret - first
        frame.put(*frame.cursor, text[self._caret : self._caret + 1] or " ", REVERSE)
        return frame


class Option(NamedTuple):
    name: str
    note: str
    deed: Deed
    glyph: str = ""
    style: Style = PLAIN


class Chooser(Mode):
    def __init__(self, title: str, options: Sequence[Option]) -> None:
        self._title, self._options = title, options
        self._found, self._query, self._cursor = options, "", 0

    def press(self, key: Key) -> Mode | None:
        if key == keys.ESCAPE:
            return None
        if key == keys.ENTER and self._found:
            return self._found[self._cursor].deed()
        if typed(key) or key == keys.BACKSPACE:
            self._query = self._query + typed(key) if typed(key) else self._query[:-1]
            self._found, self._cursor = _matching(self._options, self._query.strip()), 0
        self._cursor = max(min(self._cursor + _BROWSING.get(key, 0), len(self._found) - 1), 0)
        return self

    def frame(self, rows: int, cols: int) -> Frame:
        frame, height = Frame(rows, cols), rows - _DETAIL_ROWS - 4
        frame.put(0, 0, f"{self._title}:", BOLD)
        frame.put(
            0,
            width(self._title) + 2,
            self._query or "type to search",
            PLAIN if self._query else DIM,
        )
        first = self._cursor - self._cursor % height
        shown = self._found[first : first + height]
        name_cols = min(max((width(option.name) for option in shown), default=0), cols // 2)
        for row, option in enumerate(shown, 2):
            chosen = first + row - 2 == self._cursor
            frame.put(row, 0, ">" * chosen, BOLD)
            frame.put(row, 2, option.glyph, option.style)
            name = padded(shortened(option.name, name_cols), name_cols)
            frame.put(row, 4, name, REVERSE if chosen else PLAIN)
            frame.put(row, name_cols + 6, shortened(option.note, cols - name_cols - 6), DIM)
        if (more := len(self._found) - first - height) > 0:
            frame.put(2 + height, 2, f"v {more} more", DIM)
        detail = self._found[self._cursor].note if shown else "Nothing matches."
        for row, line in enumerate(wrapped(detail, cols)[:_DETAIL_ROWS], rows - 1 - _DETAIL_ROWS):
            frame.put(row, 0, line)
        frame.cursor = 2 + self._cursor - first, 0
        frame.put_hints(
            [("letters", "search"), ("arrows", "browse"), ("Enter", "choose"), ("Esc", "back")]
        )
        return frame


class Question(Mode):
    """Only its own keys answer it."""

    def __init__(self, board: Board, text: str, answers: Mapping[Key, tuple[str, Deed]]) -> None:
        self._board, self._text, self._answers = board, text, answers

    def press(self, key: Key) -> Mode | None:
        answer = self._answers.get(key.lower())
        return answer[1]() if answer else self

    def frame(self, rows: int, cols: int) -> Frame:
        hints = [(keys.label(key), does) for key, (does, _) in self._answers.items()]
        return self._board.frame(rows, cols, hints, self._text)


class Drag(Mode):
    """Shows what an edit would do with the cursor at each spot, and makes it on Enter."""

    outlasts_refusals = True

    def __init__(
        self,
        board: Board,
        note: str,
        start: Spot,
        step: Callable[[Spot, Direction], Spot],
        edit: Callable[[Spot], Draft],
    ) -> None:
        self._board, self._note, self._step, self._edit = board, note, step, edit
        self._look_at(start)

    def press(self, key: Key) -> Mode | None:
        if key in (keys.ENTER, keys.SPACE):
            self._board.desk.change(self._edit(self._spot), self._spot)
            return None
        if key in STEPS:
            self._look_at(reduce(self._step, STEPS[key], self._spot))
        return None if key in BACK_KEYS else self

    def frame(self, rows: int, cols: int) -> Frame:
        hints = [
            ("arrows", "move"),
            ("Shift-arrows", "faster"),
            ("Enter", "done"),
            ("Esc", "cancel"),
        ]
        spot = self._scene.survey.nearest_spot(self._spot)
        return self._board.preview(rows, cols, hints, self._note, self._scene, spot)

    def _look_at(self, spot: Spot) -> None:
        desk = self._board.desk
        self._spot, self._scene = spot, desk.scene
        try:
            self._scene = Scene(desk.surveyed(self._edit(spot)), spot.level)
        except Refusal as refusal:
            desk.say(str(refusal), is_trouble=True)


class Reading(Mode):
    def __init__(self, title: str, lines: Callable[[int], Sequence[Line]]) -> None:
        self._pages, self._lines = Pages(title), lines

    def press(self, key: Key) -> Mode | None:
        return self if self._pages.scroll(key) else None

    def frame(self, rows: int, cols: int) -> Frame:
        frame = self._pages.frame(self._lines(cols), rows, cols)
        frame.put_hints([("arrows", "scroll"), ("Esc", "back")])
        return frame


def typed(key: Key) -> str:
    if isinstance(key, keys.Paste):
        return "".join(filter(_is_typable, " ".join(key.text.split())))
    return " " if key == keys.SPACE else key if len(key) == 1 else ""


def _is_typable(char: str) -> bool:
    return printable(char) == char


def _matching(options: Sequence[Option], query: str) -> list[Option]:
    """The best first: the very name or character, then a name's start, a name, and a note."""
    words = query.lower().replace("-", " ").split()

    def rank(option: Option) -> int:
        name = option.name.lower().replace("-", " ")
        tests = (
            name.split() == words or (option.glyph == query and not query.islower()),
            name.startswith(" ".join(words)),
            all(word in name for word in words),
            all(word in f"{name} {option.note.lower()}" for word in words),
        )
        return tests.index(True) if any(tests) else -1

    return (
        sorted((option for option in options if rank(option) >= 0), key=rank)
        if query
        else [*options]
    )
