"""Every monster, item and trap, each declared once. Importing this fills the catalogue."""

from sixrooms.rogue.classic.content import gear, monsters, potions, rings, scrolls, traps, wands

__all__ = ["gear", "monsters", "potions", "rings", "scrolls", "traps", "wands"]
