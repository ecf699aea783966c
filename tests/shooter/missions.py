"""Small missions, and ways to fly them without a terminal."""

from sixrooms.shooter.content.chapters import SINGLE_MISSION_RULES
from sixrooms.shooter.engine.route import plan_route
from sixrooms.shooter.engine.world import new_world, step
from sixrooms.shooter.mission import parse_mission

# Seven in a V, as deep as the screen and twice as wide, behind an empty wave.
WIDE_V = """\
M 1.0
LDN 30 8 3
E 0 10 0 0 1 4 0 2
E 0 70 64 0 1 4 1 2
E 0 130 128 0 1 4 2 2
E 1 190 200 0 1 4 3 2
E 0 250 128 0 1 4 4 2
E 0 310 64 0 1 4 5 2
E 0 370 0 0 1 4 6 2
"""


def enemy(type_=0, x=160, y=200, direction="0 1", speed=4, sector=1):
    """An E line. In the default grid, y=200 comes on at once."""
    return f"E {type_} {x} {y} {direction} {speed} 0 {sector}"


def mission_text(*lines, grid="1 1 2"):
    return "\n".join(["M 1.0", f"LDN {grid}", *lines]) + "\n"


def world_of(text, armed=False, seed=0, rules=SINGLE_MISSION_RULES):
    """The gun is either ready at once or never fires."""
    world = new_world(plan_route(parse_mission(text, "test.m")), rules, seed)
    world.ship.reloading = 0 if armed else 10**9
    return world


def run(world, steps):
    for _ in range(steps):
        step(world)
    return world


def run_until(world, condition, most_steps=3000):
    """Returns the number of steps that it took."""
    for count in range(most_steps):
        if condition():
            return count
        step(world)
    raise AssertionError("it never happened")
