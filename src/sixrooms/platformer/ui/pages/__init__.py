"""Each page draws itself, and answers a key with the page to show next."""
