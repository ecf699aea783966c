"""From a level and an attempt to a frame."""
