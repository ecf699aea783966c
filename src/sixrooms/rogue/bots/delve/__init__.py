"""A careful player of the Delve. It plans with the game's own rules, on what the hero has seen."""
