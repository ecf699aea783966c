"""What runs an App. Each host has the only loop, and the only clock."""
