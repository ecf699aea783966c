"""`sixrooms show`."""

from sixrooms.errors import Refusal
from sixrooms.files import means_stdin, read_text
from sixrooms.rogue.commands import options
from sixrooms.rogue.commands.loading import chief_warnings
from sixrooms.rogue.commands.request import seed_or_random
from sixrooms.rogue.engine.game import Options
from sixrooms.rogue.engine.start import enter_level, new_game
from sixrooms.rogue.level.reader import RoomFile, read_rooms
from sixrooms.rogue.level.room import Room
from sixrooms.rogue.ui import names
from sixrooms.rogue.ui.map_lines import whole_map
from sixrooms.terminal.arguments import Parser
from sixrooms.terminal.command import tell

_DEEPEST_DUNGEON_LEVEL = 999


def main(arguments: list[str]) -> int:
    parser = Parser(
        "sixrooms show", "Prints a level of a room file, or with no file of the dungeon."
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="- is standard input")
    parser.add_argument("--level", type=options.whole_number(1), default=1, metavar="N")
    parser.add_argument("--watch", action="store_true", help="redraw whenever the file is saved")
    options.add_seed(parser, "which dungeon, or which monsters in a file")
    options.add_flags(parser, "--hallways", "--m-is-monster")
    given = parser.parse_args(arguments)

    def preview(text: str) -> tuple[list[str], RoomFile]:
        file = read_rooms(text, given.file, given.m_is_monster, given.hallways)
        if given.level > len(file.levels):
            has = names.counted(len(file.levels), "level")
            raise Refusal(f"{file.name}: has {has}, so there is no level {given.level}")
        rooms = file.levels[given.level - 1]
        return _file_map(rooms, given.seed or 0, given.level, given.hallways), file

    if given.file is None:
        if given.watch:
            parser.error("--watch needs a file")
        if given.level > _DEEPEST_DUNGEON_LEVEL:
            parser.error(f"the dungeon is shown down to level {_DEEPEST_DUNGEON_LEVEL}")
        print(*_dungeon_map(seed_or_random(given.seed), given.level), sep="\n")
    elif given.watch:
        if means_stdin(given.file):
            parser.error("--watch needs a file, not standard input")
        from sixrooms.rogue.commands.watch import watch

        return watch(given.file, preview)
    else:
        rows, file = preview(read_text(given.file, dash_is_stdin=True))
        print(*rows, sep="\n", flush=True)
        for warning in chief_warnings([file]):
            tell(warning)
    return 0


def _file_map(rooms: list[Room], seed: int, depth: int, hallways: bool) -> list[str]:
    return whole_map(new_game(seed, [rooms], Options(hallways=hallways), depth))


def _dungeon_map(seed: int, depth: int) -> list[str]:
    game = new_game(seed, [], Options())
    while game.depth < depth:  # Level by level, since each depends on the food above it.
        enter_level(game, game.depth + 1)
    return whole_map(game)
