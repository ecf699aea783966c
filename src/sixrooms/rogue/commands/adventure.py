"""`sixrooms adventure`: lists the adventures that we ship, or plays one."""

from sixrooms.cli.arguments import Parser
from sixrooms.cli.launching import launch, new_context
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import tell
from sixrooms.rogue.console import options
from sixrooms.rogue.console.table import print_table
from sixrooms.rogue.saves.scores import best_scores
from sixrooms.rogue.starting.adventures import adventure, file_names, short_name
from sixrooms.rogue.starting.kept_game import begin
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
    files = file_names()
    if given.name is None:
        _list(files)
        return 0
    wanted = given.name.lower()
    for number, name in enumerate(files, 1):
        if wanted in (str(number), short_name(name)):
            context = new_context()
            context.wants_json = given.json
            return launch(begin(context, adventure(name).recipe._replace(seed=given.seed)), context)
    raise Refusal(f"there is no adventure '{given.name}'; try {', '.join(map(short_name, files))}")


def _list(files: list[str]) -> None:
    try:
        won = {score.title for score in best_scores(Store()) if score.killer is None}
    except Refusal as refusal:
        won = set()
        tell(f"sixrooms: {refusal}")
    rows = [
        (number, *adventure(name)[:3], "finished" * (name in won))
        for number, name in enumerate(files, 1)
    ]
    print_table(("", "Name", "Title", "About", ""), rows)
    print(f"\n'sixrooms adventure {short_name(files[0])}' plays the first.")
