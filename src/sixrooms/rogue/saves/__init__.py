"""What the roguelike keeps: games and scores."""
