"""Bare `sixrooms`, on a terminal."""

from sixrooms.cli.launching import launch, new_context
from sixrooms.home.front_door import Home


def open_home() -> int:
    context = new_context()
    return launch(Home(context), context)
