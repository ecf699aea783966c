"""What the Delve adds to a sealed fight."""
