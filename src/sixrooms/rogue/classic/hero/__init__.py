"""The hero's body, gear, blows and steps."""
