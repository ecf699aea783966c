"""`sixrooms tutorial`."""

from sixrooms.cli.arguments import Parser
from sixrooms.files import asset_path
from sixrooms.rogue.console import options
from sixrooms.rogue.console.loading import load
from sixrooms.rogue.console.playing import Fresh, play
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.rulebooks import CLASSIC, rules_named

_SEED = 1  # So that everybody gets the same lessons.


def main(arguments: list[str]) -> int:
    parser = Parser("sixrooms tutorial", "Teaches the game in five short levels.")
    options.add_flags(parser, "--json")
    given = parser.parse_args(arguments)
    file = load(asset_path("tutorial.txt"), m_is_monster=False, hallways=False)
    game = new_game(rules_named(CLASSIC), _SEED, file.levels, Options(tutorial=True))
    return play(Fresh(game, "tutorial"), given.json)
