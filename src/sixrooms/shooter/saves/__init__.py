"""What is kept in the store: best scores, and how far each campaign has got."""
