"""What the help says is true of the game that it is asked in."""

import re

import pytest


def help_of(play, text):
    return play(text, keys="?").screen(50, 80)


@pytest.mark.parametrize("rules", ["", "rules: combat\n", "rules: delve\n"])
@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("ending: Home.\n3X9 h1,1 s1,5", "Take the last stairs to win."),
        ("3X9 h1,1 prize1,5", "Take the prize to win."),
        ("3X9 h1,1 s1,5\nlevel: Below\n3X9 h1,1 prize1,5", "Take the prize to win."),
    ],
)
def test_a_file_that_has_its_own_goal_is_not_sent_for_the_amulet(play, rules, text, goal):
    page = help_of(play, rules + text)
    assert goal in page and "amulet" not in page.lower()
    assert "Amulet" not in play(rules + text, keys="<").message


def test_the_dungeon_is(play):
    assert "Find the Amulet" in help_of(play, None)


def test_enter_is_said_to_go_down_and_not_to_walk(play):
    assert re.search(r"Enter +on the stairs, go down", help_of(play, "3X9 h1,1 s1,5"))
    assert play("3X9 h1,1 s1,5").press(["enter"]).result["turns"] == 0
