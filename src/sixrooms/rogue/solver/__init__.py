"""Proving that a file can be finished, by searching with the engine's own moves."""
