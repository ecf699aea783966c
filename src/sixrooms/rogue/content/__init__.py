"""Monsters, items and traps, as tables. The numbers are Rogue 3.6's."""
