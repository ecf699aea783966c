"""What the full-screen game knows beyond the rules: its levels, goes at them, and results."""
