"""Whether a file can still be finished, and how, in a game where nothing hurts."""
