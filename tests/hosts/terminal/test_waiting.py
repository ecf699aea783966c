"""A game that waits for a key uses no CPU."""

import re
from pathlib import Path

import pytest

LOOKS = 15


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
