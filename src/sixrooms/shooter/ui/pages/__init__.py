"""Each page shows a world, draws over it, and answers a key with the page to show next."""
