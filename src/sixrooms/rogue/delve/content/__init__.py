"""Every hero, item and boon, each declared once. Importing this fills the catalogue."""

from sixrooms.rogue.delve.content import (
    boons,
    heroes,
    supplies,
    weapons,
)

__all__ = ["boons", "heroes", "supplies", "weapons"]
