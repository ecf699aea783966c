"""What every screen of every game is made of. Nothing here blocks, or reads a clock."""
