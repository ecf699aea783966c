"""The list of levels: the ten that we ship, and then new ones for as long as anybody likes."""

from collections.abc import Sequence

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.menus import Entry, Menu
from sixrooms.platformer.ui import words
from sixrooms.platformer.ui.pages.help import Help
from sixrooms.platformer.ui.pages.page import Page
from sixrooms.platformer.ui.pages.play import Play
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.platformer.ui.series import Series
from sixrooms.platformer.ui.sitting import Sitting
from sixrooms.platformer.ui.views.level_list import list_frame


class LevelList(Page):
    def __init__(self, puzzles: Sequence[Puzzle], sitting: Sitting) -> None:
        self._puzzles = puzzles
        self._sitting = sitting
        self._series = {
            "n": Series(sitting.records, hard=False),
            "m": Series(sitting.records, hard=True),
        }
        self._cursor: int | None = None  # Until it is moved, it is on the first level not won.
        self._notice = ""

    def frame(self, rows: int, cols: int, unicode: bool) -> Frame:
        menu, controls = self._menu(), self._sitting.controls
        puzzle = _puzzle_of(menu.entries[menu.cursor].value)
        notice = self._notice or (words.RESULTS_NOT_KEPT if self._sitting.records.trouble else "")
        notice = notice or ("" if puzzle else words.MAKING)
        frame = list_frame(menu, puzzle, notice, controls, unicode, rows, cols)
        hint = controls.hint
        frame.put_hints([hint("help"), ("Enter", "play"), ("arrows", "choose"), hint("quit")])
        return frame

    def press(self, key: Key) -> Page:
        self._notice = ""
        menu, controls = self._menu(), self._sitting.controls
        arrow = controls.arrow(key)
        # A letter that the settings have given to a command does not choose a level.
        choice = "" if key.isalpha() and len(key) == 1 and key in controls.commands else key
        if chosen := menu.press(keys.ENTER if arrow == keys.SPACE else choice, arrow):
            return self._open(menu.entries.index(chosen))
        if controls.commands.get(key) == "help":
            return Help(self, controls)
        if arrow not in (*keys.ARROWS, keys.PAGE_UP, keys.PAGE_DOWN, keys.ESCAPE):
            self._notice = controls.about_useless(key)
        self._cursor = menu.cursor
        return self

    def think(self) -> bool:
        menu = self._menu()
        chosen = menu.entries[menu.cursor].value
        if isinstance(chosen, Series) and chosen.work():
            return True
        for puzzle in self._puzzles:
            if self._sitting.records.best(puzzle.key) and not puzzle.search.done:
                puzzle.search.advance()
                return True
        return False

    def after(self, puzzle: Puzzle | None) -> Page:
        """The next level. After the tenth it is this list, on the new level that it offers."""
        if puzzle is None or self._cursor is None:
            return self
        if puzzle not in self._puzzles:
            return self._open(self._cursor)
        self._cursor += 1
        return self._open(self._cursor) if self._cursor < len(self._puzzles) else self

    def _open(self, index: int) -> Page:
        self._cursor = index
        chosen = self._menu().entries[index].value
        if isinstance(chosen, Series):
            return _Making(chosen, self._sitting, self)
        attempt = self._sitting.attempt_at(chosen)
        if attempt.is_won:
            attempt.forget()
        return Play(attempt, self._sitting, self)

    def _menu(self) -> Menu[Puzzle | Series]:
        entries = [self._entry(index, puzzle) for index, puzzle in enumerate(self._puzzles)]
        not_won = [index for index, entry in enumerate(entries) if not entry.note]
        title = f"Platformer: {len(entries) - len(not_won)} of {len(entries)} levels won"
        cursor = min(not_won, default=len(entries)) if self._cursor is None else self._cursor
        for key, series in self._series.items():
            won = series.number - 1
            entries.append(Entry(key, series.title, series, f"{won} won" if won else ""))
        return Menu(title, entries, cursor)

    def _entry(self, index: int, puzzle: Puzzle) -> Entry[Puzzle | Series]:
        best = self._sitting.records.best(puzzle.key)
        note = words.about_best(best, puzzle.fewest_moves) if best else ""
        return Entry(str((index + 1) % 10), puzzle.title, puzzle, note)


class _Making(Page):
    """Shows the list until a series has made its level, and from then on that level."""

    def __init__(self, series: Series, sitting: Sitting, levels: LevelList) -> None:
        self._series = series
        self._sitting = sitting
        self._levels = levels
        self._shown: Page = levels

    def frame(self, rows: int, cols: int, unicode: bool) -> Frame:
        return self._shown.frame(rows, cols, unicode)

    def press(self, key: Key) -> Page:
        return self._shown.press(key)

    def think(self) -> bool:
        if self._shown is self._levels and (puzzle := self._series.puzzle):
            self._shown = Play(self._sitting.attempt_at(puzzle), self._sitting, self._levels)
        return self._shown.think()


def _puzzle_of(choice: Puzzle | Series) -> Puzzle | None:
    return choice.puzzle if isinstance(choice, Series) else choice
