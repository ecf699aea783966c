"""`sixrooms tutorial`."""

from argparse import Namespace

from sixrooms.cli.launching import launch, new_context
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.rogue.starting.recipes import tutorial


def run(given: Namespace) -> int:
    context = new_context(given.json)
    return launch(begin(context, tutorial()), context)
