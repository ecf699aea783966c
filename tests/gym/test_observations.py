"""The keys beyond the default four: they show what a player sees, and no more."""

import random
import re

import gymnasium
import numpy as np
import pytest

import sixrooms
import sixrooms.gym
from sixrooms.gym import GROUNDS, LOCKS, MONSTERS, STATES, STATS, THINGS, OneHot
from sixrooms.rogue.engine.terrain.moving import move_hero
from tests.support.programs import ROOT

NORTH, EAST, SOUTH, WEST, STAIRS, _, REST = range(7)
GROUND, THING, NAME, MONSTER, HEALTH, HARM, STATE, FACING = range(8)
USE_FIRST_ROW = 16
KEYS = ["chars", "threats", "status", "pack", "cells", "view", "inventory", "message", "stats"]


def make(name="Level", keys=KEYS, **options):
    return gymnasium.make(f"sixrooms.gym:SixRooms/{name}-v0", observation_keys=keys, **options)


def seen_after(text, *actions, **options):
    env = make(text=text, all_actions=True, **options)
    seen, _ = env.reset(seed=1)
    for action in actions:
        seen = env.step(action)[0]
    return seen


def words(seen):
    return seen["message"].tobytes().rstrip(b"\0").decode()


def stats(seen):
    return {name: value for name, value in zip(STATS, seen["stats"], strict=True) if value}


def test_a_lock_shares_its_name_with_what_opens_it():
    row = seen_after("3X9 key1,1:red h1,2 lever1,3:moon gate1,4:Red gate1,5:moon s1,7")["cells"][1]
    assert [GROUNDS[it] for it in row[2:5, GROUND]] == ["floor", "lever", "gate"]
    assert THINGS[row[1, THING]] == "key"
    red, moon = LOCKS.index("red"), len(LOCKS)
    assert row[1:6, NAME].tolist() == [red, 0, moon, red, moon]


def test_a_pulled_lever_and_a_carried_key_show():
    text = "3X8 lever1,1:red h1,2 key1,3:blue gate1,5:blue gate1,6:red"
    seen = seen_after(text, WEST, EAST, EAST)
    assert GROUNDS[seen["cells"][1, 1, GROUND]] == "pulled lever"
    key = [THINGS.index("key"), LOCKS.index("blue")]
    assert seen["view"][5, 5, THING : HEALTH + 1].tolist() == [*key, MONSTERS.index("@"), 12]
    assert [*key, 1, 0] in seen["inventory"].tolist()


def test_a_plate_is_known_under_a_boulder_only_once_it_has_been_seen():
    text = "3X9 plate1,1 boulder1,1 h1,2 boulder1,3 plate1,4 gate1,6 s1,7"
    row = seen_after(text, EAST)["cells"][1]
    assert [GROUNDS[row[col, GROUND]] for col in (1, 4)] == ["floor", "plate"]
    assert THINGS[row[4, THING]] == "boulder"


def test_a_sign_is_read_and_a_long_one_is_cut_between_characters():
    assert words(seen_after('3X5 h1,1 sign1,2:"Go on"', EAST)) == 'The sign says: "Go on"'
    assert words(seen_after('3X5 h1,1 sign1,2:"Go on"', EAST, NORTH)) == ""
    assert words(seen_after(f'3X5 h1,1 sign1,2:"{"語" * 300}"', EAST)).endswith("語語")


@pytest.mark.filterwarnings("ignore:<text>")
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("trap1,3:dart", ""),
        ("de1:secret", ""),
        ('sign1,3:"red"', 'sign1,3:"blue"'),
        ("dark M1,6:troll key1,5:red", "dark p1,5"),
        ("dark gate1,5:moon key1,2:sun", "dark gate1,5:sun key1,2:sun"),
        ("w1,2:+3-mace", "w1,2:mace"),
    ],
)
def test_what_is_hidden_changes_no_observation(one, other):
    first, second = (seen_after(f"3X9 h1,1 s1,7 {it}") for it in (one, other))
    assert [key for key in KEYS if not np.array_equal(first[key], second[key])] == []


def test_an_unknown_potion_has_the_id_of_its_look():
    text, ids_of = "gear: none\n3X5 h1,1 p1,2:healing", {}
    env = make(text=text, all_actions=True)
    for seed in range(30):
        game = sixrooms.Game(sixrooms.LevelFile.from_text(text), seed=seed)
        game.press("d")
        lying = env.reset(seed=seed)[0]["cells"][1, 2, NAME]
        assert env.step(EAST)[0]["inventory"][0, 1] == lying
        assert ids_of.setdefault(game.pack[0]["name"], lying) == lying
    assert len({*ids_of.values()}) == len(ids_of) > 5
    known = seen_after("gear: potion-of-healing\n3X5 h1,1")["inventory"][0, 1]
    assert known not in ids_of.values()


