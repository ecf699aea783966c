"""`platformer --new`."""

from hashlib import sha256

import pytest

from sixrooms.platformer.loading import parse_level
from sixrooms.platformer.solver import solve
from tests.platformer.levels import GATE
from tests.support.programs import run


@pytest.mark.parametrize(
    ("seed", "flags", "throws"), [(2, [], 6), (0, [], 6), (-7, [], 6), (10**30, ["--hard"], 12)]
)
def test_a_new_level_is_won_only_by_many_throws_of_every_switch(flags, throws, seed):
    level = parse_level(run("platformer", "--new", "--seed", seed, *flags).stdout)
    assert solve(level).moves.count("x") >= throws
    for point in level.switches:
        others = {place: group for place, group in level.switches.items() if place != point}
        assert solve(level._replace(switches=others)).moves is None


@pytest.mark.parametrize(("flags", "digest"), [([], "03c8c816ad68"), (["--hard"], "4fe71e4c3479")])
def test_a_seed_gives_the_level_that_it_always_has(flags, digest):
    text = run("platformer", "--new", "--seed", 1, *flags).stdout
    assert sha256(text.encode()).hexdigest()[:12] == digest


def test_without_a_seed_levels_differ():
    assert len({run("platformer", "--new").stdout for _ in range(3)}) > 1


@pytest.mark.parametrize(
    "args", ["--new a.level", "--new --seed x", "--new --solve", "--screen --hard", "--watch"]
)
def test_flags_that_do_not_fit_together_are_refused(args):
    done = run("platformer", *args.split())
    assert (done.returncode, done.stdout) == (2, "")


def test_a_flag_is_a_flag_whatever_files_there_are(write):
    folder = write(GATE, "--watch").parent
    assert "--watch needs a level file" in run("platformer", "--watch", cwd=folder).stderr
    assert run("platformer", "./--watch", cwd=folder).stdout.startswith("$\\PaAX")
