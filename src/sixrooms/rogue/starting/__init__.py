"""From a game that is asked for to its first screen, and to the report when it is left."""
