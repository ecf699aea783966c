"""Draws a page, reads a key, and lets the solver work in between."""

from functools import partial
from time import monotonic

from sixrooms.platformer.ui.controls import controls_from
from sixrooms.platformer.ui.pages.level_list import LevelList
from sixrooms.platformer.ui.pages.page import Page
from sixrooms.platformer.ui.pages.play import Play
from sixrooms.platformer.ui.pages.watch import Watch
from sixrooms.platformer.ui.puzzles import puzzle_from, shipped_puzzles
from sixrooms.platformer.ui.sitting import Sitting
from sixrooms.settings import Settings, read_settings
from sixrooms.terminal.command import tell
from sixrooms.terminal.screen import Screen, open_screen

_THINKING_SECONDS = 0.02  # Too short for a player to feel between a key and its answer.
_KEEPING_SECONDS = 0.5  # Keeping waits for the disk, so it waits for a lull in the keys.


def play_on_screen(path: str | None) -> int:
    """Plays the file, or with none offers our own levels. Returns the exit status."""
    settings = read_settings()
    sitting = Sitting(controls_from(settings))
    if path is None:
        return _show(LevelList(shipped_puzzles(), sitting), sitting, settings)
    return _show(Play(sitting.attempt_at(puzzle_from(path)), sitting), sitting, settings)


def watch_on_screen(path: str) -> int:
    settings = read_settings()
    sitting = Sitting(controls_from(settings))
    return _show(Watch(path, sitting), sitting, settings)


def _show(page: Page, sitting: Sitting, settings: Settings) -> int:
    try:
        with open_screen() as screen:
            screen.show_cursor = settings.cursor
            _draw(screen, page)
            sitting.records.load()
            _take_keys(screen, page, sitting)
    finally:
        sitting.keep_attempts()
    sitting.records.store()
    if sitting.records.trouble:
        tell(f"platformer: best results cannot be kept: {sitting.records.trouble}")
    for trouble in sitting.bookmark_troubles:
        tell(f"platformer: a level in progress cannot be kept: {trouble}")
    return screen.exit_status


def _take_keys(screen: Screen, page: Page, sitting: Sitting) -> None:
    keep_at: float | None = None
    while True:
        if keep_at is not None and monotonic() >= keep_at:
            keep_at = None
            sitting.keep_attempts()
        waits = [0 if _think(page) else page.patience, keep_at and keep_at - monotonic()]
        _draw(screen, page)
        if key := screen.read_key(min((wait for wait in waits if wait is not None), default=None)):
            if sitting.controls.commands.get(key) == "quit":
                return
            page, keep_at = page.press(key), monotonic() + _KEEPING_SECONDS


def _think(page: Page) -> bool:
    """Lets the solver work for a moment, and says whether it may have more to do."""
    stop = monotonic() + _THINKING_SECONDS
    while page.think():
        if monotonic() >= stop:
            return True
    return False


def _draw(screen: Screen, page: Page) -> None:
    screen.draw(partial(page.frame, unicode=screen.has_unicode))
