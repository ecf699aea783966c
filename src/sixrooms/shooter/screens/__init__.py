"""What keys and time do. `shooter` lies under all the rest, and each of those is a `Scene`."""
