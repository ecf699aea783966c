"""Between fights: eating, equipping and exploring."""
