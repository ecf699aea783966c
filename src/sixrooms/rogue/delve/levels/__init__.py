"""From written rooms to twelve levels."""
