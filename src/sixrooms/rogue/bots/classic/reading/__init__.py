"""From the text of screens to what the bot knows."""
