"""`sixrooms edit`. Every edit is a change of the text, and the screen shows that text as read."""
