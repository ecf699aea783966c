"""A player that sees only the screen, and acts only through keys. It starts at `player.play`."""
