"""Five missions in a row, by rules of their own: bombs, drops, and a ship that is built up."""
