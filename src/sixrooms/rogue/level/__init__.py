"""From text, or from a seed, to six rooms, and from six rooms to a map."""
