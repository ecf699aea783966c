"""Every monster, hero, item and boon, each declared once. Importing this fills the catalogue."""

from sixrooms.rogue.delve.content import (
    boons,
    cisterns,
    forge,
    heroes,
    mine,
    overgrowth,
    supplies,
    weapons,
)

__all__ = ["boons", "cisterns", "forge", "heroes", "mine", "overgrowth", "supplies", "weapons"]
