import copy
import pickle
import random
import re
import subprocess
import sys
import warnings
import zlib

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sixrooms
from tests.support.programs import ROOT

NORTH, EAST, SOUTH, WEST, STAIRS, UP, REST, TAKE, STRIKE, OWN_MOVE = *range(9), 12
USE, DROP, ANSWER, AIM = range(4)
KEY_AND_DOOR = "3X7 h1,2 key1,1:brass gate1,3:brass s1,4"


def make(name="Level", **options):
    return gymnasium.make(f"sixrooms.gym:SixRooms/{name}-v0", **options)


def started(text, **options):
    env = make(text=text, **options)
    env.reset(seed=1)
    return env


def on_row(row, verb):
    return 16 + 7 * row + verb


def rows_of(seen):
    return "\n".join(row.tobytes().decode().rstrip() for row in seen["chars"]).rstrip()


def name_code(name):
    return zlib.crc32(name.encode()) >> 1


def allowed(info):
    return np.flatnonzero(info["action_mask"]).tolist()


@pytest.mark.parametrize("name", ["Level", "Dungeon", "Delve"])
def test_gymnasium_finds_no_fault(name):
    env = make(name, render_mode="ansi", **({"text": KEY_AND_DOOR} if name == "Level" else {}))
    with warnings.catch_warnings(action="error"):
        check_env(env.unwrapped)


def test_the_mask_follows_the_key_and_the_last_stairs_pay():
    env = make(text=KEY_AND_DOOR)
    assert allowed(env.reset(seed=0)[1]) == [WEST]
    steps = [env.step(action) for action in (WEST, EAST, EAST, EAST, EAST, STAIRS)]
    assert allowed(steps[1][4]) == [EAST, WEST]
    assert allowed(steps[4][4]) == [EAST, WEST, STAIRS]
    assert [step[1:4] for step in steps] == [(0, False, False)] * 5 + [(1, True, False)]
    assert env.step(STAIRS)[1:3] == (0, True)


def test_earlier_stairs_pay_nothing_and_the_map_fits_every_level(write):
    env = make(path=write("3X4 h1,1 s1,2\nlevel: Below\n4X9 h1,1 prize1,2"))
    assert env.reset(seed=0)[0]["chars"].shape == (4, 9)
    assert [env.step(it)[1:3] for it in (EAST, STAIRS, EAST)] == [(0, False)] * 2 + [(1, True)]


def test_no_trapdoor_leads_out_of_the_file():
    seen = started("3X6 h1,1 trap1,2:trapdoor s1,4").step(EAST)[0]
    assert "|.@.%|" in rows_of(seen)


def test_death_terminates_and_the_step_limit_truncates():
    env = started("rules: combat\n3X4 h1,1 M1,2:dragon")
    seen, reward, *_ = next(step for _ in range(99) if (step := env.step(EAST))[2])
    assert (seen["status"][0], reward) == (0, 0)
    env = started(KEY_AND_DOOR, max_episode_steps=2)
    assert [env.step(NORTH)[2:4] for _ in range(2)] == [(False, False), (False, True)]


def test_a_calm_monster_blocks_a_step_but_can_be_struck():
    _, info = make(text="3X5 h1,1 M1,2:orc", all_actions=True).reset(seed=0)
    assert [action for action in allowed(info) if action < 16] == [REST, STRIKE + EAST]


def test_an_arrow_is_shot_in_one_step():
    env = started("3X8 h1,1", all_actions=True, render_mode="ansi")
    before = env.step(REST)[0]["pack"][3]
    seen = env.step(on_row(3, AIM + EAST))[0]
    assert before[:2].tolist() == [ord(")"), name_code("arrow")]
    assert seen["pack"][3][2] == before[2] - 1
    assert "|@....)|" in rows_of(seen)
    assert "The arrow clatters to the ground." in env.render()


def test_a_scroll_that_asks_is_answered_by_the_next_action():
    env = started("gear: scroll-of-identify\n3X5 h1,1 p1,2:healing", all_actions=True)
    assert on_row(1, ANSWER) not in allowed(env.step(EAST)[4])
    assert on_row(1, ANSWER) in allowed(env.step(on_row(0, USE))[4])
    seen = env.step(on_row(1, ANSWER))[0]
    assert seen["pack"][:2, 1].tolist() == [0, name_code("potion of healing")]


def test_genocide_is_answered_with_a_letter_and_a_question_lapses():
    env = started("gear: scroll-of-genocide\n3X6 h1,1 M1,4:troll", all_actions=True)
    troll = on_row(ord("T") - ord("A"), ANSWER)
    env.step(on_row(0, USE))
    assert troll not in allowed(env.step(EAST)[4])
    env.step(on_row(0, USE))
    assert "|.@..|" in rows_of(env.step(troll)[0])


def test_a_thing_beyond_the_last_row_takes_one_that_comes_free():
    env = started("gear: " + "mace, " * 48 + "ration\n3X5 h1,1", all_actions=True)
    assert env.step(on_row(2, DROP))[0]["pack"][2][0] == ord(":")


