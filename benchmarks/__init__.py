"""What `make bench` measures. docs/speed.md has the method and the figures."""
