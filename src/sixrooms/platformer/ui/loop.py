"""Draws a page, reads a key, and lets the solver work in between."""

from functools import partial
from time import monotonic

from sixrooms.platformer.ui.controls import controls_from
from sixrooms.platformer.ui.pages import LevelList, Page, Play
from sixrooms.platformer.ui.puzzles import puzzle_from, shipped_puzzles
from sixrooms.platformer.ui.records import new_records
from sixrooms.settings import read_settings
from sixrooms.terminal import keys
from sixrooms.terminal.command import tell
from sixrooms.terminal.screen import Screen, open_screen

_THINKING_SECONDS = 0.02  # Too short for a player to feel between a key and its answer.


def play_on_screen(path: str | None) -> int:
    """Plays the file, or with none offers our own levels. Returns the exit status."""
    records, settings = new_records(), read_settings()
    controls = controls_from(settings)
    page: Page
    if path is None:
        page = LevelList(shipped_puzzles(), records, controls)
    else:
        page = Play(puzzle_from(path), records, controls)
    with open_screen() as screen:
        screen.show_cursor = settings.cursor
        _draw(screen, page)
        records.load()
        while controls.commands.get(key := _next_key(screen, page)) != "quit":
            page = page.press(key)
    records.store()
    if records.trouble:
        tell(f"platformer: best results cannot be kept: {records.trouble}")
    return screen.exit_status


def _next_key(screen: Screen, page: Page) -> keys.Key:
    while True:
        is_busy = _think(page)
        _draw(screen, page)
        if key := screen.read_key(timeout=0 if is_busy else None):
            return key


def _think(page: Page) -> bool:
    """Lets the solver work for a moment, and says whether it may have more to do."""
    stop = monotonic() + _THINKING_SECONDS
    while page.think():
        if monotonic() >= stop:
            return True
    return False


def _draw(screen: Screen, page: Page) -> None:
    screen.draw(partial(page.frame, unicode=screen.has_unicode))
