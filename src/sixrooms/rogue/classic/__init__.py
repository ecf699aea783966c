"""Rogue 3.6, as a set of rules. `rules.py` gathers it."""
