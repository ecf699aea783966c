"""A move that the game makes for you stops before harm that can be seen, and for nothing else."""

import pytest

from tests.rogue.delve.scenes import delve


def is_unhurt(game):
    return game.state.hero.hit_points == game.state.hero.max_hit_points


@pytest.mark.parametrize("end", ["trap2,6", "trap2,6:trapdoor", "trap2,6:bear"])
def test_a_run_does_not_slide_onto_a_trap_in_plain_sight(end):
    game = delve(f"5X12 h2,1 ice2,2-2,5 {end} s3,10", "D")
    assert game.result["turns"] == 0
    assert game.message.startswith("The way on leads into")


def test_a_step_of_your_own_may():
    assert not is_unhurt(delve("5X12 h2,1 ice2,2-2,5 trap2,6 s3,10", "d"))


def test_a_run_over_ice_that_ends_safely_is_made():
    assert delve("5X12 h2,1 ice2,2-2,5 s3,10", "D").result["hero"]["col"] >= 6


def test_a_trap_that_cannot_be_seen_is_not_given_away(play):
    game = play("rules: combat\n3X12 h1,1 trap1,6:dart s1,10", keys="D")
    assert game.result["hero"]["col"] == 6


@pytest.mark.parametrize("key", "o>D")
@pytest.mark.parametrize(
    "danger",
    [
        "water1,5-4,9 M1,8:eel",
        "water1,5-5,9 M1,8:eel",
        "M5,7:thornbush",
        "chasm1,5-3,5 chasm3,5-3,10 chasm1,10-3,10 M1,7:archer",
        "chasm1,5-3,5 chasm3,5-3,10 chasm1,10-3,10 M2,7:quarrier",
        "ice1,4-5,6 trap5,7 trap4,7",
    ],
)
def test_no_long_walk_comes_to_harm(danger, key):
    game = delve(f"7X16 h5,1 {danger} g3,13 s5,14", key)
    assert is_unhurt(game), game.log
    assert game.result["turns"] > 0


def test_exploring_finds_the_dry_way_past_an_eel():
    game = delve("8X16 h4,1 water1,5-4,9 M1,8:eel g3,13:7", "ooo")
    assert is_unhurt(game) and game.result["gold"] == 7


def test_going_for_an_enemy_does_not_slide_onto_a_trap():
    game = delve("3X14 h1,1 ice1,2-1,4 trap1,5 M1,11:thornbush", "fff")
    assert is_unhurt(game) and game.result["hero"]["col"] == 1


@pytest.mark.parametrize(("rules", "monster"), [("combat", "hobgoblin"), ("delve", "rat")])
@pytest.mark.parametrize(
    "barrier",
    ["chasm1,12-3,12", "lava1,12-3,12", "gate1,12-3,12:brass", "wall1,12 wall3,12 boulder2,12"],
)
def test_a_monster_that_cannot_come_stops_no_long_walk(play, rules, monster, barrier):
    room = f"rules: {rules}\n5X16 h2,1 {barrier} M2,14:{monster} g3,8:7 s1,10"
    assert play(room, keys=".oo").result["gold"] == 7
    assert play(room, keys=".>").result["hero"] == {"row": 1, "col": 10}
    assert play(room, keys=".D").result["hero"]["col"] > 5


@pytest.mark.parametrize("key", "o>D")
@pytest.mark.parametrize("comer", ["chasm1,12-3,12 M2,14:wraith", "chasm1,12-2,12 M2,14:hobgoblin"])
def test_one_that_can_fly_over_or_walk_round_does(play, comer, key):
    game = play(f"rules: combat\n5X16 h2,1 {comer} g3,8 s1,10", keys=key)
    assert game.message.startswith("Not with") and game.result["turns"] == 0
