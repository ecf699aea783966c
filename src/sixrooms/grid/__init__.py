"""Sets of cells, and the searches for ways between them, for every game."""
