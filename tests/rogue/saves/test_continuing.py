"""`--continue`, and what is stored when."""

import random
import subprocess
import time

import pytest

from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.saves import codec
from sixrooms.rogue.saves.games import list_games
from sixrooms.store.store import Store
from tests.rogue.saves.stored import (
    HALL,
    result,
    resumed,
    sixrooms,
    store_game,
    wait_until_stored,
)
from tests.support.playing import Played
from tests.support.programs import PATIENCE, ROOT, altered, command, run

CTRL_C_IN_MID_TURN = """
    import signal
    from sixrooms.rogue.classic.hero import body
    usual = body.live_a_turn
    body.live_a_turn = lambda game: (signal.raise_signal(signal.SIGINT), usual(game))
"""


def test_quitting_says_how_to_continue_and_that_needs_no_level_file(write):
    room = write(HALL)
    with sixrooms(room, stdout=subprocess.DEVNULL) as game:
        assert game.wait_for("Hp").press("dq").exit_status() == 0
        assert game.printed.endswith("The game is kept; 'sixrooms --continue 1' goes on with it.\n")
    room.unlink()
    with sixrooms("--continue") as game:
        assert "Gold: 7" in game.wait_for("Hp").text
        assert game.press("d").wait_for("Gold: 12").press("q").exit_status() == 0
        assert "(12 pieces)" in game.printed


@pytest.mark.parametrize("start", [[], [ROOT / "assets" / "room.txt", "--combat", "--hallways"]])
def test_after_kill_9_a_game_goes_on_as_if_it_had_never_stopped(start):
    start, after = [*start, "--seed", 5], "ooo>>ooo" + "wdsa" * 20
    with sixrooms(*start) as game:
        wait_until_stored(game.wait_for("Hp").press("."), 1)
        game.process.kill()
    assert result("--continue", keys=after) == result(*start, keys="." + after)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_that_is_reloaded_at_every_key_is_the_same_game(seed):
    keys = random.Random(seed).choices("wasdwasdoo>>f.", k=150)
    straight, broken = (Played(seed=seed, depth=1 + 3 * seed) for _ in range(2))
    for played in (straight, broken):
        played.state.hero.hit_points = played.state.hero.max_hit_points = 500
    for key in keys:
        straight.press(key)
        broken.press(key)
        broken.session.switch_to(codec.decode(codec.encode(broken.state)))
    assert straight.state.turns > 20
    assert codec.encode(broken.state) == codec.encode(straight.state)


def test_messages_and_the_save_point_come_back():
    left = store_game(keys="dkd")
    session = resumed()
    assert session.messages.log == left.session.messages.log != []
    HeadlessGame(session).type("l")
    assert session.game.hero.gold == 7


def test_without_an_id_it_is_the_game_last_played():
    store_game(keys="d")
    store_game(keys="dd")
    assert result("--continue")["gold"] == 12
    assert result("--continue", 1)["gold"] == 7
    assert result("--continue", 1, keys="dd")["gold"] == 112
    assert result("--continue")["gold"] == 112


def test_ctrl_c_on_piped_keys_waits_for_the_end_of_the_turn():
    store_game(keys=".")
    argv = altered("sixrooms", CTRL_C_IN_MID_TURN, "--continue")
    done = subprocess.run(argv, input=b"...", capture_output=True, timeout=PATIENCE)
    assert done.returncode == 130
    assert codec.encode(resumed().game) == codec.encode(Played(HALL, "..").state)


def test_a_signal_ends_the_wait_for_piped_keys():
    store_game()
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command("sixrooms", "--continue"), **pipes) as game:
        game.stdin.write(b"d")
        game.stdin.flush()
        give_up = time.monotonic() + PATIENCE
        while list_games(Store())[0].turns < 2:
            assert time.monotonic() < give_up
        game.terminate()
        assert game.wait(PATIENCE) == 143
        assert b"(12 pieces)" in game.stdout.read()


def test_a_game_that_took_no_turn_is_not_stored(write):
    with sixrooms(write(HALL)) as game:
        assert game.wait_for("Hp").press("wk%q").exit_status() == 0
        assert "--continue" not in game.printed
    assert list_games(Store()) == []


def test_a_new_game_from_piped_keys_stores_nothing(write, home):
    assert result(write(HALL), keys="dkd")["gold"] == 12
    assert not home.exists()


@pytest.mark.parametrize(("args", "said"), [([], "game to continue"), ([7], "game 7")])
def test_a_game_that_is_not_there_is_refused(args, said):
    done = run("sixrooms", "--continue", *args)
    assert done.returncode == 2
    assert f"there is no unfinished {said}" in done.stderr
