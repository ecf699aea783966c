"""Commands that choose moves for the player, or take them back."""
