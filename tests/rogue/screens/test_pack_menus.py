import pytest


def test_the_pack_compares_gear_with_what_is_in_use(play):
    line = "3X6 h1,1 w1,2:two-handed-sword w1,3:dagger e1,4:plate-mail"
    screen = play(line, keys="dddi").screen()
    assert "3-18 damage, likely better than 3-9 in hand" in screen
    assert "1-6 damage, likely worse than 3-9 in hand" in screen
    assert "class 3, likely better than your 6" in screen


def test_a_potion_is_explained_only_once_it_is_known(play):
    game = play("3X5 h1,1 p1,2:gain-strength p1,3:gain-strength", keys="ddi")
    assert "unknown until tried" in game.screen()
    assert "strength" not in game.screen()
    assert "adds 1 to strength" in game.press("fei").screen()
    look = game.state.looks["potion"]["gain strength"]
    assert f"gain strength ({look})" in game.press("D").screen()


def test_a_thing_keeps_its_letter(play):
    game = play("3X5 h1,1 w1,2:spear", keys="d" + "icd" + "ife" + "i")
    assert " f  a spear (in hand)" in game.screen()


def test_the_arrows_and_enter_work_a_menu(play):
    game = play("3X5 h1,1", keys=["i", "down", "enter", "enter"])
    assert game.message == "You take off +1 ring mail."


@pytest.mark.parametrize("keys", ["i", "ia\x1b", "iD\x1b", "e", "t", "td", "?", "m", "x", "f"])
def test_backing_out_costs_no_turn(play, keys):
    game = play("5X5 h2,2 M1,2 M3,2", keys=keys + "\x1b")
    assert game.result["turns"] == 0
    assert game.press("d").result["hero"] == {"row": 2, "col": 3}


def test_every_thing_in_a_huge_pack_can_be_reached_by_letters(play):
    daggers = " ".join(f"w1,{col}:dagger" for col in range(2, 61))
    game = play(f"3X63 h1,1 {daggers} w1,61:spear", keys="d" * 60 + "eM")
    (key,) = [line[1] for line in game.screen().splitlines() if "a spear" in line]
    assert game.press(key).message == "You wield a spear."


def test_the_quasit_can_be_wiped_out_without_quitting(play):
    game = play("3X6 h1,1 m1,2:genocide M1,4:quasit", keys="defu")
    assert game.map[1] == "|.@..|"
