"""New levels: `search` breeds a `plan` of rooms, and `building` turns that into a level file."""
