"""A puzzle of low ground, high ground, ramps and switched platforms."""
