"""Trying the file, by playing it or by letting the solver."""
