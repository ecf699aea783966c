"""The three pages: the list of levels, a level in play, and the help.

Each draws itself, and answers a key with the page to show next.
"""

from collections.abc import Sequence
from typing import Protocol

from sixrooms.database.records import Records
from sixrooms.platformer import rules
from sixrooms.platformer.rules import Event
from sixrooms.platformer.ui import words
from sixrooms.platformer.ui.attempt import Attempt
from sixrooms.platformer.ui.controls import Controls
from sixrooms.platformer.ui.help_view import help_lines
from sixrooms.platformer.ui.list_view import list_frame
from sixrooms.platformer.ui.looks import Cell
from sixrooms.platformer.ui.play_view import play_frame
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.platformer.ui.records import level_key
from sixrooms.terminal import keys
from sixrooms.terminal.frame import BOLD, PLAIN, Colour, Frame, Hint, Style
from sixrooms.terminal.keys import Key
from sixrooms.terminal.menus import Entry, Menu, Pages

_MOVES = {"north": "w", "west": "a", "south": "s", "east": "d", "switch": rules.TOGGLE}
_GOOD_NEWS = Style(Colour.GREEN, bold=True)
_BAD_NEWS = Style(Colour.RED, bold=True)


class Page(Protocol):
    def frame(self, rows: int, cols: int, unicode: bool) -> Frame: ...

    def press(self, key: Key) -> "Page": ...

    def think(self) -> bool:
        """Gives a short turn to the solver, and says whether there was anything for it to do."""


class LevelList:
    def __init__(self, puzzles: Sequence[Puzzle], records: Records, controls: Controls) -> None:
        self._puzzles = puzzles
        self._controls = controls
        self._records = records
        self._cursor: int | None = None  # Until it is moved, it is on the first level not won.
        self._notice = ""
        self._left_open: dict[int, Play] = {}

    def frame(self, rows: int, cols: int, unicode: bool) -> Frame:
        menu = self._menu()
        notice = self._notice or (words.RESULTS_NOT_KEPT if self._records.trouble else "")
        frame = list_frame(
            menu, self._puzzles[menu.cursor], notice, self._controls, unicode, rows, cols
        )
        hint = self._controls.hint
        frame.put_hints([hint("help"), ("Enter", "play"), ("arrows", "choose"), hint("quit")])
        return frame

    def press(self, key: Key) -> Page:
        self._notice = ""
        menu, controls = self._menu(), self._controls
        arrow = controls.arrow(key)
        if chosen := menu.press(keys.ENTER if arrow == keys.SPACE else key, arrow):
            return self._open(chosen.value)
        if controls.commands.get(key) == "help":
            return Help(self, controls)
        if arrow not in (*keys.ARROWS, keys.PAGE_UP, keys.PAGE_DOWN, keys.ESCAPE):
            self._notice = controls.about_useless(key)
        self._cursor = menu.cursor
        return self

    def think(self) -> bool:
        for puzzle in self._puzzles:
            if self._records.best(level_key(puzzle.level)) and not puzzle.search.done:
                puzzle.search.advance()
                return True
        return False

    def after(self, puzzle: Puzzle) -> Page:
        """The next level, or this list after the last."""
        index = self._puzzles.index(puzzle) + 1
        return self._open(index) if index < len(self._puzzles) else self

    def _open(self, index: int) -> Page:
        """A level that was left unfinished is found as it was, so a stray Esc loses nothing."""
        self._cursor = index
        if index not in self._left_open or self._left_open[index].is_won:
            self._left_open[index] = Play(self._puzzles[index], self._records, self._controls, self)
        return self._left_open[index]

    def _menu(self) -> Menu[int]:
        entries = [self._entry(index, puzzle) for index, puzzle in enumerate(self._puzzles)]
        not_won = [entry.value for entry in entries if not entry.note]
        title = f"Platformer: {len(entries) - len(not_won)} of {len(entries)} levels won"
        cursor = min(not_won, default=0) if self._cursor is None else self._cursor
        return Menu(title, entries, cursor)

    def _entry(self, index: int, puzzle: Puzzle) -> Entry[int]:
        best = self._records.best(level_key(puzzle.level))
        note = words.about_best(best, puzzle.fewest_moves) if best else ""
        return Entry(str((index + 1) % 10), puzzle.title, index, note)


class Play:
    def __init__(
        self, puzzle: Puzzle, records: Records, controls: Controls, levels: LevelList | None = None
    ) -> None:
        self._controls = controls
        self._attempt = Attempt(puzzle)
        self._records = records
        self._levels = levels
        self._notice = ""  # The answer to the last key.

    @property
    def is_won(self) -> bool:
        return self._attempt.is_won

    def frame(self, rows: int, cols: int, unicode: bool) -> Frame:
        best = self._records.best(level_key(self._attempt.level))
        frame = play_frame(self._attempt, best, self._message(), unicode, rows, cols)
        frame.put_hints(self._hints())
        return frame

    def press(self, key: Key) -> Page:
        attempt, controls = self._attempt, self._controls
        command = controls.commands.get(key)
        self._notice = ""
        if command == "help":
            return Help(self, controls)
        if key == keys.ESCAPE and self._levels:
            return self._levels
        if command == "undo":
            self._notice = "" if attempt.undo() else words.NOTHING_TO_UNDO
        elif command == "restart":
            if attempt.moves and not attempt.is_won:
                self._notice = controls.fill(words.RESTARTED)
            attempt.restart()
        elif attempt.is_won:
            if key == keys.ENTER and self._levels:
                return self._levels.after(attempt.puzzle)
        elif command == "hint":
            attempt.ask_for_hint()
        elif command in _MOVES:
            self._move(_MOVES[command])
        else:
            self._notice = controls.about_useless(key)
        return self

    def think(self) -> bool:
        if not self._attempt.is_thinking:
            return False
        self._attempt.think()
        return True

    def _move(self, move: str) -> None:
        attempt = self._attempt
        event = attempt.play(move)
        self._notice = words.about_event(attempt.level, attempt.state, event)
        if event is Event.WON:
            self._records.offer(level_key(attempt.level), attempt.moves)

    def _message(self) -> Cell:
        attempt = self._attempt
        if attempt.is_won:
            won = words.about_win(attempt.moves, attempt.puzzle.fewest_moves)
            return won + (words.WIN_NOT_KEPT if self._records.trouble else ""), _GOOD_NEWS
        if self._notice:
            return self._notice, BOLD
        text = self._controls.fill(words.about_attempt(attempt))
        return text, _BAD_NEWS if attempt.puzzle.is_hopeless else PLAIN

    def _hints(self) -> list[Hint]:
        hint = self._controls.hint
        back = [("Esc", "levels")] if self._levels else []
        if self._attempt.is_won:
            onward = [("Enter", "go on")] if self._levels else []
            return [*onward, hint("restart", "play again"), *back, hint("quit")]
        playing = map(hint, ("switch", "undo", "restart", "hint"))
        return [hint("help"), ("arrows", "move"), *playing, *back, hint("quit")]


class Help:
    def __init__(self, behind: Page, controls: Controls) -> None:
        self._controls = controls
        self._behind = behind
        self._text = Pages("How to play")

    def frame(self, rows: int, cols: int, unicode: bool) -> Frame:
        frame = self._text.frame(help_lines(self._controls, unicode, cols), rows, cols)
        frame.put_hints([("Esc", "back"), ("arrows", "scroll"), self._controls.hint("quit")])
        return frame

    def press(self, key: Key) -> Page:
        return self if self._text.scroll(self._controls.arrow(key)) else self._behind

    def think(self) -> bool:
        return False
