"""The player's book, lying open: a list on the left page, and one thing on the right."""
