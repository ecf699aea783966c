"""The keys that pick their own enemy."""

import pytest


def test_tab_closes_in_on_the_nearest_enemy_and_then_strikes_it(play):
    game = play("5X12 h2,4 M2,1:troll M2,10:bat", keys="\t\t")
    assert game.map[2] == "|T@.......B|"
    assert "the troll" in game.press("\t").message


def test_tab_leaves_a_sleeper_alone_while_something_hunts_you(play):
    game = play("3X12 h1,2 M1,1:floating-eye M1,9:zombie", keys="tdd\t")
    assert game.result["hero"] == {"row": 1, "col": 3}


@pytest.mark.parametrize(
    ("room", "key", "answer"),
    [("3X5 h1,1", "\t", "You see no enemy."), ("5X5 h1,1 M3,3", "r", "No enemy is in line")],
)
def test_with_no_target_no_turn_passes(play, room, key, answer):
    game = play(room, keys=key)
    assert (game.message[: len(answer)], game.result["turns"]) == (answer, 0)


def test_r_shoots_at_the_nearest_enemy_in_line(play):
    game = play("9X19 h4,9 M4,1:bat M7,9:troll M3,8:snake", keys="r")
    assert game.message.startswith("The arrow") and "the troll" in game.message


def test_r_keeps_to_the_last_missile_until_it_runs_out(play):
    game = play("3X19 h1,1 w1,2:dagger w1,3:dagger M1,17:violet-fungi", keys="dd" + "tfd")
    assert game.press("r").message.startswith("The dagger")
    assert game.press("r").message.startswith("You have no more daggers")


def test_f_spends_no_turn_on_a_shield_and_says_what_to_do(play):
    game = play("rules: delve\n3X9 h1,1 M1,2:knight", keys="f")
    assert "get round its side" in game.message and game.result["turns"] == 0


def test_f_passes_over_a_shield_for_an_enemy_that_it_can_hurt(play):
    game = play("rules: delve\nmonster: ox o hp:9\n5X9 h2,2 M2,3:knight M2,1:ox")
    next(it for it in game.state.stage.monsters.values() if it.kind == "knight").hit_points = 1
    assert "You hit the ox" in game.press("f").message


def test_f_does_not_strike_a_shield_at_a_spears_length(play):
    post = "monster: post p hp:9 shield rooted"
    game = play(f"rules: delve\ngear: spear\n{post}\n3X9 h1,1 M1,3:post", keys="f")
    assert "takes it on its shield" not in game.log
