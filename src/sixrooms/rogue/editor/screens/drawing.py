"""Drawing a picture room cell by cell, by typing the characters that the file has."""

from collections.abc import Iterator, Sequence
from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, PLAIN, Frame, Hint, Line, Style, hint_line, hints_fit
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen, push
from sixrooms.app.text import printable, shortened, width
from sixrooms.app.widgets.prompt import Prompt
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.controls import MOVES
from sixrooms.rogue.editor.level_view import CURSOR, LevelView
from sixrooms.rogue.editor.screens.pausing import KeptAtPauses
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text.canvas import spelt_out
from sixrooms.rogue.editor.text.pictures import Mark, with_form, with_marks
from sixrooms.rogue.level.faces import FACES, HERO
from sixrooms.rogue.level.geometry import Cell, Direction, Rect
from sixrooms.rogue.level.ground import FLOOR, ROCK
from sixrooms.rogue.roomfile.faults.warnings import LevelWarning
from sixrooms.rogue.roomfile.pictures.legend import PLAIN_WORDS
from sixrooms.rogue.roomfile.pictures.reading import Picture
from sixrooms.rogue.roomfile.pictures.rows import as_typed
from sixrooms.rogue.roomfile.tokens import placeless
from sixrooms.rogue.roomfile.writer import Form
from sixrooms.rogue.views.map_lines import HERO_STYLE, MONSTER_STYLE, STYLES

_TOP, _LEFT = 2, 1
_LEAST_LEGEND_COLS = 16
_CHARACTERS = [
    *((it, spelt_out(word).removeprefix("m:")) for it, word in PLAIN_WORDS.items() if it != "#"),
    ("Space", "rock"),
    ("a letter", "that monster"),
    ("any other", "asks for its meaning"),
]


def draw(view: LevelView) -> Screen:
    state = view.state
    if not state.site.source.picture:
        state.change(with_form(state.layout, state.spot, Form.PICTURES))
        state.say("The room is now a picture in the file. r can make it a line again.")
    return Drawing(view)


