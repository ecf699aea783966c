"""The version, which setup.cfg reads too."""

VERSION = "2.0.0"
