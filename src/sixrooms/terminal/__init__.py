"""What the three games share of the terminal. Only `screen` imports curses."""
