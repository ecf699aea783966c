"""Programs that play: what they share, and a folder for each set of rules."""
