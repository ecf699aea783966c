"""What the hero could know of ways and of harm, found by trying moves on a copy of the game."""
