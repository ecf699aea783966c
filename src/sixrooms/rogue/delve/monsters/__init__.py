"""Monsters: the parts that a file puts them together from, and their turn."""
