"""Levels that vary, the named tasks, and what `info` and the pictures hold."""

import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sixrooms
import sixrooms.gym
from sixrooms.gym import environments
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.solver.proof import Proof, game_to_prove

NORTH, EAST, SOUTH, WEST, STAIRS = range(5)
TASKS = [it.name for it in gymnasium.registry.values() if "task" in it.kwargs]
PUZZLES = [name for name in TASKS if not name.startswith("Fight")]
SHORT, LONG = "3X5 h1,1 s1,2", "3X9 h1,1 s1,7"


def make(name="Level", **options):
    return gymnasium.make(f"SixRooms/{name}-v0", **options)


def row_of(seen):
    return seen["chars"][1].tobytes().decode().rstrip()


def solution(text):
    proof = Proof(game_to_prove(read_file(text, "").levels))
    for _ in proof.work():
        pass
    return proof.keys


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_varies_and_the_solvers_way_wins_it(name):
    env = make(name, observation_keys=["cells"])
    assert len({env.reset(seed=seed)[0]["cells"].tobytes() for seed in range(100)}) >= 90
    for seed in range(12):
        env.reset(seed=seed)
        steps = [env.step("wdsa>".index(key)) for key in solution(env.unwrapped.text_of(seed))]
        assert [step[1] for step in steps] == [0] * (len(steps) - 1) + [1]
        assert steps[-1][4]["is_success"]
        assert not any(step[3] for step in steps)


def test_a_tasks_text_is_given_for_a_seed_that_a_vector_of_environments_reports():
    envs = gymnasium.make_vec("SixRooms/KeyGate-8x8-v0", 1, vectorization_mode="sync")
    task, (_, info) = envs.envs[0].unwrapped, envs.reset(seed=5)
    assert task.text_of(info["seed"][0]) == task.text_of(5)
    with pytest.raises(gymnasium.error.Error, match="seed is from 0"):
        task.text_of(-1)


def test_a_fight_is_dealt_again_until_the_solver_wins_it(monkeypatch):
    room = "rules: delve\nmonster: foe F hp:{0} bite:{0}\n"
    room += "3X4 sealed h1,1 M1,2:foe\non open cleared: win"
    texts = iter([room.format(1), room.format(99), room.format(1)])
    task = environments.TASKS["Fight"]._replace(write=lambda chance, size: next(texts))
    monkeypatch.setitem(environments.TASKS, "Fight", task)
    assert make("Fight-6x6").unwrapped.text_of(0) == room.format(1)


@pytest.mark.filterwarnings("error")
def test_a_fight_varies_and_is_a_room_file():
    env = make("Fight-6x6", observation_keys=["cells"], hero="witch")
    assert len({env.reset(seed=seed)[0]["cells"].tobytes() for seed in range(10)}) == 10
    assert solution(make("Fight-8x8").unwrapped.text_of(1))


@pytest.mark.parametrize("name", ["KeyGate-8x8", "Fight-6x6"])
def test_gymnasium_finds_no_fault_with_a_task(name):
    env = make(name, render_mode="rgb_array")
    with warnings.catch_warnings(action="error"):
        check_env(env.unwrapped)
    assert [*env.observation_space] == ["view"]
    env = sixrooms.gym.OneHot(env)
    env.reset(seed=1)
    env.render()
    twin = pickle.loads(pickle.dumps(env))
    assert np.array_equal(twin.step(EAST)[0]["view"], env.step(EAST)[0]["view"])


@pytest.mark.parametrize("levels", [[SHORT, LONG], lambda rng: rng.choice([SHORT, LONG])])
def test_levels_vary_and_the_seed_in_info_brings_one_back(levels):
    env = make(levels=levels)
    env.reset(seed=0)
    episodes = [env.reset() for _ in range(12)]
    assert {row_of(seen) for seen, _ in episodes} == {"|@%.|", "|@.....%|"}
    for seen, info in episodes:
        assert row_of(env.reset(seed=info["seed"])[0]) == row_of(seen)


def test_reset_takes_a_level_for_one_episode():
    env = make(text=LONG)
    assert row_of(env.reset(options={"text": SHORT})[0]) == "|@%.|"
    assert row_of(env.reset()[0]) == "|@.....%|"


