"""What the commands share: arguments, files, tables, and a sitting at a game."""
