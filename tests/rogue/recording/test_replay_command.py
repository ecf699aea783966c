"""`sixrooms replay`."""

import json
import os
import re

import pyte
import pytest

from sixrooms.rogue.saves.games import list_games
from sixrooms.store.store import Store
from tests.rogue.saves.stored import (
    HALL,
    LAIR,
    TO_DEATH,
    result,
    sixrooms,
    sql,
    store_game,
    table,
    wait_until_stored,
)
from tests.support.programs import run

LEFT, RIGHT, UP, END = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[F"


def cast_screens(*args):
    header, *events = map(
        json.loads, run("sixrooms", "replay", "--cast", *args).stdout.splitlines()
    )
    assert header["version"] == 2
    assert [event[0] for event in events] == sorted(event[0] for event in events)
    screen = pyte.Screen(header["width"], header["height"])
    for _, _, output in events:
        pyte.Stream(screen).feed(output)
        yield screen


def cells(screen):
    return [[screen.buffer[row][col][:4] for col in range(80)] for row in range(23)]


def test_it_plays_to_the_end_by_itself_and_steps_both_ways():
    store_game("3X9 h1,1", "wddd")
    with sixrooms("replay") as replay:
        replay.wait_for("turn 3, end").wait_for("|...@...|")
        replay.press(LEFT + "a").wait_for("turn 1,").wait_for("|.@.....|").wait_for("Space play")
        replay.press(RIGHT).wait_for("|..@....|").press(UP).wait_for("turn 2, 2x")
        assert replay.press(" ").wait_for("turn 3, end").press("q").exit_status() == 0


def test_it_jumps_between_levels():
    played = store_game("3X9 h1,1 s1,3", "wdd>...")
    assert played.state.depth == 2
    with sixrooms("replay") as replay:
        replay.wait_for("Hp").press(END).wait_for("end")
        replay.press("<").wait_for("You reach level 2").wait_for("Space play")
        replay.press("<").wait_for("turn 0,").wait_for("Level: 1")
        replay.press(">").wait_for("You reach level 2")


def test_a_small_window_keeps_the_hero_and_the_status_line():
    store_game("20X78 h18,70", "d")
    with sixrooms("replay", rows=12, cols=40) as replay:
        replay.wait_for("..@.").wait_for("Level: 1").wait_for("q quit")


def test_the_cast_ends_on_the_screen_that_the_player_saw(write):
    with sixrooms(write("5X20 h1,1 g1,2:7 p1,5 M3,9 w2,2")) as game:
        wait_until_stored(game.wait_for("Hp").press("d"), 1)
        game.press("s").wait_for("You pick up")
        game.wait_until(lambda: list_games(Store())[0].turns == 2)
        *_, last = cast_screens()
        game.wait_until(lambda: cells(game.screen) == cells(last))


def test_the_cast_holds_wide_text_and_no_control_codes_from_a_title():
    store_game('3X9 h1,1 sign1,2:"宝物 é"', "d.", title="\x1b]0;x\x07")
    assert any("宝物 é" in screen.display[0] for screen in cast_screens())
    header = run("sixrooms", "replay", "--cast").stdout.splitlines()[0]
    assert json.loads(header)["title"].isprintable()


def test_without_an_id_it_is_the_game_last_played_finished_or_not():
    store_game()
    store_game(LAIR, TO_DEATH, combat=True)
    assert "You die" in "".join([*cast_screens()][-1].display)
    result("--continue", keys="d")
    assert "Gold: 12" in "".join([*cast_screens()][-1].display)
    assert "You die" in "".join([*cast_screens(2)][-1].display)
    latest, dead = run("sixrooms", "replay", "--list").stdout.splitlines()[1:]
    assert re.fullmatch(r" 1 .* unfinished +room.txt", latest)
    assert re.fullmatch(r" 2 .* killed by a dragon on level 1 +room.txt", dead)


def swell(home):
    sql(home, "UPDATE reels SET data = randomblob(500000) WHERE game = 1")
    return os.path.getsize(home / "sixrooms.db")


def test_deleting_frees_the_space_and_keeps_the_rest(home):
    store_game(LAIR, TO_DEATH, combat=True)
    store_game()
    size = swell(home)
    assert run("sixrooms", "replay", "--delete", 1).returncode == 0
    assert os.path.getsize(home / "sixrooms.db") < size - 400_000
    assert "it was deleted" in run("sixrooms", "replay", 1).stderr
    assert run("sixrooms", "scores", 1).stdout.startswith("Killed by a dragon")
    assert len(table("scores")) == len(table("games")) == 1
    assert run("sixrooms", "replay", 2, "--cast").returncode == 0


def test_deleting_leaves_an_open_game_alone(home, write):
    store_game()
    size = swell(home)
    with sixrooms(write(HALL)) as game:
        wait_until_stored(game.wait_for("Hp").press("d"), 1)
        assert "open in another window" in run("sixrooms", "replay", "--delete", 2).stderr
        assert run("sixrooms", "replay", "--delete", 1).returncode == 0
        assert os.path.getsize(home / "sixrooms.db") >= size
        assert game.press("dq").exit_status() == 0
        assert "--continue 2" in game.printed
    assert sql(home, "SELECT game, scenes FROM reels") == [(2, 3)]


def test_deleting_a_game_deletes_its_recording(home):
    store_game()
    run("sixrooms", "games", "--delete", 1)
    assert sql(home, "SELECT game FROM reels UNION SELECT game FROM recaps") == []


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ([9], "there is no game 9"),
        (["--delete", 9], "there is no recording 9"),
        ([1, "--delete", 1], "ID goes with neither"),
        ([1], "watching needs a terminal"),
    ],
)
def test_what_cannot_be_done_is_refused(args, said):
    store_game()
    done = run("sixrooms", "replay", *args)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


def test_before_any_game_it_says_so():
    assert "no game has been played yet" in run("sixrooms", "replay").stderr
    assert run("sixrooms", "replay", "--list").stdout == "There are no recordings.\n"
