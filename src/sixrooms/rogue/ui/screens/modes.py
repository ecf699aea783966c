"""The screens that come up over the map. Esc backs out of each, and costs no turn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from sixrooms.app import keys
from sixrooms.app.frame import Frame, Line
from sixrooms.app.keys import Key
from sixrooms.app.menus import Entry, Menu, Pages
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.ui.session import Session
from sixrooms.rogue.ui.views.side_panel import with_side_panel

BACK = ("Esc", "back")


class Mode(Protocol):
    def press(self, key: Key) -> "Mode | None":
        """Gives the mode that comes next, or None for the map."""

    def frame(self, rows: int, cols: int) -> Frame: ...


Step = Callable[[], Mode | None]


class Choice:
    """A menu in which each entry holds the step that follows it."""

    def __init__(
        self, session: Session, title: str, entries: Sequence[Entry[Step]], back: Mode | None = None
    ) -> None:
        self._arrow = session.bindings.arrow
        self._menu = Menu(title, entries)
        self._back = back

    def press(self, key: Key) -> Mode | None:
        if key == keys.ESCAPE:
            return self._back
        entry = self._menu.press(key, self._arrow(key))
        return entry.value() if entry else self

    def frame(self, rows: int, cols: int) -> Frame:
        frame = self._menu.frame(rows, cols)
        frame.put_hints([("letter", "choose"), ("arrows, Enter", "browse, choose"), BACK])
        return frame


class Reading:
    """Text that scrolls. Any other key closes it."""

    def __init__(self, session: Session, title: str, lines: Callable[[int], list[Line]]) -> None:
        self._arrow = session.bindings.arrow
        self._pages = Pages(title)
        self._lines = lines

    def press(self, key: Key) -> Mode | None:
        return self if self._pages.scroll(self._arrow(key)) else None

    def frame(self, rows: int, cols: int) -> Frame:
        frame = self._pages.frame(self._lines(cols), rows, cols)
        frame.put_hints([("arrows", "scroll"), BACK])
        return frame


class WhichWay:
    def __init__(
        self, session: Session, question: str, then: Callable[[Direction], object]
    ) -> None:
        self._session = session
        self._question = question
        self._then = then

    def press(self, key: Key) -> Mode | None:
        if direction := self._session.bindings.direction(key):
            self._then(direction)
            return None
        return None if key == keys.ESCAPE else self

    def frame(self, rows: int, cols: int) -> Frame:
        session = self._session
        hints = (session.bindings.fill("{move}"), "direction"), BACK
        view = partial(session.view.frame, session.game, self._question, hints)
        return with_side_panel(session, view, rows, cols)
