"""When to fight, how, and how to get away."""
