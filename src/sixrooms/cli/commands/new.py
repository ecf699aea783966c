"""`sixrooms new`."""

from argparse import Namespace

from sixrooms.chance import Chance
from sixrooms.rogue.level.course import course_rooms
from sixrooms.rogue.roomfile.words import room_line
from sixrooms.rogue.starting.recipes import seed_or_random


def run(given: Namespace) -> int:
    seed = seed_or_random(given.seed)
    print(*map(room_line, course_rooms(Chance.seeded(seed))), sep="\n")
    return 0
