"""What the page's own screens are handed."""

from collections.abc import Callable
from functools import partial

from sixrooms.app.context import Context
from sixrooms.app.frame import Line
from sixrooms.app.pager import Pager, paragraph
from sixrooms.app.screen import STAY, Answer, Screen
from sixrooms.app.text import printable
from sixrooms.hosts.browser.browser import Browser
from sixrooms.page.parcels import Parcel
from sixrooms.page.shelf import Shelf

Opener = Callable[[Parcel], Screen]


class Desk:
    def __init__(self, browser: Browser, context: Context, shelf: Shelf) -> None:
        self.browser, self.context, self.shelf = browser, context, shelf
        self.opener: Opener | None = None  # Of the file that the user is choosing.

    def ask_for_a_file(self, opener: Opener) -> Answer:
        self.opener = opener
        self.browser.choose()
        return STAY


def reading(title: str, text: str) -> Pager:
    return Pager(title, partial(lines_of, text))


def lines_of(text: str, cols: int) -> list[Line]:
    return [line for each in text.split("\n") for line in paragraph(printable(each), cols)]
