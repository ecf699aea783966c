"""From written room lines to twelve levels."""
