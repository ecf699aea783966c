"""`sixrooms adventure`: lists the adventures that we ship, or plays one."""

from argparse import Namespace

from sixrooms.cli.launching import launch, new_context
from sixrooms.cli.table import print_table
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import tell
from sixrooms.rogue.saves.scores import titles_won
from sixrooms.rogue.starting.adventures import adventure, file_names, short_name
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.store.store import Store


def run(given: Namespace) -> int:
    files = file_names()
    if given.name is None:
        _list(files)
        return 0
    wanted = given.name.lower()
    for number, name in enumerate(files, 1):
        if wanted in (str(number), short_name(name)):
            context = new_context(given.json)
            return launch(begin(context, adventure(name).recipe._replace(seed=given.seed)), context)
    raise Refusal(f"there is no adventure '{given.name}'; try {', '.join(map(short_name, files))}")


def _list(files: list[str]) -> None:
    try:
        won = titles_won(Store())
    except Refusal as refusal:
        won = set()
        tell(f"sixrooms: {refusal}")
    rows = [
        (number, it.name, it.title, it.about, "finished" * (name in won))
        for number, (name, it) in enumerate(zip(files, map(adventure, files), strict=True), 1)
    ]
    print_table(("", "Name", "Title", "About", ""), rows)
    print(f"\n'sixrooms adventure {short_name(files[0])}' plays the first.")
