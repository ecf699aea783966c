"""The 48 boons. Each changes where you would stand or what you would do, and many feed another."""

from sixrooms.rogue.delve.content.boons import elements, footwork, toughness

__all__ = ["elements", "footwork", "toughness"]
