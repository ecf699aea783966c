"""Stairs that would strand the hero ask first."""

import pytest

from sixrooms.app.screen import BUSY

KEY = "ending: Out.\n3X9 h1,3 key1,2:red s1,4\n"
GATE = "level:\n3X9 h1,1 gate1,2:red s1,3\n"
FAR_GATE = (
    "level:\n9X20 h1,1 s1,2 " + " ".join(f"lever7,{n}:a{n}" for n in range(1, 19)) + "\n"
) * 20 + GATE
WARNING = "You could not win from below: the red gate on level 2 would stop you."


@pytest.mark.parametrize(("rules", "keys"), [("", "d>"), ("rules: auto-stairs\n", "d")])
def test_it_asks_once(play, rules, keys):
    game = play(rules + KEY + GATE, keys)
    assert game.state.depth == 1 and game.message.startswith(WARNING)
    assert game.press(keys[-1]).state.depth == 2


def test_a_held_key_does_not_answer(play):
    assert play(KEY + GATE, "d").hold(">").state.depth == 1


def test_with_the_key_it_does_not_ask(play):
    assert play(KEY + GATE, "add>").state.depth == 2


def test_it_asks_after_a_slip_that_only_a_restart_would_mend(play):
    text = 'ending: Out.\n3X5 h1,1 s1,2\non enter: ask "Which?" "This":a "That":b\n'
    text += "level:\n3X5 h1,1\non step 1,2 if b: win"
    assert [play(text, keys).state.depth for keys in ("1d>", "2d>")] == [1, 2]
    assert play(text, "1d>U2d>d").result["outcome"] == "won"


def test_it_does_not_ask_where_nothing_would_have_helped(play):
    assert play(KEY + "level:\n3X9 h1,1 gate1,2:red lava1,3 s1,4", "d>").state.depth == 2


def test_a_program_is_not_asked(play):
    assert play(KEY + GATE, "d>", watched=False).state.depth == 2


def test_a_long_look_goes_on_in_ticks(play):
    game = play(KEY + FAR_GATE, "d")
    game.app.press(">", False)
    assert game.app.patience == BUSY and game.state.depth == 1
    while game.app.patience == BUSY:
        game.app.tick(0)
    assert "the red gate on level 22" in game.message


def test_a_key_that_comes_before_the_question_does_not_answer_it(play):
    game = play(KEY + FAR_GATE, "d")
    game.app.press(">", False)
    assert game.press(">").state.depth == 1 and "could not win" in game.message


def test_a_key_that_comes_during_the_look_is_not_lost(play):
    game = play(
        KEY.replace("key1,2:red", "key1,2:blue")
        + FAR_GATE
        + "on enter: open red; close blue; gate1,6:blue",
        "d",
    )
    game.app.press(">", False)
    assert game.app.patience == BUSY
    assert game.press("d").state.depth == 2 and game.map[1].startswith("|.@")
