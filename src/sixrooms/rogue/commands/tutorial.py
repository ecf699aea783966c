"""`sixrooms tutorial`."""

from sixrooms.files import asset_path
from sixrooms.rogue.commands import options
from sixrooms.rogue.commands.loading import load
from sixrooms.rogue.commands.opening import play_new
from sixrooms.rogue.engine.game import Options
from sixrooms.rogue.engine.start import new_game
from sixrooms.terminal.arguments import Parser

_SEED = 1  # So that everybody gets the same lessons.


def main(arguments: list[str]) -> int:
    parser = Parser("sixrooms tutorial", "Teaches the game in five short levels.")
    options.add_flags(parser, "--json")
    given = parser.parse_args(arguments)
    file = load(asset_path("tutorial.txt"), m_is_monster=False, hallways=False)
    game = new_game(_SEED, file.levels, Options(tutorial=True))
    return play_new(game, ["tutorial"], [], given.json)
