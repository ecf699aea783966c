"""Windows of any size, and getting a whole screen back."""

from tests.support.programs import Terminal, command


def test_a_game_starts_at_one_cell_and_plays_once_there_is_room(game):
    with game.start(1, 1) as terminal:
        terminal.wait_until(lambda: terminal.screen.cursor.hidden)
        terminal.resize(1, 80).wait_for("Need 40x12; this window is 80x1.")
        terminal.resize(60, 2).wait_for("Ne\ned")
        terminal.resize(12, 39).wait_for("39x12").resize(11, 40).wait_for("40x11")
        terminal.resize(70, 250).wait_for(game.ready)
        terminal.resize(2, 1).wait_until(lambda: terminal.text == "N\n").resize(1, 1)
        assert terminal.press("q").exit_status() == 0
        assert game.last_words in terminal.printed.replace(" nothing.", ":")


def test_a_game_plays_at_the_least_size(game):
    with game.start(12, 40) as terminal:
        terminal.wait_until(lambda: terminal.text.strip()).press(game.key).wait_for(game.answer)
        assert terminal.press("q").exit_status() == 0


def test_keys_take_no_turn_while_the_game_cannot_be_seen(rogue):
    with rogue.start(5, 30) as terminal:
        assert terminal.wait_for("Need").press("dddq").exit_status() == 0
        assert "You picked up nothing." in terminal.printed


def test_the_last_cell_is_written_and_what_lies_beyond_is_not(probe):
    with Terminal(probe, env={"TERM": "linux"}) as terminal:
        terminal.wait_for("=$").press("x").wait_for("keys: x")
        assert terminal.screen.display[-1] == "=" * 79 + "$"
        assert terminal.text.startswith("size 80x24")


def test_stale_size_variables_are_ignored(probe):
    with Terminal(probe, env={"LINES": "50", "COLUMNS": "132"}) as terminal:
        terminal.wait_for("size 80x24")


def test_a_resize_while_the_game_is_busy_needs_no_key_to_be_seen(probe):
    with Terminal([*probe, "--busy"]) as terminal:
        terminal.wait_for("size 80x24").resize(20, 60).wait_for("size 60x20")
        assert terminal.press("q").exit_status() == 0


def test_ctrl_l_redraws(game):
    with game.start() as terminal:
        game.play(terminal).screen.reset()
        terminal.press("\x0c").wait_for(game.answer)
        assert terminal.press("q").exit_status() == 0


def under_job_control(argv):
    return Terminal(["sh", "-mc", '"$@"; echo suspended; read line; fg >/dev/null', "sh", *argv])


def suspend(terminal):
    return terminal.press("\x1a").wait_for("suspended")


def test_ctrl_z_gives_the_terminal_back_and_fg_a_whole_screen(game):
    with under_job_control(command(game.name, *game.args)) as terminal:
        game.play(terminal).screen.reset()
        suspend(terminal).press("echoed").wait_for("echoed")
        terminal.press("\n").wait_for(game.answer)
        assert "suspended" not in terminal.text
        assert terminal.press("q").exit_status() == 0


def test_a_resize_while_suspended_needs_no_key_to_be_seen(probe):
    with under_job_control(probe) as terminal:
        suspend(terminal.wait_for("size 80x24"))
        terminal.resize(20, 60).press("\n").wait_for("size 60x20")
        assert terminal.press("q").exit_status() == 0
