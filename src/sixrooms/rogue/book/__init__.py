"""What outlasts a game of the Delve: what was met, feats, and how far each hero has come."""
