"""What the player is told of things."""
