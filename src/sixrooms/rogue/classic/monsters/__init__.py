"""How monsters wake, move and strike. The monsters themselves are in `content`."""
