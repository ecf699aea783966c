"""What a screen adds to the picture of the game: its words, its keys, and what it points at."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from sixrooms.app.frame import Hint
from sixrooms.rogue.level.geometry import Cell, Direction

if TYPE_CHECKING:
    from sixrooms.rogue.foresight.forecast import Preview


class Passage(NamedTuple):
    speaker: str  # Empty for the story's own voice.
    text: str


class Prompting(NamedTuple):
    message: str = ""
    hints: tuple[Hint, ...] = ()
    is_reading: bool = False  # The message is a greeting or a sign, to be shown whole.
    looked_at: Cell | None = None  # It is picked out, and the message is about it.
    previews: Mapping[Direction, "Preview"] | None = None  # While a direction is asked for.
    passages: Sequence[Passage] = ()
