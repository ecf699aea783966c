"""The size of the bot's screen, whose rows laid end to end number its cells."""

from sixrooms.grid.cells import Grid

ROWS = 24
COLS = 80
SCREEN = Grid(COLS - 1)  # The map never reaches the last column, which serves as the rim.
around, beside, sides, steps_apart = SCREEN.around, SCREEN.beside, SCREEN.sides, SCREEN.steps_apart
