"""What comes up over the map. Each takes keys, and draws itself."""
