"""Six Rooms."""
