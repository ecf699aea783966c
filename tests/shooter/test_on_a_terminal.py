"""The real command in a real pty."""

import signal

import pytest

from tests.shooter.missions import enemy, mission_text
from tests.support.programs import Terminal, command

# Divers so fast that they ram the ship in the first step, which is worth 250 points.
RAMMED = mission_text(enemy(3, speed=1000))


def ship_column(game):
    return next((line.index("|=/#") for line in game.screen.display if "|=/#" in line), None)


def test_with_no_file_its_own_mission_is_on_the_menu_and_pauses_and_quits():
    with Terminal(command("shooter")) as game:
        game.wait_for("Long way home").press("4").wait_for("long-way-home.m").wait_for("▄███▄")
        game.press("p").wait_for("P A U S E D")
        game.press("p").wait_until(lambda: "P A U S E D" not in game.text)
        assert game.press("q").exit_status() == 0
        assert "Left the mission in wave 1 of 5.\n0 points, $0, 0 kills.\n" in game.printed


def test_one_arrow_takes_the_ship_to_the_edge_on_a_plain_terminal():
    with Terminal(command("shooter"), env={"LC_ALL": "C", "TERM": "vt100"}) as game:
        game.wait_for("Campaign").press("2\r").wait_for("b sets off a bomb")
        game.press("\x1bOD").wait_until(lambda: ship_column(game) == 0)
        assert game.press("q").exit_status() == 0
        assert game.output.isascii()


def test_a_window_too_small_pauses_the_game():
    with Terminal(command("shooter")) as game:
        game.wait_for("Campaign").press("4").wait_for("b bomb").resize(5, 30).wait_for("Need 40x12")
        game.resize(12, 40).wait_for("P A U S E D")
        assert game.press("q").exit_status() == 0


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_prints_the_result_and_keeps_the_score(write, sent, status):
    argv = command("shooter", write(RAMMED, "a.m"))
    with Terminal(argv) as game:
        game.wait_for("POINTS 000250").process.send_signal(sent)
        assert game.exit_status() == status
        assert "250 points, $6, 1 kill.\nThat is your best" in game.printed
    with Terminal(argv) as game:
        assert game.wait_for("POINTS 000250").press("q").exit_status() == 0
        assert "Your best on this mission is 250 points." in game.printed


def test_a_broken_store_is_told_of_and_does_not_stop_play(write, home):
    home.write_text("a file, where a directory should be")
    with Terminal(command("shooter", write(RAMMED, "a.m"))) as game:
        game.wait_for("Scores cannot be kept").wait_for("POINTS 000250")
        assert game.press("q").exit_status() == 0
        assert f"scores are not kept: {home}" in game.printed


def test_a_file_name_cannot_command_the_terminal(write):
    with Terminal(command("shooter", write(mission_text(), "\x1b]0;x\a.m"))) as game:
        assert game.wait_for(r"\x1b]0;x\x07.m").press("q").exit_status() == 0
        assert b"\x1b]" not in game.output


def test_leaving_from_the_menu_says_so():
    with Terminal(command("shooter")) as game:
        assert game.wait_for("Campaign").press("q").exit_status() == 0
        assert "Left the mission before take-off.\n0 points, $0, 0 kills.\n" in game.printed
