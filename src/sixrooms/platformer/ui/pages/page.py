"""What the loop asks of every page."""

from abc import ABC, abstractmethod

from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key


class Page(ABC):
    patience: float | None = None  # Seconds after which it wants to think, though no key came.

    @abstractmethod
    def frame(self, rows: int, cols: int, unicode: bool) -> Frame: ...

    @abstractmethod
    def press(self, key: Key) -> "Page": ...

    def think(self) -> bool:
        """Works for a short turn, and says whether there was anything to do."""
        return False
