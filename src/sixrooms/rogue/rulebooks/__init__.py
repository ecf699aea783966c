"""The way to the two sets of rules, for all that stands above them."""
