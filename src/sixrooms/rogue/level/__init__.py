"""What a level is made of."""
