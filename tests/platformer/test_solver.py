import itertools
import sys

from hypothesis import given, settings

from benchmarks.solver import worst_level
from sixrooms.cli import platformer as cli
from sixrooms.platformer import rules
from sixrooms.platformer.loading import parse_level
from sixrooms.platformer.solver import solve
from tests.platformer.levels import GATE, GATE_WIN, WALLED_OFF, random_levels
from tests.support.programs import run


def fewest_moves_by_brute_force(level):
    distances = {rules.starting_state(level): 0}
    queue = list(distances)
    for state in queue:
        if state.position == level.exit:
            return distances[state]
        for move in rules.MOVES:
            after, _ = rules.play(level, state, move)
            if after not in distances:
                distances[after] = distances[state] + 1
                queue.append(after)
    return None


def test_a_solution_is_one_command_a_line_and_wins(write):
    path = write(GATE)
    solved = run("platformer", "--solve", path)
    assert (solved.returncode, solved.stdout) == (0, "".join(f"{move}\n" for move in GATE_WIN))
    assert run("platformer", path, keys=solved.stdout).stdout.endswith("you win!\n")


def test_a_level_with_no_win_is_said_to_have_none(write):
    done = run("platformer", "--solve", write(WALLED_OFF))
    assert (done.returncode, done.stdout) == (1, "")
    assert "this level cannot be won" in done.stderr


def test_solving_needs_a_file():
    done = run("platformer", "--solve")
    assert done.returncode == 2
    assert "--solve needs a level file" in done.stderr


def test_progress_goes_to_stderr_once_a_second_has_passed(write, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["platformer", "--solve", str(write(GATE))])
    for tick, progress in ((0.001, ""), (1, "platformer: solving; 5 states tried\n")):
        monkeypatch.setattr(cli, "monotonic", itertools.count(0, tick).__next__)
        assert cli.main() == 0
        assert capsys.readouterr() == ("\n".join(GATE_WIN) + "\n", progress)


@settings(max_examples=200)
@given(random_levels())
def test_it_agrees_with_trying_every_move(text):
    level = parse_level(text)
    moves = solve(level).moves
    assert (moves and len(moves)) == fewest_moves_by_brute_force(level)
    state = rules.starting_state(level)
    for move in moves or ():
        assert state.position != level.exit
        state, _ = rules.play(level, state, move)
    assert (state.position == level.exit) == bool(moves)


def test_the_states_tried_do_not_grow_with_the_board():
    search = solve(parse_level(worst_level(4)))
    assert (search.moves, search.states_tried) == (None, 1 + 4 * 3**4)
