"""`sixrooms adventure`: lists the adventures that we ship, or plays one."""

import os

from sixrooms.cli.arguments import Parser
from sixrooms.errors import Refusal
from sixrooms.files import asset_path
from sixrooms.hosts.streams import tell
from sixrooms.rogue.console import options
from sixrooms.rogue.console.loading import load
from sixrooms.rogue.console.options import seed_or_random
from sixrooms.rogue.console.playing import Fresh, play
from sixrooms.rogue.console.table import print_table
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.level.room import Story
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.roomfile.tokens import comment_of
from sixrooms.rogue.rulebooks import game_of
from sixrooms.rogue.saves.scores import best_scores
from sixrooms.store.store import Store


def main(arguments: list[str]) -> int:
    parser = Parser(
        "sixrooms adventure", "Lists the adventures that come with the game, or plays one."
    )
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="its name, or its number in the list"
    )
    options.add_seed(parser, "fix all that is left to chance")
    options.add_flags(parser, "--json")
    given = parser.parse_args(arguments)
    files = sorted(os.listdir(asset_path("adventures")))
    if given.name is None:
        _list(files)
        return 0
    wanted = given.name.lower()
    for number, name in enumerate(files, 1):
        if wanted in (str(number), _short(name)):
            game = game_of(_load(name).levels, seed_or_random(given.seed), Options())
            return play(Fresh(game, name), given.json)
    raise Refusal(f"there is no adventure '{given.name}'; try {', '.join(map(_short, files))}")


def _list(files: list[str]) -> None:
    try:
        won = {score.title for score in best_scores(Store()) if score.killer is None}
    except Refusal as refusal:
        won = set()
        tell(f"sixrooms: {refusal}")
    rows = [
        (number, *_about(name), "finished" * (name in won)) for number, name in enumerate(files, 1)
    ]
    print_table(("", "Name", "Title", "About", ""), rows)
    print(f"\n'sixrooms adventure {_short(files[0])}' plays the first.")


def _about(name: str) -> tuple[str, str, str]:
    file = _load(name)
    title = (file.levels[0].story or Story()).title
    return _short(name), title, comment_of(file.lines[0]).strip("# ")


def _load(name: str) -> RoomFile:
    return load(asset_path("adventures", name), m_is_monster=False, hallways=False)


def _short(name: str) -> str:
    return name.removesuffix(".txt").partition("-")[2]
