"""Runs an App on the events of a tab. The loop is the browser's, and the script sets its timer."""

import json
import time

from sixrooms.app import keys
from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import BUSY
from sixrooms.hosts.browser import pointing
from sixrooms.hosts.browser.browser import Browser
from sixrooms.hosts.browser.painting import Painter
from sixrooms.hosts.pacing import pass_time, work_a_while


class Tab:
    def __init__(self, browser: Browser, context: Context, app: App) -> None:
        self.app = app
        self.shows_cursor = False
        self._browser = browser
        self._painter = Painter()
        self._frame = Frame(24, 80)
        self._ticked_at = time.monotonic()
        context.tells_releases = True

    def resize(self, rows: int, cols: int) -> None:
        self._frame = Frame(rows, cols)

    def press(self, key: Key, is_held: bool = False) -> None:
        self._catch_up()
        self.app.press(key, is_held)
        work_a_while(self.app)

    def release(self, key: Key) -> None:
        if self.app.wants_key_releases:
            self.press(keys.RELEASED + key)

    def paste(self, text: str) -> None:
        self.press(keys.Paste(text[: keys.LONGEST_PASTE]))

    def point(self, row: int, col: int, by_finger: bool) -> None:
        if key := pointing.key_at(self.app.top, self._frame, row, col, by_finger):
            self.press(key)
            self.release(key)

    def scroll(self, is_down: bool) -> None:
        if pointing.scrolls(self.app.top):
            self.press(keys.DOWN if is_down else keys.UP)

    def tick(self) -> None:
        self._catch_up()
        work_a_while(self.app)

    def interrupt(self) -> None:
        self.app.interrupt()

    def show(self) -> None:
        """Paints, stores, and says when the next tick is wanted."""
        app, size = self.app, (self._frame.rows, self._frame.cols)
        frame = app.frame(*size)
        self._frame = frame = app.frame(*size) if app.keep() else frame
        wait = app.patience and max(self._ticked_at + app.patience - time.monotonic(), 0.001)
        picture = {
            "height": frame.rows,
            "rows": self._painter.changes(frame, self.shows_cursor),
            "buttons": pointing.buttons_for(app.top, frame),
            "wait": wait,
        }
        self._browser.paint(json.dumps(picture))

    def _catch_up(self) -> None:
        now = time.monotonic()
        elapsed, self._ticked_at = now - self._ticked_at, now
        if self.app.patience not in (None, BUSY):
            pass_time(self.app, elapsed)
