"""The first screen of bare `sixrooms`, and the lists that it leads to."""
