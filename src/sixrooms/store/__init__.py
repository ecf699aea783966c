"""The user's data directory and its one database, which all three games share."""