class Drawing(KeptAtPauses):
    """The cursor can go one cell past the south and east edges, where typing grows the room."""

    def __init__(self, view: LevelView) -> None:
        super().__init__(state := view.state)
        state.go_to(state.spot)
        self._view, self._way = view, Direction.EAST
        self._cell = self._start = state.spot.cell
        self._marks: list[Mark] = []
        self._draft, self._rows = state.layout.draft, self._picture.rows

    def keep(self) -> None:
        try:
            self._state.change(self._draft, since=self._before)
        except Refusal as refusal:
            self._state.say(str(refusal), is_trouble=True)

    def press(self, key: Key) -> Answer:
        if key == keys.ESCAPE:
            self.keep()
            self._go(self._cell)
            return DONE
        if not isinstance(key, keys.Paste) and (char := keys.typed(key)):
            return self._type(as_typed(char))
        if key == keys.BACKSPACE and self._marks:
            self._cell = self._marks[-1].cell
            self._redraw(self._marks[:-1])
        elif key == keys.DELETE:
            self._put(FLOOR.glyph)
        elif key == keys.TAB:
            self._way, self._start = self._way.turned, self._cell
        elif key == keys.ENTER:
            self._go(self._start.step(self._way.turned))
            self._start = self._cell
        for way in MOVES.get(key, ()):
            self._go(self._cell.step(way))
            self._start = self._cell
        self._go(self._cell)
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        other = "down" if self._way is Direction.EAST else "across"
        hints = [("Enter", "next row" if other == "down" else "next column")]
        hints += [("Backspace", "take back"), ("Tab", f"type {other}"), ("Esc", "done")]
        return self._frame(rows, cols, hints, "")

    def _type(self, char: str) -> Answer:
        if len(char) != 1 or width(char) != 1:
            raise Refusal("A cell takes a character that is one column wide.")
        picture = self._before.site(self._state.spot).source.picture
        defined = (mark.char for mark in self._marks if mark.words)
        if picture and char in {*picture.legend, *defined, ROCK.glyph}:
            self._put(char)
            return STAY
        question = (
            f"What does {char} stand for? Words with no place, such as key:brass, "
            'person:"the miller", door:secret or water M:eel.'
        )
        return push(Prompt(question, "", partial(self._define, char), backdrop=self._frame))

    def _define(self, char: str, words: str) -> Answer:
        if unknown := next((it for it in placeless(words, 0) if not it.meaning), None):
            advice = self._state.layout.file.meanings.word_for(unknown.word)
            raise Refusal(f"'{unknown.word}' is no word for a cell{advice and '; '}{advice or '.'}")
        if words:
            self._put(char, words)
        return DONE

    def _put(self, char: str, words: str = "") -> None:
        self._redraw([*self._marks, Mark(self._cell, char, words)])
        self._go(self._cell.step(self._way))

    def _redraw(self, marks: list[Mark]) -> None:
        self._draft, self._rows = with_marks(self._before, self._state.spot, marks)
        self._marks = marks
        self.wait_for_a_pause()

    def _go(self, cell: Cell) -> None:
        self._cell = Rect(0, 0, len(self._rows), len(self._rows[0])).nearest_to(cell)
        self._state.go_to(self._state.spot._replace(cell=self._cell))

    @property
    def _picture(self) -> Picture:
        picture = self._state.site.source.picture
        assert picture
        return picture

    def _frame(self, rows: int, cols: int, hints: Sequence[Hint], note: str) -> Frame:
        state, frame, (row, col) = self._state, Frame(rows, cols), self._cell
        self._view.put_heading(frame, state.preview)
        aid = [*_aid(cols)]
        aid = aid if rows - len(aid) - 4 - _TOP > min(state.site.room.rows, rows // 2) else []
        height = max(rows - len(aid) - 4 - _TOP, 1)
        top, left = max(row - height + 1, 0), max(col - cols + _LEFT + 1, 0)
        window = Rect(top, left, top + height - 1, left + cols - _LEFT - 1)
        self._put_picture(frame, window)
        self._put_legend(frame, len(self._rows[0]) + _LEFT + 4, height)
        frame.lines[_TOP + height : _TOP + height + len(aid)] = aid
        self._view.put_note(frame, note, self._first_warning())
        frame.put(rows - 2, 0, f"Drawing room {state.spot.room + 1}   at {row},{col}")
        frame.put_hints(hints)
        return frame

    def _put_picture(self, frame: Frame, window: Rect) -> None:
        rows, (top, left, bottom, right) = self._rows, window
        read = self._picture.rows
        for row, chars in enumerate(rows[top : bottom + 1], top):
            for col, char in enumerate(chars[left : right + 1], left):
                shown = char if char.isprintable() and width(char) == 1 else "?"
                is_read = "".join(read[row : row + 1])[col : col + 1] == char
                style = _style_at(self._state, Cell(row, col)) if is_read else PLAIN
                frame.put(row - top + _TOP, col - left + _LEFT, shown, style)
        row, col = self._cell
        frame.cursor = row - top + _TOP, col - left + _LEFT
        char = "".join(rows[row : row + 1])[col : col + 1]
        frame.put(*frame.cursor, char if char.isprintable() and char else " ", CURSOR)

    def _put_legend(self, frame: Frame, col: int, height: int) -> None:
        layout = self._state.layout
        numbers = [*self._state.site.source.block.legends, *layout.file.outline.legends]
        for row, number in enumerate(numbers[:height] * (frame.cols - col >= _LEAST_LEGEND_COLS)):
            line = shortened(printable(layout.draft.line(number).strip()), frame.cols - col)
            frame.put(_TOP + row, col, line)
            frame.put(_TOP + row, col, line[0], BOLD)

    def _first_warning(self) -> LevelWarning | None:
        block = self._state.site.source.block
        drawn = {*block.rows, *block.legends}
        return next((it for it in self._state.layout.file.warnings if it.token.line in drawn), None)


def _aid(cols: int) -> Iterator[Line]:
    row: list[Hint] = []
    for hint in _CHARACTERS:
        if not hints_fit([*row, hint], cols):
            yield hint_line(row, cols)
            row = []
        row.append(hint)
    yield hint_line(row, cols)


def _style_at(state: EditorState, cell: Cell) -> Style:
    """As the map has it, though the character may be the legend's."""
    picture = state.preview.picture
    row, col = state.preview.on_map(state.spot._replace(cell=cell))
    if letter := picture.creatures.get(Cell(row, col)):
        return HERO_STYLE if letter == HERO else MONSTER_STYLE
    face = FACES.get(picture.faces[row][col : col + 1])
    return STYLES[face.tone] if face else PLAIN
