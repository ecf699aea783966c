"""Pages of several lines: speeches, events, monsters and comments."""
