"""The first frame does not wait for the store, and a game that waits for a key uses no CPU."""

import re
from pathlib import Path

import pytest

LOOKS = 15


def test_the_first_frame_comes_before_the_store_is_imported(game):
    with game.start(env={"PYTHONPROFILEIMPORTTIME": "1"}) as terminal:
        terminal.wait_until(lambda: b"sqlite3" in terminal.output)
        assert game.ready.split()[0].encode() in terminal.output.partition(b"sqlite3")[0]


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="needs Linux's /proc")
def test_a_waiting_game_falls_asleep_and_is_not_woken(game):
    with game.start() as terminal:
        status = Path(f"/proc/{terminal.process.pid}/status")
        seen = []

        def sleeps_on():
            seen.append(re.findall(r"(?:State|ctxt_switches):\s+(\w+)", status.read_text()))
            return seen[-1][0] == "S" and seen[-LOOKS:] == [seen[-1]] * LOOKS

        game.play(terminal).wait_until(sleeps_on)
        assert terminal.press("q").exit_status() == 0
