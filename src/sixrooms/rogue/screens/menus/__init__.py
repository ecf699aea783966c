"""Choosing from the pack, a shrine or a shop, the heroes, or the book."""
