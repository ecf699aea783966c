"""Each set of rules stands by itself."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(("delve", "played"), [(False, "classic"), (True, "delve")])
def test_a_game_imports_only_the_rules_that_it_plays(delve, played):
    source = f"""
import sys, sixrooms.cli.commands.play
sixrooms.Game(seed=1, delve={delve}).press("ocw.g")
print(*(name for name in ("classic", "delve") if "sixrooms.rogue." + name in sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", source], text=True).split() == [played]
