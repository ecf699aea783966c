import random

import pytest

from sixrooms.grid.cells import Grid, each, union
from sixrooms.grid.search import search
from sixrooms.rogue.planning.effort import Effort
from sixrooms.rogue.planning.plates.board import Board, Puzzle
from sixrooms.rogue.planning.plates.covering import Covering
from sixrooms.rogue.solver.proof import Verdict
from tests.rogue.solver.puzzles import proved

GRID = Grid(5)
EIGHT = (
    "boulder3,3 boulder3,5 boulder3,7 boulder5,3 boulder5,7 boulder7,3 boulder7,5 boulder7,7 "
    "plate4,4:a plate4,5:a plate4,6:a plate5,4:a plate5,6:a plate6,4:a plate6,5:a plate6,6:a"
)


def random_puzzle(seed):
    dice = random.Random(seed)
    cells = [(row, col) for row in range(4) for col in range(5)]
    floor = dice.sample(cells, dice.randint(16, 19))
    middle = [cell for cell in floor if 0 < cell[0] < 3 and 0 < cell[1] < 4]
    boulders = dice.sample(middle, min(dice.randint(2, 3), len(middle)))
    plates = dice.sample(floor, len(boulders) - (dice.random() < 0.2))
    hero = dice.choice([cell for cell in floor if cell not in boulders])
    board = Board(GRID, GRID.cells(floor), GRID.cells(floor))
    return Puzzle(board, GRID.cells(plates), GRID.cells(boulders), GRID.cells([hero]))


def ends_by_every_step(puzzle):
    """Where the hero can be as the last plate is covered."""
    board, plates, boulders, hero = puzzle

    def onward(state):
        boulders, hero = state
        for side, ahead in enumerate(GRID.sides(hero) if plates & ~boulders else ()):
            if ahead & board.floor & ~boulders:
                yield boulders, ahead
            elif ahead & boulders and (end := GRID.sides(ahead)[side] & board.floor & ~boulders):
                yield boulders ^ ahead | end, ahead

    return union(hero for at, hero in search([(boulders, hero)], onward) if not plates & ~at)


def end_of(puzzle, pushes):
    board, plates, boulders, hero = puzzle
    for start, end in pushes:
        reach = board.joined(hero, board.floor & ~boulders)
        assert (start, end, start) in board.pushes(boulders, reach, board.floor & ~boulders)
        boulders, hero = boulders ^ start | end, start
    assert not plates & ~boulders
    return board.joined(hero, board.floor & ~boulders)


def test_it_finds_a_way_to_every_end_that_single_steps_reach():
    ways = []
    for puzzle in (it for it in map(random_puzzle, range(250)) if it.plates & ~it.boulders):
        covering = Covering(puzzle, Effort(500))
        while not covering.is_done:
            covering.advance()
        ends, real = [end_of(puzzle, way) for way in covering.ways], ends_by_every_step(puzzle)
        assert bool(ends) == bool(real), puzzle
        assert puzzle.spare or all(cell & union(ends) for cell in each(real)), puzzle
        ways.append(len(ends))
    assert ways.count(0) > 25 and ways.count(1) > 10


@pytest.mark.parametrize(
    "text",
    [
        f"11X13 h1,1 {EIGHT} gate1,10-9,10:a s1,11",
        f"11X13 h1,1 {EIGHT} boulder8,8 g2,5 M9,1:bat gate1,10-9,10:a s1,11",
        f"rules: delve\n3X5 h1,1 de1\n11X11 dw1 {EIGHT} de1:a\n3X5 dw1 s1,2",
    ],
)
def test_eight_boulders_take_few_states(play, text):
    text = f"ending: Done.\n{text}"
    assert play(text, proved(text, most_states=20_000).keys).result["outcome"] == "won"


def test_plates_that_cannot_all_be_covered_are_proved_so_in_few_states():
    """Only the boulder at 1,3 can ever be on the top row."""
    plates = "plate1,5:a plate1,6:a plate5,5:a plate6,6:a"
    loose = "boulder1,3 boulder4,3 boulder6,3 boulder7,5 wall2,2-2,8"
    text = f"11X13 h3,1 {plates} {loose} gate1,10-9,10:a s8,11"
    assert proved(text, most_states=50).verdict is Verdict.NO_WAY


def test_so_they_are_in_a_room_that_has_a_door():
    """Each boulder could get to the top row, but the hero could never get behind it there."""
    plates = "plate4,4:a plate5,5:a plate1,8:a plate1,9:a wall2,2-2,9 floor2,5 wall1,1-1,3"
    loose = "boulder3,3 boulder4,5 boulder5,6 boulder5,3"
    text = f"3X5 h1,1 de1\n9X11 dw4 de4:a {plates} {loose}\n3X5 dw1 s1,2"
    assert proved(text, most_states=5000).verdict is Verdict.NO_WAY


def test_a_way_is_not_sought_only_through_the_plates():
    text = f"11X11 h1,1 {EIGHT} plate1,9:a de1:a ds1:b key9,9:b\n3X5 s1,2\n3X3\n3X5 s1,2"
    assert proved(text, most_states=2000).verdict is Verdict.SOLVED
