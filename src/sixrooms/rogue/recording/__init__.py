"""What is remembered of a game as it goes: every scene, and the figures for its recap."""
