"""What can be wrong in a file: finding it, repairing it, and telling the author."""