def test_a_larger_level_needs_a_larger_shape_or_only_a_view():
    with pytest.raises(sixrooms.Refusal, match=r"map is \(3, 9\).*shape="):
        make(text=SHORT).reset(options={"text": LONG})
    assert make(text=SHORT, shape=(4, 9)).reset(options={"text": LONG})[0]["chars"].shape == (4, 9)
    assert make("Ice-6x6").reset(options={"text": "30X99 h28,97"})[0]["view"].shape == (11, 11, 8)


@pytest.mark.parametrize(
    ("name", "made", "options", "refusal"),
    [
        ("Level", {"text": LONG}, {"txet": SHORT}, "only the option 'text'"),
        ("Dungeon", {}, {"text": SHORT}, "no options"),
        ("Level", {"text": LONG}, {"text": 7}, "a level is a text"),
        ("Level", {"levels": lambda rng: None}, None, "a level is a text"),
        ("Level", {"levels": LONG}, None, "a list of texts"),
        ("Level", {"levels": []}, None, "a list of texts"),
        ("Level", {"levels": [SHORT, "55 h1,1"]}, None, "<text 1>:1:1"),
        ("Level", {"levels": [SHORT], "text": LONG}, None, "either"),
        ("Level", {"text": LONG, "shape": (3, 5)}, None, "larger shape="),
        ("Level", {"text": LONG, "shape": 9}, None, "shape= takes"),
        ("Ice-6x6", {"hero": "witch"}, None, "only a fight"),
        ("Ice-6x6", {"size": 3}, None, "no task 'Ice' of size 3"),
        ("Ice-6x6", {"task": "Maze"}, None, "no task 'Maze'"),
    ],
)
def test_bad_levels_and_options_are_refused(name, made, options, refusal):
    with pytest.raises(sixrooms.Refusal, match=refusal):
        make(name, **made).reset(options=options)


def test_info_tells_what_happened():
    env = make(text="3X7 h1,1 key1,2:red gate1,3:red s1,4")
    env.reset(seed=0)
    infos = [env.step(action)[4] for action in (EAST, EAST, NORTH, EAST, EAST, STAIRS)]
    assert [info["events"] for info in infos[:3]] == [
        [{"kind": "picked_up", "name": "red key", "amount": 1}],
        [{"kind": "opened", "name": "red gate", "amount": 0}],
        [],
    ]
    assert [info["is_success"] for info in infos] == [False] * 5 + [True]


def test_info_counts_the_harm_and_names_the_killer():
    env = make(text="rules: combat\n3X4 h1,1 M1,2:dragon")
    env.reset(seed=0)
    infos = [env.step(EAST)[4] for _ in range(9)]
    harms = [it for info in infos for it in info["events"] if it["kind"] == "harmed"]
    assert (sum(it["amount"] for it in harms), harms[0]["name"]) == (12, "dragon")
    assert (infos[-1]["killer"], infos[-1]["is_success"]) == ("dragon", False)


def test_action_masks_follows_the_steps():
    env = make(text=SHORT)
    env.reset(seed=0)
    env.step(EAST)
    assert env.get_wrapper_attr("action_masks")().tolist() == [False, True, False, True, True]


def test_a_hero_brings_the_delves_rules_and_names():
    env = make(text="3X9 h1,1 M1,6:boar s1,7", hero="thief", render_mode="ansi")
    assert row_of(env.reset(seed=0)[0]) == "|@....b%|"
    assert "Vault" in env.render()


def test_pictures_keep_their_size_and_show_the_step():
    env = make(text=LONG, render_mode="rgb_array")
    env.reset(seed=0)
    before = env.render()
    env.step(EAST)
    after = env.render()
    assert (before.shape, before.dtype) == (after.shape, np.uint8)
    assert before.shape[0] % 2 == before.shape[1] % 2 == 0  # As a video's encoder wants it.
    white = [np.argwhere((it == 255).all(axis=2)).mean(axis=0) for it in (before, after)]
    assert np.allclose(white[1] - white[0], (0, 36))
