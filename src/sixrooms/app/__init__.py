"""What every screen of every game is made of. No screen blocks, or reads a clock."""
