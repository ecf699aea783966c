"""What is recorded, and that it stays with its game."""

import random
import shutil
import time

import pytest

from sixrooms.app.frame import characters
from sixrooms.app.picture import line_of, row_of
from sixrooms.rogue.saves.games import list_games
from sixrooms.rogue.saves.recordings import past_game
from sixrooms.rogue.views.prompting import Prompting
from sixrooms.rogue.views.whole_level.view import MapView
from sixrooms.store.store import Store
from tests.rogue.saves.stored import (
    HALL,
    LAIR,
    TO_DEATH,
    Kept,
    result,
    resumed,
    sixrooms,
    sql,
    store_game,
    wait_until_stored,
)
from tests.rogue.saves.test_changing_disks import CHANGES, change
from tests.support.playing import Played
from tests.support.programs import PATIENCE, ROOT, Terminal, altered, run

KILL_BEFORE_THE_COMMIT = """
    import os
    from sixrooms.rogue.saves import scores
    scores.record = lambda _, __, ___, game, now: game.turns == 2 and os.kill(os.getpid(), 9)
"""


def texts(scene):
    return [characters(line_of(row)) for row in scene.grid]


def places(game_id=None):
    """The hero's column in each scene."""
    return [texts(each)[each.hero[0]].index("@") for each in past_game(Store(), game_id).recording]


def turns(game_id=None):
    return [scene.turn for scene in past_game(Store(), game_id).recording]


@pytest.mark.parametrize("seed", range(3))
def test_each_scene_is_what_the_screen_showed_colours_and_all(seed):
    played = Played(seed=seed, depth=1 + 4 * seed)
    played.state.hero.hit_points = played.state.hero.max_hit_points = 5000
    kept, shown = Kept.new(played.session), {}
    for key in random.Random(seed).choices("wasdoo>f.", k=120):
        kept.app.keep()
        lines = played.app.frame(24, 80).lines[:23]
        shown.setdefault(played.state.turns, tuple(row_of(line, 80) for line in lines))
        played.press(key)
    kept.close()
    recorded = {(scene.turn, scene.grid) for scene in past_game(Store(), None).recording}
    assert len(shown) > 20
    assert set(shown.items()) <= recorded


def test_every_step_of_a_walk_is_there_and_a_bump_into_a_wall_is_not():
    store_game("3X9 h1,1", "wwDdd")
    assert places() == [1, 2, 3, 4, 5, 6, 7]


def test_going_back_to_a_save_point_is_shown_as_it_happened():
    store_game(keys="dkddld")
    assert places() == [1, 2, 3, 4, 2, 3]


def test_it_runs_on_across_sittings_in_the_same_reel(home):
    store_game(keys="wd")
    result("--continue", keys="d")
    result("--continue", keys="d")
    assert places() == [1, 2, 3, 4]
    assert sql(home, "SELECT count(*) FROM reels") == [(1,)]


def test_a_long_game_is_whole_and_small(home):
    store_game("3X30 h1,1", "DA" * 20)
    recording = past_game(Store(), None).recording
    assert turns() == list(range(1081))
    assert [recording[index] for index in (0, 199, 200, 1080)] == [
        scene for scene in recording if scene.turn in (0, 199, 200, 1080)
    ]
    assert sql(home, "SELECT sum(length(data)) FROM reels")[0][0] < 100 * 1080


def test_it_outlives_its_game():
    store_game(LAIR, TO_DEATH, combat=True)
    assert list_games(Store()) == []
    assert "You die." in "".join(texts([*past_game(Store(), None).recording][-1]))


def test_a_kill_just_before_the_commit_loses_the_turn_and_its_scene_together(write):
    with Terminal(altered("sixrooms", KILL_BEFORE_THE_COMMIT, write(HALL))) as game:
        assert game.wait_for("Hp").press("dd").process.wait(PATIENCE) == -9
    assert (list_games(Store())[0].turns, turns()) == (1, [0, 1])
    session = resumed()
    assert (session.game.turns, session.game.hero.gold, len(session.messages.log)) == (1, 7, 1)


def test_killed_at_random_moments_the_game_and_its_recording_agree(write):
    chance = random.Random(17)
    with sixrooms(write("12X40 h5,5 g3,3 p7,9 g8,30")) as game:
        wait_until_stored(game.wait_for("Hp").press("."), 1)
    for _ in range(8):
        before = list_games(Store())[0].turns
        with sixrooms("--continue") as game:
            game.wait_for("Hp").press("".join(chance.choices("wasdWASD", k=1500)))
            game.wait_until(lambda before=before: list_games(Store())[0].turns > before)
            time.sleep(chance.uniform(0, 0.05))
        state, scenes = resumed().game, [*past_game(Store(), None).recording]
        assert sorted({scene.turn for scene in scenes}) == list(range(state.turns + 1))
        assert texts(scenes[-1])[2:] == MapView().frame(state, Prompting(), 24, 80, 80).text()[2:23]
        assert sum(stay.turns for stay in past_game(Store(), None).recap.stays) == state.turns


@pytest.mark.parametrize("how", CHANGES.values(), ids=CHANGES)
def test_all_of_it_follows_the_game_to_a_new_database(home, how):
    store_game("3X30 h1,1", "DA" * 5)
    kept = Kept.resumed()
    kept.app.keep()
    change(home, how)
    kept.close()
    assert turns() == list(range(271))
    assert past_game(Store(), None).recap.stays[0].turns == 270


def test_a_damaged_reel_costs_only_itself(home):
    store_game("3X30 h1,1", "DA" * 5)
    sql(home, "UPDATE reels SET data = x'00ff' WHERE number = 1")
    sql(home, "UPDATE recaps SET recap = x'c1'")
    assert result("--continue", keys="d")["turns"] == 271
    recording = past_game(Store(), None).recording
    assert (recording[199].turn, recording[271].turn) == (199, 271)
    assert texts(recording[200])[0] == "This part of the recording is damaged."


def test_a_game_from_before_recordings_has_none_until_it_goes_on(home):
    home.mkdir()
    shutil.copyfile(ROOT / "tests" / "fixtures" / "format-1.db", home / "sixrooms.db")
    for args in (["replay"], ["replay", 2], ["replay", 4, "--cast"], ["scores", 4]):
        done = run("sixrooms", *args)
        assert done.returncode == 2
        assert "before games were recorded" in done.stderr
    result("--continue", 1, keys="d")
    assert turns(1) == [2, 3]
    assert past_game(Store(), 1).recap.first_turn == 2


def test_an_older_release_can_still_end_a_game_that_it_has_open(home):
    store_game()
    sql(home, "REPLACE INTO scores VALUES (7, 5, 1, 'bat', 3, 'seed 3', 0, 9e9)")
    assert "killed by a bat" in run("sixrooms", "scores").stdout
    assert "game 7 has no recording" in run("sixrooms", "replay").stderr
