"""A held key stops before harm, and never answers a question."""

import json
import re
from functools import partial

import pytest

from sixrooms.hosts.terminal.repeats import Repeats
from tests.rogue.delve import scenes
from tests.support.programs import Terminal, command

delve = partial(scenes.delve, watched=True)

HAMMERER = "5X14 h2,1 M2,3:hammerer s2,12"


@pytest.mark.parametrize("key", ["f", "tab", ".", " ", "5", "d", "D", "o", ">"])
@pytest.mark.parametrize("monster", ["hammerer", "rat", "archer", "yeti"])
def test_only_the_first_press_of_a_hold_can_cost_anything(monster, key):
    game = delve(f"5X14 h2,1 M2,3:{monster} s2,12").press([key])
    hit_points = game.state.hero.hit_points
    assert game.press([key] * 40, held=True).state.hero.hit_points >= hit_points


@pytest.mark.parametrize("key", ["f", "tab", ".", "d"])
@pytest.mark.parametrize("seed", range(3))
def test_so_too_where_blows_are_rolled(play, key, seed):
    game = play("rules: combat\n3X9 h1,1 M1,5:troll", seed=seed)
    assert "hits you" not in game.hold(key).log


def test_a_question_waits_for_a_fresh_press():
    game = delve("3X9 h1,1 M1,2:rat", "..", hp=1)
    assert "That would be your death" in game.press("." * 40, held=True).message
    assert game.result["turns"] == 1
    assert game.press(".").result["outcome"] == "died"


def test_a_held_key_walks_to_the_stairs_but_does_not_take_them(play):
    game = play("3X9 h1,1 s1,5").hold(">")
    assert game.status.startswith("Level: 1") and game.result["hero"]["col"] == 5
    assert game.press(">").status.startswith("Level: 2")


@pytest.mark.parametrize("key", "et")
def test_the_key_that_opened_a_menu_chooses_nothing_in_it(play, key):
    game = play("3X9 h1,1 p1,2:healing p1,3:haste s1,4", keys="ddd>")
    opened = game.press(key).screen()
    assert game.press(key * 40, held=True).screen() == opened


def test_a_held_step_does_not_slide_onto_a_trap():
    game = delve("3X14 h1,1 ice1,5-1,7 trap1,8").hold("d")
    assert game.result["hero"]["col"] == 4


def test_a_held_reload_can_still_be_undone(play):
    game = play("3X12 h1,1 g1,4:7", keys="kdddd").hold("l")
    assert game.press("u").result["gold"] == 7


def test_a_held_key_fights_on_while_that_is_free():
    assert "The rat dies." in delve("3X12 h1,1 M1,8:rat").hold("f").log


def test_holding_f_on_a_real_terminal_is_survived(write):
    room = write(f"rules: delve\n{HAMMERER}")
    with Terminal(command("sixrooms", room, "--hero", "witch", "--json")) as game:
        assert game.wait_for("Hp").press("f" * 40 + "q").exit_status() == 0
    result = json.loads(re.search("{.*}", game.printed)[0])
    assert result["turns"] > 0 and result["outcome"] != "died"


def fresh_presses(*timeline):
    """Of keys and the seconds before each, by a game that refuses every held key."""
    taken = []

    def press(key, held):
        taken.extend([] if held else [key])
        return not held

    repeats = Repeats(press)
    for seconds, key in (*timeline, (5, None)):
        if repeats.patience and seconds > repeats.patience:
            seconds -= repeats.patience
            repeats.take(None, repeats.patience)
        repeats.take(key, seconds)
    return "".join(taken)


@pytest.mark.parametrize("delay", [0.03, 0.25, 0.5, 0.66, 1.0])
@pytest.mark.parametrize("interval", [0, 0.03, 0.09])
def test_a_hold_is_one_press_however_late_its_first_repeat(delay, interval):
    assert fresh_presses((0, "f"), (delay, "f"), *[(interval, "f")] * 20) == "f"


@pytest.mark.parametrize("interval", [0.12, 0.5, 3])
def test_every_tap_is_a_press(interval):
    assert fresh_presses(*[(interval, "f")] * 5) == "fffff"


def test_a_tap_after_a_hold_is_a_press():
    assert fresh_presses((0, "f"), (0.5, "f"), *[(0.03, "f")] * 9, (0.3, "f")) == "ff"


def test_a_tap_in_doubt_comes_before_the_next_key():
    assert fresh_presses((0, "f"), (0.3, "f"), (0.02, "d")) == "ffd"
