"""Measures the platformer's solver on the worst level that we can build, and on a smaller job.

The worst level makes the search try everything. A clear aisle joins all its keys and switches, so
they can be taken in any order; platforms are strewn over the rest; and its exit is out of reach.
"""

import multiprocessing
import resource
import sys
import time
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.platformer.level import GROUPS, HIGH, LOW
from sixrooms.platformer.loading import MAX_HEIGHT, MAX_WIDTH, parse_level
from sixrooms.platformer.maker.search import HARD, new_level
from sixrooms.platformer.solver import solve

# Two groups fewer leave a ninth of the states.
JOBS = {"60x20, six groups": 6, "60x20, eight groups": 8}

# Enough that most cells have several groups around them, and few enough to leave the floor open.
_PLATFORM_PERCENT = 50


class Measurement(NamedTuple):
    states: int  # Those that the search tried, in each of which a key was taken or a switch thrown.
    seconds: float
    cpu_seconds: float
    peak_megabytes: float  # Of the whole process.


def worst_level(group_count: int) -> str:
    groups = GROUPS[:group_count]
    rows = [[LOW] * MAX_WIDTH for _ in range(MAX_HEIGHT)]
    chance = Chance.seeded(1)
    for row in rows[1:-1]:
        for x in range(1, MAX_WIDTH):
            if chance.percent(_PLATFORM_PERCENT):
                row[x] = chance.pick(groups).upper()
    rows[-1][-1] = HIGH
    lines = ["".join(row) for row in rows]
    lines += ["", "P 0 0", f"X {MAX_WIDTH - 1} {MAX_HEIGHT - 1}"]
    for index, group in enumerate(groups):
        x = 3 + 7 * index
        lines.append(f"{group} {x} 0 {MAX_WIDTH - 1 - x} {MAX_HEIGHT - 1} {index % 2}")
    return "\n".join(lines) + "\n"


def making_seconds() -> list[float]:
    """How long each of some hard levels takes to make and prove, quickest first."""
    seconds = []
    for seed in range(1, 21):
        started = time.perf_counter()
        new_level(seed, HARD)
        seconds.append(time.perf_counter() - started)
    return sorted(seconds)


def measure_all() -> dict[str, Measurement]:
    """Each job runs in a new process, so that the peak of memory is its own."""
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        return {name: pool.apply(_measure, (groups,)) for name, groups in JOBS.items()}


def _measure(group_count: int) -> Measurement:
    level = parse_level(worst_level(group_count))
    started, cpu_started = time.perf_counter(), time.process_time()
    search = solve(level)
    seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_bytes = peak if sys.platform == "darwin" else peak * 1024
    return Measurement(search.states_tried, seconds, cpu_seconds, peak_bytes / 1e6)


if __name__ == "__main__":
    for name, result in measure_all().items():
        print(
            f"{name}: {result.states:,} states in {result.seconds:.2f} s "
            f"({result.cpu_seconds:.2f} s of CPU), {result.peak_megabytes:.0f} MB"
        )
    making = making_seconds()
    print(f"a hard level: median {making[len(making) // 2]:.2f} s, slowest {making[-1]:.2f} s")
