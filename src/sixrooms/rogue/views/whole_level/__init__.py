"""The view of the whole level, a character to a cell."""
