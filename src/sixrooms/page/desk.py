"""What the page's own screens are handed."""

from collections.abc import Callable

from sixrooms.app.context import Context
from sixrooms.app.screen import STAY, Answer, Screen
from sixrooms.app.text import printable
from sixrooms.app.widgets.pager import Pager, text_pager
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
    return text_pager(title, [*map(printable, text.split("\n"))])
