"""A player that sees only the screen, and acts only through keys. It starts at `player.play`."""

import sixrooms.rogue.classic.content  # noqa: F401  It fills the catalogue, the player's guide.
