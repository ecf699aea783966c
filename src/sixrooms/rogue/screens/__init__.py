"""The map being played, and all that comes up over it. Esc backs out, and costs no turn."""
