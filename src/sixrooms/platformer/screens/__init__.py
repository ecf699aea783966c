"""The list of levels, a level in play and a watched file, inside one activity."""
