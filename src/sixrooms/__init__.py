"""Six Rooms. `__all__` and the environments of `gym` are kept for good; the rest is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sixrooms.rogue.api import Game, LevelFile, Refusal

__all__ = ["Game", "LevelFile", "Refusal"]


def __getattr__(name: str) -> object:
    """Imports the API when it is first used, since every command imports this package."""
    if name not in __all__:
        raise AttributeError(f"module 'sixrooms' has no attribute {name!r}")
    return getattr(import_module("sixrooms.rogue.api"), name)
