"""Making a level, and all that is on it."""
