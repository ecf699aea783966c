"""The roguelike."""
