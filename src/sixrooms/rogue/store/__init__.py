"""What the roguelike keeps: games, scores and settings."""
