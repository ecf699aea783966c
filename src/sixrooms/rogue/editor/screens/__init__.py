"""What the editor shows, and what each key does there."""
