import subprocess

import pytest

from tests.platformer.levels import GATE, GATE_WIN
from tests.support.programs import PATIENCE, Terminal, command, environment, run, run_apart

START = "$\\PaAX\n    A-\n"


@pytest.fixture
def play(write):
    def play_lines(*lines, level=GATE):
        done = run("platformer", write(level), keys="".join(f"{line}\n" for line in lines))
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return play_lines


def test_a_whole_game(play):
    assert play(*"xdxdaaadddxekdd", "h") == (
        START
        + f"You are not standing on a switch!\n\n{START}"
        + "\n$\\-PAX\n    A-\n"
        + "You do not have the key for that switch!\n\n$\\-PAX\n    A-\n"
        + "\n$\\-PAX\n    A-\n"
        + f"\n{START}"
        + "\n$P-aAX\n    A-\n"
        + "You picked up the key for switch a!\n\nP\\-aAX\n    A-\n"
        + "\n+P-aAX\n    A-\n"
        + "\n+\\PaAX\n    A-\n"
        + "\n+\\-PAX\n    A-\n"
        + "\n+\\-P-X\n    --\n"
        + "A: 0\n\n+\\-P-X\n    --\n"
        + "a: 1\n\n+\\-P-X\n    --\n"
        + "\n+\\-aPX\n    --\n"
        + "Congratulations, you win!\n"
    )


def test_keys_and_platforms_are_listed_in_order(play):
    level = "-----BC-\n\nc 1 0 2 0 1\nb 3 0 4 0 0\nP 0 0\nX 7 0"
    board = "Pc$b$-CX\n"
    assert play("k", "e", level=level) == f"{board}b: 0\nc: 0\n\n{board}B: 0\nC: 1\n\n{board}"


def test_help_has_a_line_for_each_command(play):
    lines = play("h").removeprefix(START).removesuffix(f"\n{START}").splitlines()
    assert [line[:3] for line in lines] == [f"{letter}: " for letter in "wsadxkehq"]


def test_a_command_is_one_lower_case_letter_in_any_white_space(play):
    unknown = ["", "D", "dd", "wa", "quit"]
    refusals = f"Command not recognised.\n\n{START}" * len(unknown)
    assert play(*unknown, " \tq\r", "d") == START + refusals


def test_bytes_that_are_not_text_are_an_unknown_command(write):
    done = subprocess.run(
        command("platformer", write(GATE)), input=b"\xff\n", capture_output=True, timeout=PATIENCE
    )
    assert done.stdout.decode() == f"{START}Command not recognised.\n\n{START}"


def test_each_board_is_sent_before_the_next_line_is_read(write):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    env = environment({"PYTHONUNBUFFERED": None})
    with subprocess.Popen(command("platformer", write(GATE)), env=env, **pipes) as game:
        assert game.stdout.read(len(START)) == START
        print("w", file=game.stdin, flush=True)
        assert game.stdout.read(len(START) + 1) == f"\n{START}"


def test_it_imports_no_curses_storage_or_solver(write):
    keys = "\n".join(GATE_WIN)
    imports = run_apart(
        "platformer", write(GATE), keys=keys, env={"PYTHONPROFILEIMPORTTIME": "1"}
    ).stderr
    assert "line_game" in imports
    assert not [name for name in ("curses", "sqlite", "storage", "solver") if name in imports]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Usage: ./platformer <level file>"),
        (["one", "two"], "Usage: ./platformer <level file>"),
        (["gone.txt"], "File gone.txt does not exist."),
        (["--screen", "gone.txt"], "File gone.txt does not exist."),
        (["\x1b[2J"], "File \\x1b[2J does not exist."),
        (["."], "File . could not be read: Is a directory."),
        (["big"], "File big is larger than maximum file size 1 MB."),
        (["loud"], "Level file contained invalid object \\x1b[2J."),
    ],
)
def test_an_error_is_one_line_on_stdout(write, tmp_path, arguments, message):
    write(GATE + "\n" * 2**20, "big")
    write(GATE + "\x1b[2J", "loud")
    done = run("platformer", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (1, message + "\n", "")


def test_on_a_terminal_an_error_also_points_to_its_line(write):
    path = write(GATE.replace("X 5 0", "X 5"))
    with Terminal(command("platformer", path)) as game:
        assert game.exit_status() == 1
        assert game.printed.splitlines() == [
            "Could not find 2 integers for exit.",
            f"platformer: cannot load {path}:5",
        ]


@pytest.mark.parametrize(
    ("old", "new", "said", "cause"),
    [
        ("\n\n", "\n \n", "position 0, 2", "3: this line holds white space; the line after"),
        ("\n\n", "\n", "position 0, 2", "3: an empty line must come between"),
        ("A-\n*", "A-\t\n*", "position 6, 0", "1: this row ends in white space"),
    ],
)
def test_a_cause_that_cannot_be_seen_is_named_on_the_second_line(write, old, new, said, cause):
    path = write(GATE.replace(old, new))
    with Terminal(command("platformer", path)) as game:
        assert game.exit_status() == 1
        first, second = game.printed.splitlines()
    assert first == f"Found invalid tile at {said} in the level."
    assert second.startswith(f"platformer: cannot load {path}:{cause}")
