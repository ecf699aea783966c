"""What Python asks of the page's script. web/main.js hands in the one object that does it."""

from typing import Protocol


class Bytes(Protocol):
    """A script's array, as Pyodide shows it."""

    def to_bytes(self) -> bytes: ...


class Browser(Protocol):
    trouble: str  # Why nothing is being stored, if it is not.

    def paint(self, picture: str) -> None:
        """The JSON that `Tab.show` makes."""

    def hold(self, name: str) -> bool:
        """Takes a lock, unless a tab has it."""

    def release(self, name: str) -> None: ...

    def choose(self) -> None:
        """Asks for a file, which comes as the event `chosen`, if at all."""

    def download(self, name: str, data: bytes) -> None: ...

    def share(self, fragment: str) -> bool:
        """Puts a link in the address bar and on the clipboard. False if the page is not hosted."""

    def entitle(self, title: str) -> None: ...

    def source(self) -> str:
        """The page's own HTML, as it came."""

    def text(self, element: str) -> str:
        """Of the element that has this id."""
