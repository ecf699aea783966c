"""Rooms that are written as pictures."""
