"""The real terminal: curses, and what it does not see to on each system."""
