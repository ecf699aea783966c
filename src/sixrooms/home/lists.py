"""What the home screen's lists share."""

import re
from collections.abc import Callable, Sequence

from sixrooms.app.context import Context
from sixrooms.app.frame import Frame, Hint
from sixrooms.app.screen import STAY, Answer, Screen, replace
from sixrooms.app.text import printable, without_commands
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.app.widgets.pager import BACK, TOP, text_pager
from sixrooms.errors import Refusal
from sixrooms.rogue.controls import bindings_from


class FreshMenu(Menu):
    """Its entries are listed anew each time that it comes to the top."""

    def __init__(self, context: Context, title: str, listed: Callable[[], Sequence[Entry]]) -> None:
        super().__init__(title, [])
        self._context, self._listed = context, listed
        self.extras: Sequence[Entry] = ()  # What a host adds at the end.

    def enter(self) -> Answer:
        try:
            self.entries = [*self._listed(), *self.extras]
        except Refusal as refusal:
            return replace(notice(refusal))
        self.keymap = bindings_from(self._context.settings)
        self.cursor = max(min(self.cursor, len(self.entries) - 1), 0)
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        frame = super().frame(rows, cols)
        if not self.entries:
            frame.put(TOP, 1, "There are none.")
        return frame

    def hints(self) -> list[Hint]:
        return super().hints() if self.entries else [BACK]


def game_name(title: str) -> str:
    """A stored title is short, for tables that have other columns."""
    if found := re.fullmatch(r"(\w+ )?seed \d+", title):
        return f"Delve, {title}" if found[1] else f"Rogue, {title}"
    if re.fullmatch(r"\d+-\w+\.txt", title):
        from sixrooms.rogue.starting.adventures import adventure, file_names

        return adventure(title).title if title in file_names() else title
    return printable(re.sub(r"^daily (?=[\d-]+$)", "Delve of ", title))


def notice(refusal: Refusal) -> Screen:
    return text_pager("That could not be done", [printable(without_commands(str(refusal)))])
