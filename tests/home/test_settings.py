"""Settings that are changed on the screen hold at once, and next time."""

import re

TO_EXPLORE = "osss\r" + "s" * 8 + "\r"


def test_the_letters_that_move_can_be_chosen(visit):
    assert "hjkl move" in visit("o\r3qr").text()
    assert "hjkl move" in visit("r").text()


def test_a_command_gets_the_key_that_is_pressed_and_its_usual_one_back(visit, home):
    settings = visit(TO_EXPLORE + "i")
    assert re.search(r"explore +i +\(yours\)", settings.text())
    assert re.search(r"pack +\(none\)", settings.text(50))
    assert "i explore" in visit("r").text()
    assert re.search(r"explore +o\n", settings.press("\r\b").text())
    assert "explore" not in (home / "settings.toml").read_text()


def test_no_change_leaves_any_game_without_a_way_out(visit, home):
    settings = visit("ossss\r" + "s" * 5 + "\rq")
    assert "is the key for quit" in settings.text()
    assert not (home / "settings.toml").exists()


def test_enter_still_chooses_when_it_is_the_key_that_quits(visit, home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\nquit = "enter"')
    assert "Hp" in visit("\r\r").text()


def test_a_new_key_for_quitting_holds_at_once(visit):
    settings = visit("o\r2q")
    assert not settings.is_home and settings.press("p").is_home
