"""Getting a boulder onto every plate, over plain floor: the puzzle that is known as Sokoban."""
