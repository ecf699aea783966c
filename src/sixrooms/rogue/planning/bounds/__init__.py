"""What could happen at the very most. Each claim that there is no way rests on these."""
