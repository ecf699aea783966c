"""The lines of a story: events, and monsters of its own."""
