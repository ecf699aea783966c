"""Keys become actions, events become sentences, and the game becomes a frame."""
