"""`sixrooms games`."""

from sixrooms.cli.arguments import Parser
from sixrooms.rogue.console import options
from sixrooms.rogue.console.table import local_time, print_table
from sixrooms.rogue.saves.games import delete_game, list_games
from sixrooms.store.store import Store


def main(arguments: list[str]) -> int:
    parser = Parser(
        "sixrooms games",
        "Lists unfinished games, the latest first. 'sixrooms --continue ID' goes on with one.",
    )
    parser.add_argument(
        "--delete", type=options.whole_number(1), metavar="ID", help="delete that game for good"
    )
    given = parser.parse_args(arguments)
    if given.delete:
        delete_game(Store(), given.delete)
        print(f"Game {given.delete} is deleted.")
    elif games := list_games(Store()):
        print_table(
            ("ID", "Last played", "Level", "Turns", "Game"),
            [(g.id, local_time(g.played_at), g.depth, g.turns, g.title) for g in games],
        )
    else:
        print("There are no unfinished games.")
    return 0
