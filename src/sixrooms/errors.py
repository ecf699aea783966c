"""The one error that users are meant to see."""


class Refusal(ValueError):
    """Input that cannot be used. The message names what it is, where, and why."""
