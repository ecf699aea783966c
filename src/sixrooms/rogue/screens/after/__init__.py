"""What comes after a game: its ending, its recap and its replay."""
