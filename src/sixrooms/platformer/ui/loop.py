"""Draws a page, reads a key, and lets the solver work in between."""

from functools import partial
from time import monotonic

from sixrooms.app.settings import Settings, read_settings
from sixrooms.hosts.streams import tell
from sixrooms.hosts.terminal.terminal import Terminal, open_terminal
from sixrooms.platformer.ui.controls import controls_from
from sixrooms.platformer.ui.pages.level_list import LevelList
from sixrooms.platformer.ui.pages.page import Page
from sixrooms.platformer.ui.pages.play import Play
from sixrooms.platformer.ui.pages.watch import Watch
from sixrooms.platformer.ui.puzzles import puzzle_from, shipped_puzzles
from sixrooms.platformer.ui.sitting import Sitting
from sixrooms.store.store import Store

_THINKING_SECONDS = 0.02  # Too short for a player to feel between a key and its answer.


def play_on_screen(path: str | None, store: Store) -> int:
    """Plays the file, or with none offers our own levels. Returns the exit status."""
    settings = read_settings()
    sitting = Sitting(controls_from(settings), store)
    if path is None:
        return _show(LevelList(shipped_puzzles(), sitting), sitting, settings)
    return _show(Play(sitting.attempt_at(puzzle_from(path)), sitting), sitting, settings)


def watch_on_screen(path: str, store: Store) -> int:
    settings = read_settings()
    sitting = Sitting(controls_from(settings), store)
    return _show(Watch(path, sitting), sitting, settings)


def _show(page: Page, sitting: Sitting, settings: Settings) -> int:
    try:
        with open_terminal() as screen:
            screen.show_cursor = settings.cursor
            _draw(screen, page)
            sitting.load()
            _take_keys(screen, page, sitting)
    finally:
        sitting.close()
    for trouble in sitting.troubles:
        tell(f"platformer: {trouble}")
    return screen.exit_status


def _take_keys(screen: Terminal, page: Page, sitting: Sitting) -> None:
    while True:
        wait = 0 if _think(page) else page.patience
        _draw(screen, page)
        if sitting.keep():
            _draw(screen, page)
        if key := screen.read_key(wait):
            if sitting.controls.commands.get(key) == "quit":
                return
            page = page.press(key)


def _think(page: Page) -> bool:
    """Lets the solver work for a moment, and says whether it may have more to do."""
    stop = monotonic() + _THINKING_SECONDS
    while page.think():
        if monotonic() >= stop:
            return True
    return False


def _draw(screen: Terminal, page: Page) -> None:
    screen.draw(partial(page.frame, unicode=screen.has_unicode))
