"""Runs an App on the terminal."""

import time

from sixrooms.app import keys
from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.screen import BUSY
from sixrooms.hosts.pacing import pass_time, work_a_while
from sixrooms.hosts.terminal.repeats import Repeats
from sixrooms.hosts.terminal.terminal import Terminal, open_terminal

_TIMER_GRAIN = 0.001  # Waking a little early would draw the same frame twice.
_MOST_KEYS_A_FRAME = 64


def run_on_terminal(app: App, context: Context) -> int:
    """Until the App closes, a signal comes or the terminal goes. Gives the exit status."""
    with open_terminal() as terminal:
        context.has_unicode = terminal.has_unicode
        _Loop(app, context, terminal).run()
    return terminal.exit_status


class _Loop:
    def __init__(self, app: App, context: Context, terminal: Terminal) -> None:
        self._app, self._context, self._terminal = app, context, terminal
        self._repeats = Repeats(self._press, keys.ENTER)  # Which ran the command.
        self._ticked_at = time.monotonic()

    def run(self) -> None:
        while self._app.is_open:
            self._show()
            self._take_keys()
            if self._app.patience == BUSY:
                work_a_while(self._app)

    def _show(self) -> None:
        app, terminal = self._app, self._terminal
        terminal.draw(app.frame)
        time.sleep(0)  # Lets the terminal show the frame before storing takes the core.
        terminal.ask_for_releases(app.wants_key_releases)
        showed_cursor, terminal.show_cursor = terminal.show_cursor, self._context.settings.cursor
        if app.keep() or terminal.show_cursor != showed_cursor:
            terminal.draw(app.frame)
        if terminal.too_small:
            app.interrupt()

    def _take_keys(self) -> None:
        """While time runs it takes those behind the first, so a slow frame leaves no backlog."""
        app, terminal = self._app, self._terminal
        patience, ready = None if terminal.too_small else app.patience, time.monotonic()
        due = patience and max(self._ticked_at + patience + _TIMER_GRAIN - ready, 0)
        waits = [each for each in (due, self._repeats.patience) if each is not None]
        key = terminal.read_key(min(waits, default=None))
        now = time.monotonic()
        elapsed, self._ticked_at = now - self._ticked_at, now
        self._context.tells_releases = terminal.tells_releases
        if patience:
            pass_time(app, elapsed)
        self._repeats.take(key, now - ready if key else elapsed)
        for _ in range(_MOST_KEYS_A_FRAME):
            if not (key and patience and app.patience and (key := terminal.read_key(0))):
                break
            self._repeats.take(key, 0)

    def _press(self, key: keys.Key, is_held: bool) -> bool:
        return not self._app.is_open or self._app.press(key, is_held)
