"""A level in play."""

from typing import Protocol

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, PLAIN, Colour, Frame, Hint, Style
from sixrooms.app.keys import Key
from sixrooms.platformer import rules, trips
from sixrooms.platformer.level import Point
from sixrooms.platformer.rules import Event
from sixrooms.platformer.ui import words
from sixrooms.platformer.ui.attempt import Attempt
from sixrooms.platformer.ui.controls import MOVES
from sixrooms.platformer.ui.pages.help import Help
from sixrooms.platformer.ui.pages.page import Page
from sixrooms.platformer.ui.pointer import Pointer
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.platformer.ui.records import Win
from sixrooms.platformer.ui.sitting import Sitting
from sixrooms.platformer.ui.views.looks import Cell
from sixrooms.platformer.ui.views.play import Marks, play_frame

_GOOD_NEWS = Style(Colour.GREEN, bold=True)
_BAD_NEWS = Style(Colour.RED, bold=True)


class Levels(Protocol):
    def after(self, puzzle: Puzzle | None) -> Page:
        """What follows this level; with none, the list itself."""


class Play(Page):
    def __init__(self, attempt: Attempt, sitting: Sitting, levels: Levels | None = None) -> None:
        self._attempt = attempt
        self._sitting = sitting
        self._controls = sitting.controls
        self._levels = levels
        self._pointer: Pointer | None = None  # While a place to go to is being chosen.
        self._footprints: list[Point] = []  # Of a walk that the last key made.
        self._notice = ""
        self._has_had_a_key = False

    def frame(self, rows: int, cols: int, unicode: bool) -> Frame:
        attempt = self._attempt
        marks = Marks(attempt.hint.trail if attempt.hint else self._footprints)
        if self._pointer:
            marks = Marks(self._pointer.trail, self._pointer.cell)
        best = self._sitting.records.best(attempt.puzzle.key)
        frame = play_frame(attempt, marks, best, self._message(), unicode, rows, cols)
        frame.put_hints(self._hints())
        return frame

    def press(self, key: Key) -> Page:
        self._notice, self._footprints, self._has_had_a_key = "", [], True
        if not self._sitting.catch_up(self._attempt):
            return self._obey(key)
        self._pointer = None
        page, self._notice = self._obey(key), words.MOVED_ELSEWHERE
        return page

    def _obey(self, key: Key) -> Page:
        attempt, controls = self._attempt, self._controls
        command = controls.commands.get(key)
        if command == "help":
            return Help(self, controls)
        if self._pointer:
            self._point(self._pointer, key)
        elif key == keys.ESCAPE and self._levels:
            return self._levels.after(None)
        elif command == "undo":
            self._notice = "" if attempt.undo() else words.NOTHING_TO_UNDO
        elif command == "restart":
            if attempt.moves and not attempt.is_won:
                self._notice = controls.fill(words.RESTARTED)
            attempt.restart()
        elif not attempt.is_won:
            self._act(key)
        elif key == keys.ENTER and self._levels:
            return self._levels.after(attempt.puzzle)
        return self

    def think(self) -> bool:
        if not self._attempt.is_thinking:
            return False
        self._attempt.think()
        return True

    def _act(self, key: Key) -> None:
        attempt, controls = self._attempt, self._controls
        command = controls.commands.get(key)
        if command == "hint":
            attempt.ask_for_hint()
        elif command == "go":
            self._pointer = Pointer(attempt)
        elif command not in MOVES:
            self._notice = controls.about_useless(key)
        elif MOVES[command] in rules.STEPS and controls.is_shifted(key):
            self._move(trips.run(attempt.level, attempt.state, MOVES[command]))
        else:
            self._move(MOVES[command])

    def _point(self, pointer: Pointer, key: Key) -> None:
        if key == keys.ESCAPE:
            self._pointer = None
        elif pointer.press(key) and pointer.steps is not None:
            self._pointer, self._footprints = None, pointer.trail
            self._move(pointer.steps)

    def _move(self, moves: str) -> None:
        attempt = self._attempt
        keys_before = attempt.state.keys
        event = attempt.play(moves)
        found = sorted(attempt.state.keys - keys_before)
        self._notice = words.about_keys(found) or words.about_event(attempt, event)
        if event is Event.WON:
            self._sitting.records.offer(attempt.puzzle.key, _win_of(attempt))

    def _message(self) -> Cell:
        attempt = self._attempt
        if attempt.is_won:
            won = words.about_win(_win_of(attempt), attempt.puzzle.fewest_moves)
            return won + (words.WIN_NOT_KEPT if self._sitting.records.trouble else ""), _GOOD_NEWS
        if self._pointer:
            return words.about_pointer(self._pointer), BOLD
        if notice := self._notice or self._about_bookmark():
            return notice, BOLD
        text = self._controls.fill(words.about_attempt(attempt))
        return text, _BAD_NEWS if attempt.puzzle.is_hopeless else PLAIN

    def _about_bookmark(self) -> str:
        bookmark = self._sitting.bookmark_of(self._attempt)
        if bookmark and bookmark.is_overtaken:
            return words.OVERTAKEN
        if not bookmark or self._has_had_a_key:
            return ""
        if self._attempt.moves:
            return self._controls.fill(words.RESUMED)
        return words.UNREADABLE if bookmark.unreadable else ""

    def _hints(self) -> list[Hint]:
        hint = self._controls.hint
        back = [("Esc", "levels")] if self._levels else []
        if self._pointer:
            choosing = [("Enter", "go"), ("arrows", "point"), ("Tab", "next")]
            return [*choosing, ("Esc", "stay"), hint("quit")]
        if self._attempt.is_won:
            onward = [("Enter", "go on")] if self._levels else []
            return [*onward, hint("restart", "play again"), *back, hint("quit")]
        bookmark = self._sitting.bookmark_of(self._attempt)
        alarm = [("NOT KEPT", "")] if bookmark and bookmark.trouble else []
        playing = [hint("go", "go to"), *map(hint, ("switch", "undo", "hint", "restart"))]
        return [*alarm, hint("help"), ("arrows", "move"), *playing, *back, hint("quit")]


def _win_of(attempt: Attempt) -> Win:
    return Win(attempt.moves, attempt.is_hinted)
