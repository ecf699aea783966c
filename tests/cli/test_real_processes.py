"""Most tests run a command in their own process, where all that it needs is imported already."""

import pytest

from tests.platformer.levels import GATE
from tests.rogue.saves.stored import LAIR, TO_DEATH, store_game
from tests.support.programs import run, run_apart


@pytest.mark.parametrize(
    "line",
    [
        "sixrooms room.txt --seed 1 --json",
        "sixrooms --delve --seed 1 --json",
        "sixrooms --continue",
        "sixrooms adventure",
        "sixrooms check room.txt",
        "sixrooms games",
        "sixrooms new --seed 1",
        "sixrooms replay --cast",
        "sixrooms scores 1",
        "sixrooms show --delve --seed 1",
        "sixrooms solve room.txt",
        "sixrooms tutorial",
        "platformer gate.level",
        "platformer --solve gate.level",
        "platformer --new --seed 1",
        "shooter --list mission.m",
    ],
)
def test_a_command_does_the_same_in_a_process_of_its_own(write, tmp_path, monkeypatch, line):
    write("3X9 h1,1 boulder1,2 chasm1,4 prize1,7")
    write(GATE, "gate.level")
    write("M 1.0\nLDN 24 10 5\n", "mission.m")
    store_game(LAIR, TO_DEATH, combat=True)
    store_game()
    monkeypatch.chdir(tmp_path)
    here, apart = (how(*line.split(), keys="q") for how in (run, run_apart))
    assert apart.stdout or not apart.returncode, apart.stderr
    assert (apart.returncode, apart.stdout) == (here.returncode, here.stdout)
