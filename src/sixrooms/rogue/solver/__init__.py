"""Proving that a file can be finished, by playing a plan through the real game."""
