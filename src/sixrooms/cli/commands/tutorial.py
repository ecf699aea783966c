"""`sixrooms tutorial`."""

from argparse import Namespace

from sixrooms.cli.launching import launch, new_context
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.rogue.starting.recipes import delve_lesson, tutorial


def run(given: Namespace) -> int:
    context = new_context(given.json)
    recipe = delve_lesson(bindings_from(context.settings)) if given.delve else tutorial()
    return launch(begin(context, recipe), context)
