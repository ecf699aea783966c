"""`sixrooms show`."""

from sixrooms.errors import Refusal
from sixrooms.files import means_stdin, read_text
from sixrooms.rogue.console import options
from sixrooms.rogue.console.loading import chief_warnings
from sixrooms.rogue.console.options import seed_or_random
from sixrooms.rogue.console.own_rooms import delve_rules
from sixrooms.rogue.console.watch import watch
from sixrooms.rogue.engine.game import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.grammar import counted
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.rulebooks import CLASSIC, game_of, hero_named, read_file, rules_named
from sixrooms.rogue.ui.views.map_lines import Picture, whole_picture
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
    options.add_flags(parser, "--delve")
    options.add_rooms(parser)
    given = parser.parse_args(arguments)

    def preview(text: str) -> tuple[Picture, RoomFile]:
        file = read_file(text, given.file, given.m_is_monster, given.hallways, given.delve)
        if given.level > len(file.levels):
            has = counted(len(file.levels), "level")
            raise Refusal(f"{file.name}: has {has}, so there is no level {given.level}")
        plan = file.levels[given.level - 1]._replace(story=file.levels[0].story)
        return _file_map(
            plan,
            given.seed or 0,
            given.level,
            Options(hallways=given.hallways, hero=hero_named(None) if given.delve else ""),
        ), file

    if given.file is None:
        if given.watch:
            parser.error("--watch needs a file")
        if given.delve or given.rooms:
            rules = delve_rules(given.rooms)
            if given.level > (levels := 3 * len(rules.rooms)):
                parser.error(f"the Delve has {levels} levels")
            game = new_game(rules, seed_or_random(given.seed), [], Options(), given.level)
            print(*whole_picture(game).text(), sep="\n")
            return 0
        if given.level > _DEEPEST_DUNGEON_LEVEL:
            parser.error(f"the dungeon is shown down to level {_DEEPEST_DUNGEON_LEVEL}")
        print(*_dungeon_map(seed_or_random(given.seed), given.level).text(), sep="\n")
    elif given.watch:
        if means_stdin(given.file):
            parser.error("--watch needs a file, not standard input")
        return watch(given.file, preview)
    else:
        picture, file = preview(read_text(given.file, dash_is_stdin=True))
        print(*picture.text(), sep="\n", flush=True)
        for warning in chief_warnings([file]):
            tell(warning)
    return 0


def _file_map(plan: Plan, seed: int, depth: int, chosen: Options) -> Picture:
    return whole_picture(game_of([plan], seed, chosen, depth))


def _dungeon_map(seed: int, depth: int) -> Picture:
    game = new_game(rules_named(CLASSIC), seed, [], Options())
    while game.depth < depth:  # Level by level, since each depends on the food above it.
        game.rules.enter_level(game, game.depth + 1)
    return whole_picture(game)
