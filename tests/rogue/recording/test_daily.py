"""`sixrooms --daily`, and the Delve's scores."""

import calendar
import json
import re
import subprocess

import pytest

from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.saves.games import list_games
from sixrooms.rogue.saves.recordings import past_game
from sixrooms.rogue.saves.scores import best_scores
from sixrooms.store.store import Store
from sixrooms.version import VERSION
from tests.rogue.saves.stored import LAIR, TO_DEATH, Kept, store_game, table
from tests.support.playing import Played
from tests.support.programs import PATIENCE, Terminal, altered, environment, run

NOON = calendar.timegm((2031, 3, 5, 12, 0, 0))
HOUR = 3600
# The Delve's balance may change, so these heroes die of a second turn.
CHANGES = """
    import time
    from sixrooms.rogue.engine import turn
    now, usual_act = time.time, turn.act
    time.time = lambda start=now(): {when} + now() - start
    def act(game, action):
        if game.turns:
            turn.hurt_hero(game, 1000, "rat")
        return usual_act(game, action)
    turn.act = act
"""


def daily(*args, when=NOON):
    return altered("sixrooms", CHANGES.format(when=when), *(args or ["--daily"]))


def piped(argv, keys, zone="UTC"):
    env = environment({"TZ": zone})
    return subprocess.run(
        argv, input=keys, capture_output=True, text=True, env=env, timeout=PATIENCE
    )


def seed_at(when, zone):
    return json.loads(piped(daily("--daily", "--json", when=when), ".", zone).stdout)["seed"]


def take_a_turn(game):
    known = len(list_games(Store()))
    game.wait_for("quit").press(".").wait_until(lambda: len(list_games(Store())) > known)


def die(game):
    """Gives the last three lines."""
    game.wait_for("quit").press(".").wait_for("HERE LIES").press("q")
    assert game.exit_status() == 0
    return game.printed.splitlines()[-3:]


def test_the_game_turns_over_at_midnight_in_utc_wherever_you_are():
    today = {seed_at(NOON - 12 * HOUR, "UTC+12"), seed_at(NOON + 11.9 * HOUR, "UTC-13")}
    assert len(today) == 1
    assert seed_at(NOON + 12 * HOUR, "UTC+12") not in today


def test_only_the_first_try_counts_and_it_goes_on_until_it_ends():
    with Terminal(daily()) as game:
        take_a_turn(game.wait_for("the one that counts"))
    with Terminal(daily()) as game:
        first = die(game.wait_for("Welcome back"))
    assert first[:2] == [f"Six Rooms {VERSION}, the Delve of 2031-03-05", "[x] Fell on level 1"]
    assert re.fullmatch(r"1 turn, \d+ kills?, first try", first[2])
    assert all(line in run("sixrooms", "scores", 1).stdout for line in first)
    with Terminal(daily()) as game:
        take_a_turn(game.wait_for("This is practice"))
        assert die(game)[2].endswith("practice")
    assert {score.id: score.practice for score in best_scores(Store())} == {1: False, 2: True}


def test_a_try_keeps_its_day_past_midnight_and_the_next_day_is_new():
    with Terminal(daily()) as game:
        take_a_turn(game)
    with Terminal(daily(when=NOON + 24 * HOUR)) as game:
        game.wait_for("2031-03-06").wait_for("the one that counts")
    with Terminal(daily("--continue", when=NOON + 24 * HOUR)) as game:
        assert die(game)[0].endswith("2031-03-05")


def test_deleting_the_first_try_does_not_give_another():
    with Terminal(daily()) as game:
        take_a_turn(game)
    assert run("sixrooms", "games", "--delete", 1).returncode == 0
    with Terminal(daily()) as game:
        game.wait_for("This is practice")


def test_of_two_windows_the_first_to_take_a_turn_counts():
    with Terminal(daily()) as slow, Terminal(daily()) as quick:
        slow.wait_for("the one that counts")
        take_a_turn(quick)
        take_a_turn(slow)
        assert die(slow)[2].endswith("practice")
        assert die(quick)[2].endswith("first try")


def test_piped_keys_are_practice_and_leave_stdout_to_the_list(home):
    done = piped(daily(), "..")
    assert done.stdout == "You picked up nothing.\n"
    assert done.stderr.endswith("practice\n")
    assert not home.exists()


def test_it_is_played_unstored_if_the_database_is_damaged(home):
    home.mkdir()
    (home / "sixrooms.db").write_text("not a database" * 100)
    with Terminal(daily()) as game:
        game.wait_for("NOT STORED")


@pytest.mark.parametrize("extra", [["--seed", 1], ["--hero", "thief"], ["--continue"], ["a.txt"]])
def test_the_date_alone_decides(extra):
    done = run("sixrooms", "--daily", *extra)
    assert done.returncode == 2
    assert "the date decides" in done.stderr


def test_the_delve_has_its_own_table_ranked_by_wins_and_depth():
    store_game(LAIR, TO_DEATH, combat=True)
    dungeon = table("scores")
    ends = ("warden", 2, 900, "rat"), ("thief", 12, 50, "imp"), ("witch", 12, 0, None)
    for hero, depth, gold, killer in ends:
        played = Played(keys=".", seed=5, hero=hero)
        game = played.state
        game.deepest, game.hero.gold, game.killer = depth, gold, killer
        game.outcome = Outcome.DIED if killer else Outcome.WON
        kept = Kept.new(played.session, f"{hero} seed 5")
        kept.close()
    rows = [re.sub(r" \d{4}-\d\d-\d\d", "", row) for row in table("scores")[len(dungeon) :]]
    assert table("scores")[: len(dungeon)] == dungeon
    assert rows == [
        "",
        "The Delve",
        "Hero Rank Level Fate Seed Date ID",
        "1 witch 0 12 won 5 4",
        "2 thief 0 12 killed by an imp 5 3",
        "3 warden 0 2 killed by a rat 5 2",
    ]


def test_a_kill_in_the_delve_is_counted():
    played = store_game("rules: delve\n3X9 h1,1 M1,2:rat", "ffff")
    assert not played.state.stage.monsters
    assert past_game(Store(), 1).recap.stays[0].kills == 1
