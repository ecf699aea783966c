"""`sixrooms tutorial`."""

from sixrooms.cli.arguments import Parser
from sixrooms.cli.launching import launch, new_context
from sixrooms.rogue.console import options
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.rogue.starting.recipes import tutorial


def main(arguments: list[str]) -> int:
    parser = Parser("sixrooms tutorial", "Teaches the game in five short levels.")
    options.add_flags(parser, "--json")
    given = parser.parse_args(arguments)
    context = new_context()
    context.wants_json = given.json
    return launch(begin(context, tutorial()), context)