@pytest.mark.parametrize("name", ["Dungeon", "Delve"])
def test_an_episode_is_the_game_of_that_seed(name):
    env, chance, moved = make(name), random.Random(1), 0
    for seed in range(4):
        game, (seen, _) = sixrooms.Game(seed=seed, delve=name == "Delve"), env.reset(seed=seed)
        for action in chance.choices(range(4), k=200):
            assert rows_of(seen) == "\n".join(game.map).rstrip()
            assert seen["status"][:5].tolist() == [*game.status.values()][:5]
            names = [name_code(item["name"]) for item in game.pack]
            assert [code for code in seen["pack"][:, 1] if code] == names
            marks = {tuple(cell) for monster in game.monsters for cell in monster["threatens"]}
            assert {*zip(*seen["threats"].nonzero(), strict=True)} == marks
            seen = env.step(action)[0]
            game.press("wdsa"[action])
        moved += game.status["turns"]
    assert moved > 300


@pytest.mark.parametrize("name", ["Dungeon", "Delve"])
def test_any_allowed_action_can_be_taken(name):
    env, chance = make(name), random.Random(2)
    _, info = env.reset(seed=2)
    for _ in range(600):
        seen, _, is_over, _, info = env.step(chance.choice(allowed(info)))
        assert seen in env.observation_space
        if is_over:
            _, info = env.reset()


def test_the_delves_own_move_and_shrines_are_within_reach():
    env = started("rules: delve\n5X9 h2,1 m2,2:boon M2,7", all_actions=True)
    seen, *_, info = env.step(EAST)
    assert TAKE in allowed(info)
    assert TAKE not in allowed(env.step(TAKE)[4])
    env = make("Delve", hero="thief")
    seen, info = env.reset(seed=1)
    own_move = next(action for action in allowed(info) if OWN_MOVE <= action < 16)
    assert env.step(own_move)[0]["status"][5:7].tolist() != seen["status"][5:7].tolist()


def test_a_long_game_pays_for_each_new_depth():
    env = make("Dungeon")
    env.reset(seed=58)
    assert not any(env.step("nesw".index(way))[1] for way in "eeeeeesssssswwwwwwwwwssssseeeeeesss")
    assert env.step(STAIRS)[1:3] == (1, False)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("name", ["Dungeon", "Delve"])
def test_a_clone_goes_on_alike_and_apart(name, clone):
    env = make(name)
    env.reset(seed=3)
    actions = [on_row(0, USE), *random.Random(3).choices(range(4), k=60)]
    stories = [[rows_of(each.step(it)[0]) for it in actions] for each in (clone(env), env)]
    assert stories[0] == stories[1]
    assert len(set(stories[0])) > 5


def test_a_seed_fixes_the_episodes_that_follow():
    env = make("Dungeon")
    maps = [rows_of(env.reset(seed=seed)[0]) for seed in (5, None, 5, None)]
    assert maps[0] == maps[2] != maps[1] == maps[3]


def test_vector_environments_work_under_spawn():
    envs = gymnasium.make_vec(
        "sixrooms.gym:SixRooms/Level-v0", 2, "async", {"context": "spawn"}, text="3X5 h1,1 prize1,2"
    )
    envs.reset(seed=0)
    rewards = envs.step(np.array([EAST, WEST]))[1]
    envs.close()
    assert rewards.tolist() == [1, 0]


def test_bad_input_is_refused():
    with pytest.raises(sixrooms.Refusal, match="either text= or path="):
        make()
    with pytest.raises(sixrooms.Refusal, match="<text>:1:1"):
        make(text="55 h1,1")
    with pytest.raises(sixrooms.Refusal, match="no hero 'bard'"):
        make("Delve", hero="bard")
    with pytest.raises(gymnasium.error.InvalidAction, match="from 0 to 4"):
        started(KEY_AND_DOOR).step(-1)


def test_the_example_in_the_docs_learns_the_shortest_way(tmp_path):
    page = (ROOT / "docs" / "agents.md").read_text()
    source, printed = re.search(r"## Learning.*?```python\n(.*?)```.*?`(.*?)`", page, re.S).groups()
    output = subprocess.check_output([sys.executable, "-c", source], cwd=tmp_path, text=True)
    assert output.strip() == printed


@pytest.mark.parametrize("form", [np.int64, np.uint8, np.float32, np.array, np.atleast_1d])
def test_an_action_and_a_seed_may_come_from_numpy(form):
    plain, other = make("Dungeon"), make("Dungeon")
    assert rows_of(other.reset(seed=form(7))[0]) == rows_of(plain.reset(seed=7)[0])
    assert rows_of(other.step(form(EAST))[0]) == rows_of(plain.step(EAST)[0])


@pytest.mark.parametrize("action", [1.5, np.array([1, 2]), "1", None, np.nan])
def test_an_action_must_be_one_whole_number(action):
    with pytest.raises(gymnasium.error.InvalidAction):
        started(KEY_AND_DOOR).step(action)


@pytest.mark.filterwarnings("error")
def test_a_level_is_not_held_to_the_courses_limits():
    assert started("3X30 h1,1 s1,2").step(EAST)[0]["status"][6] == 2


def test_a_level_passes_its_warnings_on():
    with pytest.warns(UserWarning, match="<text>:1:10: 'kye1,2'"):
        make(text="3X9 h1,1 kye1,2 boulder1,5")
