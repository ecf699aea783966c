"""`sixrooms games`."""

from argparse import Namespace

from sixrooms.cli.table import print_table
from sixrooms.rogue.saves.games import delete_game, list_games
from sixrooms.rogue.views.recap import local_time
from sixrooms.store.store import Store


def run(given: Namespace) -> int:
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
