"""What a file's own events and goals do to a game."""
