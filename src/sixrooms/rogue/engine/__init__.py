"""The rules. An action goes in, the game changes, and events come out."""
