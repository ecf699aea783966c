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
