"""Crossing the ground, and what the ground does."""
