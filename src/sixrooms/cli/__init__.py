"""The three commands. Each parses, opens a first screen on a host, and reports."""
