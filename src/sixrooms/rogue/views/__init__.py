"""From a game to a frame."""
