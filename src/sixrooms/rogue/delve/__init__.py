"""The Delve, as a set of rules. Chance decides only what a level holds. `rules.py` gathers it."""
