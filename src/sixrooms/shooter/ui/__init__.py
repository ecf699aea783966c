"""The game as a person meets it: keys in, frames out."""
