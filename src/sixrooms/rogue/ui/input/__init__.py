"""From keys to actions."""
