"""A state of the game that the player can go back to."""

from collections.abc import Callable
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game


class Step(NamedTuple):
    """What one undo goes back to."""

    recall: Callable[[], Game]  # Gives a new copy. A stored one is decoded only if it is wanted.
    is_reload: bool = False
    level_start: Game | None = None  # Only a reload can have left it behind.
