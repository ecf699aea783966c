"""How six Rooms become one level."""
