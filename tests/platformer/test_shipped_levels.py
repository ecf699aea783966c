import os

import pytest

from sixrooms.files import asset_path
from sixrooms.platformer.line_game import replies
from sixrooms.platformer.playing.puzzles import shipped_puzzles
from sixrooms.platformer.solver import solve

PUZZLES = shipped_puzzles()
each_level = pytest.mark.parametrize(
    "level", [pytest.param(puzzle.level, id=puzzle.title) for puzzle in PUZZLES]
)


def test_all_ten_are_offered_and_they_rise_to_eight_groups():
    groups = [len(puzzle.level.groups) for puzzle in PUZZLES]
    assert len(groups) == len(os.listdir(asset_path("platformer"))) == 10
    assert groups == sorted(groups)
    assert (groups[0], groups[-1]) == (0, 8)


@each_level
def test_it_can_be_won(level):
    *_, last_reply = replies(level, solve(level).moves)
    assert last_reply == "Congratulations, you win!"


@each_level
def test_it_cannot_be_won_without_any_one_of_its_switches(level):
    def without(group):
        return level._replace(switches={p: g for p, g in level.switches.items() if g != group})

    assert [group for group in level.groups if solve(without(group)).moves] == []
