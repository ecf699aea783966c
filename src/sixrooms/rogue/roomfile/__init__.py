"""From the text of a room file to Rooms, and back."""
