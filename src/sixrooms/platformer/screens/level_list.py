"""The list of levels: the ten that we ship, and then new ones for as long as anybody likes."""

from functools import partial

from sixrooms.app import keys
from sixrooms.app.context import Context
from sixrooms.app.frame import BOLD, Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import BUSY, DONE, STAY, Answer, push
from sixrooms.app.text import shortened
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.app.widgets.pager import SCROLL
from sixrooms.platformer.controls import controls_from
from sixrooms.platformer.playing.progress import Progress
from sixrooms.platformer.playing.puzzles import Puzzle, shipped_puzzles
from sixrooms.platformer.playing.series import Series
from sixrooms.platformer.screens.play import Play
from sixrooms.platformer.views import words
from sixrooms.platformer.views.legend import help_pager
from sixrooms.platformer.views.preview import put_preview

_LIST_KEYS = (*SCROLL, *keys.ARROWS, keys.ENTER, keys.ESCAPE, keys.TAB, keys.PICK)


class LevelList(Menu):
    def __init__(self, context: Context, progress: Progress, back: Answer) -> None:
        self._context, self._progress = context, progress
        self._controls = controls_from(context.settings)
        super().__init__("", [], self._controls, back)
        self._puzzles = shipped_puzzles()
        self._series = [Series(progress.records, hard) for hard in (False, True)]
        self._has_had_a_key = False  # Until then, the cursor is on the first level not won.
        self._is_chosen = False  # The cursor's level opens as soon as it is made.
        self._notice = ""

    def frame(self, rows: int, cols: int) -> Frame:
        self._list_levels()
        frame, notice = super().frame(rows, cols), self._notice
        if self._progress.records.trouble:
            notice = notice or words.RESULTS_NOT_KEPT
        if puzzle := self._puzzle():
            put_preview(frame, puzzle, self._controls, self._context.has_unicode)
        if notice or not puzzle:
            frame.lines[-2] = ((0, shortened(notice or words.MAKING, cols), BOLD),)
        return frame

    def hints(self) -> list[Hint]:
        hint = self._controls.hint
        return [hint("help"), ("arrows", "choose"), ("Enter", "play"), hint("quit")]

    def press(self, key: Key) -> Answer:
        self._list_levels()
        self._notice, self._is_chosen, self._has_had_a_key = "", False, True
        arrow = self._controls.arrow(key)
        if arrow == keys.SPACE:
            return super().press(keys.ENTER)
        if self._chosen_by(key) is None:
            if self._controls.commands.get(key) == "help":
                return push(help_pager(self._controls, self._context.has_unicode))
            if arrow not in _LIST_KEYS:
                self._notice = self._controls.about_useless(key)
        return super().press(key)

    @property
    def patience(self) -> float | None:
        return None if self._puzzle() and not self._wanting_par() else BUSY

    def tick(self, seconds: float) -> Answer:
        if not self._puzzle():
            self._series[self.cursor - len(self._puzzles)].work()
        elif puzzle := self._wanting_par():
            puzzle.search.advance()
        return self.enter()

    def enter(self) -> Answer:
        if not (self._is_chosen and (puzzle := self._puzzle())):
            return STAY
        self._is_chosen = False
        attempt = self._progress.attempt_at(puzzle)
        if attempt.is_won:
            attempt.forget()
        return push(Play(self._context, self._progress, attempt, partial(self._go_on, puzzle)))

    def _choose(self) -> Answer:
        self._is_chosen = True
        return self.enter()

    def _go_on(self, won: Puzzle) -> Answer:
        """To the next level. After the tenth, to this list, on the new level that it offers."""
        self.cursor += won in self._puzzles
        self._is_chosen = won is not self._puzzles[-1]
        return DONE

    def _puzzle(self) -> Puzzle | None:
        """The cursor's, unless it is still being made."""
        return [*self._puzzles, *(series.puzzle for series in self._series)][self.cursor]

    def _wanting_par(self) -> Puzzle | None:
        best = self._progress.records.best
        return next((it for it in self._puzzles if best(it.key) and not it.search.done), None)

    def _list_levels(self) -> None:
        entries = []
        for digit, puzzle in zip("1234567890", self._puzzles, strict=True):
            best = self._progress.records.best(puzzle.key)
            note = words.about_best(best, puzzle.fewest_moves) if best else ""
            entries.append(Entry(digit, puzzle.title, self._choose, note))
        not_won = [index for index, entry in enumerate(entries) if not entry.note]
        self.title = f"Platformer: {len(entries) - len(not_won)} of {len(entries)} levels won"
        if not self._has_had_a_key:
            self.cursor = min(not_won, default=len(entries))
        for letter, series in zip("nm", self._series, strict=True):
            key = "" if letter in self._controls.commands else letter  # The settings' use wins.
            won = series.number - 1
            entries.append(Entry(key, series.title, self._choose, f"{won} won" if won else ""))
        self.entries = entries
