"""A level in play."""

from sixrooms.app import keys
from sixrooms.app.context import Context
from sixrooms.app.frame import BOLD, PLAIN, Colour, Frame, Hint, Style
from sixrooms.app.keys import Key
from sixrooms.app.screen import BUSY, DONE, STAY, Answer, Deed, Screen, push
from sixrooms.platformer import rules, trips
from sixrooms.platformer.controls import MOVES, controls_from
from sixrooms.platformer.level import Point
from sixrooms.platformer.playing.attempt import Attempt
from sixrooms.platformer.playing.pointer import Pointer
from sixrooms.platformer.playing.progress import Progress
from sixrooms.platformer.playing.records import Win
from sixrooms.platformer.rules import Event
from sixrooms.platformer.views import words
from sixrooms.platformer.views.legend import help_pager
from sixrooms.platformer.views.looks import Cell
from sixrooms.platformer.views.play import Marks, play_frame

_GOOD_NEWS = Style(Colour.GREEN, bold=True)
_BAD_NEWS = Style(Colour.RED, bold=True)


class Play(Screen):
    """A level from the list has a way `onward` after a win, and Esc goes back there."""

    def __init__(
        self, context: Context, progress: Progress, attempt: Attempt, onward: Deed | None = None
    ) -> None:
        self.attempt = attempt
        self._context, self._progress, self._onward = context, progress, onward
        self._controls = controls_from(context.settings)
        self._pointer: Pointer | None = None  # While a place to go to is being chosen.
        self._footprints: list[Point] = []  # Of a walk that the last key made.
        self._notice = ""
        self._has_had_a_key = False

    def frame(self, rows: int, cols: int) -> Frame:
        attempt, unicode = self.attempt, self._context.has_unicode
        marks = Marks(attempt.hint.trail if attempt.hint else self._footprints)
        if self._pointer:
            marks = Marks(self._pointer.trail, self._pointer.cell)
        best = self._progress.records.best(attempt.puzzle.key)
        frame = play_frame(attempt, marks, best, self._message(), unicode, rows, cols)
        frame.put_hints(self.buttons())
        return frame

    def press(self, key: Key) -> Answer:
        self._notice, self._footprints, self._has_had_a_key = "", [], True
        if not self._progress.catch_up(self.attempt):
            return self._obey(key)
        self._pointer = None
        answer, self._notice = self._obey(key), words.MOVED_ELSEWHERE
        return answer

    @property
    def patience(self) -> float | None:
        return BUSY if self.attempt.is_thinking else None

    def tick(self, seconds: float) -> Answer:
        self.attempt.think()
        return STAY

    def _obey(self, key: Key) -> Answer:
        attempt, controls = self.attempt, self._controls
        command = controls.commands.get(key)
        if command == "help":
            return push(help_pager(controls, self._context.has_unicode))
        if self._pointer:
            self._point(self._pointer, key)
        elif key == keys.ESCAPE and self._onward:
            return DONE
        elif command == "undo":
            self._notice = "" if attempt.undo() else words.NOTHING_TO_UNDO
        elif command == "restart":
            if attempt.moves and not attempt.is_won:
                self._notice = controls.fill(words.RESTARTED)
            attempt.restart()
        elif not attempt.is_won:
            self._act(key)
        elif key == keys.ENTER and self._onward:
            return self._onward()
        return STAY

    def _act(self, key: Key) -> None:
        attempt, controls = self.attempt, self._controls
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
        attempt = self.attempt
        keys_before = attempt.state.keys
        event = attempt.play(moves)
        found = sorted(attempt.state.keys - keys_before)
        self._notice = words.about_keys(found) or words.about_event(attempt, event)
        if event is Event.WON:
            self._progress.records.offer(attempt.puzzle.key, _win_of(attempt))

    def _message(self) -> Cell:
        attempt = self.attempt
        if attempt.is_won:
            won = words.about_win(_win_of(attempt), attempt.puzzle.fewest_moves)
            return won + (words.WIN_NOT_KEPT if self._progress.records.trouble else ""), _GOOD_NEWS
        if self._pointer:
            return words.about_pointer(self._pointer), BOLD
        if notice := self._notice or self._about_bookmark():
            return notice, BOLD
        text = self._controls.fill(words.about_attempt(attempt))
        return text, _BAD_NEWS if attempt.puzzle.is_hopeless else PLAIN

    def _about_bookmark(self) -> str:
        bookmark = self._progress.bookmarks.get(self.attempt)
        if bookmark and bookmark.is_overtaken:
            return words.OVERTAKEN
        if not bookmark or self._has_had_a_key:
            return ""
        if self.attempt.moves:
            return self._controls.fill(words.RESUMED)
        return words.UNREADABLE if bookmark.unreadable else ""

    def buttons(self) -> list[Hint]:
        hint = self._controls.hint
        back = [("Esc", "levels")] if self._onward else []
        if self._pointer:
            choosing = [("Enter", "go"), ("arrows", "point"), ("Tab", "next")]
            return [*choosing, ("Esc", "stay"), hint("quit")]
        if self.attempt.is_won:
            onward = [("Enter", "go on")] if self._onward else []
            return [*onward, hint("restart", "play again"), *back, hint("quit")]
        bookmark = self._progress.bookmarks.get(self.attempt)
        alarm = [("NOT KEPT", "")] if bookmark and bookmark.trouble else []
        playing = [hint("go", "go to"), *map(hint, ("switch", "undo", "hint", "restart"))]
        return [*alarm, hint("help"), ("arrows", "move"), *playing, *back, hint("quit")]


def _win_of(attempt: Attempt) -> Win:
    return Win(attempt.moves, attempt.is_hinted)