def test_a_monster_shows_its_state_and_its_marks():
    asleep = seen_after("3X6 h1,1 M1,3:troll")["cells"][1, 3]
    assert (MONSTERS[asleep[MONSTER]], asleep[STATE]) == ("T", 1 << STATES.index("asleep"))
    text = (
        "rules: delve\nmonster: slinger S hp:5\nattack: line:6 for:3\n3X9 sealed h1,1 M1,5:slinger"
    )
    seen = next(it for n in range(4) if (it := seen_after(text, *[REST] * n))["threats"].any())
    assert seen["cells"][1, 1, HARM] == 1 + 3
    assert seen["cells"][1, 5, [HEALTH, FACING]].tolist() == [5, 1 + WEST]
    assert stats(seen)["marked"] == 1


def test_a_wisp_shows_what_it_does_and_its_turns():
    env = make("Delve")
    env.reset(seed=1)
    game = env.unwrapped._game
    move_hero(game, game.stage.chambers[min(game.stage.pending)].door_cells()[0])
    seen, (glow, cell, turns) = env.step(REST)[0]["cells"], game.wisp
    name = 1 + ["stuns", "burns", "chills", "hurls"].index(glow)
    assert seen[*cell, [THING, NAME, HEALTH]].tolist() == [THINGS.index("wisp"), name, turns]


def test_stats_hold_the_status_line():
    seen = seen_after("gear: potion-of-blindness, plate-mail\n3X5 h1,1", USE_FIRST_ROW)
    rogues = {"strength": 16, "max strength": 16, "armor class": 3, "level": 1, "blind": 1}
    assert stats(seen) == {"hp": 12, "max hp": 12, "depth": 1, "turns": 1} | rogues


@pytest.mark.parametrize("name", ["Dungeon", "Delve", "Fight-8x8"])
def test_cells_view_and_stats_agree_with_the_rest(name):
    env, chance = make(name, view_size=7), random.Random(1)
    seen, info = env.reset(seed=1)
    for _ in range(150):
        assert seen in env.observation_space
        cells, (row, col) = seen["cells"], seen["status"][5:7]
        assert np.array_equal(cells[..., GROUND] == GROUNDS.index("wall"), walls_in(seen["chars"]))
        for at in np.argwhere(cells[..., MONSTER]):
            assert MONSTERS[cells[*at, MONSTER]] == chr(seen["chars"][*at])
        assert seen["threats"][cells[..., HARM] > 0].all()
        padded = np.pad(cells, ((3, 3), (3, 3), (0, 0)))
        assert np.array_equal(seen["view"], padded[row : row + 7, col : col + 7])
        game = env.unwrapped._game
        status = game.rules.lore.status(game)
        for flag in status.cautions + status.alarms:
            assert flag.lower().rstrip(" 0123456789") in stats(seen)
        allowed = np.flatnonzero(info["action_mask"][:16])
        seen, _, is_over, is_late, info = env.step(chance.choice(allowed))
        if is_over or is_late:
            seen, info = env.reset()


def walls_in(chars):
    return (chars == ord("-")) | (chars == ord("|"))


def test_one_hot_has_a_plane_for_each_name():
    env = OneHot(make(keys=["cells", "status"], text="3X6 h1,1 M1,2:troll s1,4"))
    seen, _ = env.reset(seed=0)
    assert seen in env.observation_space
    assert {*np.array(env.planes)[seen["cells"][1, 4] == 1]} == {"stairs"}
    assert {*np.array(env.planes)[seen["cells"][1, 2] == 1]} > {"T", "asleep", "health 4"}
    env = OneHot(make("KeyGate-6x6", ["view"]), ["key", "gate", "@"])
    assert env.reset(seed=0)[0]["view"].sum(axis=(0, 1)).tolist() == [1, 1, 1]
    with pytest.raises(sixrooms.Refusal, match="no plane 'kye'"):
        OneHot(env, ["kye"])
    with pytest.raises(sixrooms.Refusal, match="a list of names"):
        OneHot(env, "wall")
    with pytest.raises(sixrooms.Refusal, match="needs 'view' or 'cells'"):
        OneHot(make("Dungeon", ["chars"]))


@pytest.mark.filterwarnings("error")
def test_planes_and_a_views_size_may_come_from_numpy():
    env = make(keys=["view"], text="3X200 h1,150 s1,151", view_size=np.int8(3))
    seen, _ = OneHot(env, np.array(["@", "stairs"])).reset(seed=0)
    assert seen["view"][1].tolist() == [[0, 0], [1, 0], [0, 1]]


@pytest.mark.parametrize("table", ["GROUNDS", "THINGS", "LOCKS", "STATES", "STATS"])
def test_the_ids_are_those_of_the_manual(table):
    page = (ROOT / "docs" / "learning.md").read_text("utf-8")
    listed = re.search(rf"^\| `{table}` \|.*\| (.*) \|$", page, re.M)[1]
    assert listed.split(", ") == [*filter(None, getattr(sixrooms.gym, table))]


@pytest.mark.parametrize(
    "options",
    [{"keys": it} for it in (["cell"], [], "view", None)]
    + [{"view_size": it} for it in (4, -1, 5.0, "5")],
)
def test_bad_keys_and_sizes_are_refused(options):
    with pytest.raises(sixrooms.Refusal, match=r"(observation_keys|view_size) must be"):
        make("Dungeon", **options)
