"""A room file as text, and the edits that can be made to it. No keys, screen or disk."""
