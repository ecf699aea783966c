"""`sixrooms new`."""

from sixrooms.chance import Chance
from sixrooms.cli.arguments import Parser
from sixrooms.rogue.console import options
from sixrooms.rogue.level.course import course_rooms
from sixrooms.rogue.roomfile.writer import room_line
from sixrooms.rogue.starting.recipes import seed_or_random


def main(arguments: list[str]) -> int:
    parser = Parser("sixrooms new", "Prints a random level, strictly in the course's format.")
    options.add_seed(parser, "print the same level each time")
    seed = seed_or_random(parser.parse_args(arguments).seed)
    print(*map(room_line, course_rooms(Chance.seeded(seed))), sep="\n")
    return 0
