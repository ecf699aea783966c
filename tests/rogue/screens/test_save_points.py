import pytest

HALL = "3X9 h1,1 g1,3:5"


@pytest.mark.parametrize("slip", ["l", "lll", "l?z", "lw"])
def test_a_reload_can_be_undone_until_a_turn_passes(play, slip):
    game = play(HALL, keys="kdd" + slip)
    assert game.result["gold"] == 0
    assert game.press("u").map[1] == "|..@....|"
    assert not game.state.practice


def test_after_a_turn_it_cannot(play):
    assert play(HALL, keys="kddldu").map[1] == "|.@*....|"


def test_a_held_enter_does_not_accept_death(play):
    game = play("3X4 h1,1 M1,2:dragon", keys="k" + "f" * 30).press(["enter"], held=True)
    assert "Enter accept death" in game.screen()
    assert game.press("l").map[1] == "|@D|"


def test_going_down_leaves_the_save_points_levels_ahead(play):
    game = play("3X4 h1,1 s1,2\n" + "3X3\n" * 5 + "3X6 h1,4", keys="kd>ld>")
    assert game.map[1] == "|...@|"
