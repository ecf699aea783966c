"""The three games on the page, by the keyboard and the mouse."""

import json
import re
import shutil
import subprocess
from functools import partial

from tests.support.programs import altered, environment, run

NOON = 1893585600  # Of 2030-01-02, in UTC.
STRIP = "seed: 3\n3X12 h1,1 g1,2:5 g1,3:7 g1,4:9 s1,10\n"


def test_the_first_game_lists_what_was_picked_up(tab):
    tab.press("f").wait_for("Our first game").press("\n").wait_for("You are the @")
    tab.press("ddssq").wait_for("The game is kept.")
    assert re.search(r"You picked up:\n  a pile of gold \(\d+ pieces?\)\n", tab.text)
    assert "sixrooms" not in tab.text
    tab.press("\x1b").wait_for("room.txt, on level 1 at turn 4")
    tab.press("qe").wait_for("Unfinished games").wait_for("1 game")


def test_a_delve_gives_the_terminal_s_result_for_its_seed_and_keys(profile, home):
    """The day's game has a seed that a test can fix, by the date."""
    profile.context.clock.set_system_time(NOON)
    keys = "wwddssaa" + "sd" * 9 + "wd" * 9 + "f." * 5
    tab = (
        profile.open().press("t").wait_for("2030-01-02").press(keys + "q").wait_for("As you leave")
    )
    listed = tab.text
    shutil.copytree(tab.press("\x1be").wait_for("1 game").download("f").parent, home)
    result = json.loads(run("sixrooms", "--continue", "--json").stdout)
    same = altered("sixrooms", f"import time; time.time = lambda: {NOON}", "--daily")
    afresh = partial(subprocess.check_output, input=keys, text=True)
    assert result == json.loads(
        afresh([*same, "--json"], env=environment({"SIXROOMS_HOME": f"{home}-2"}))
    )
    assert result["turns"] > 20
    assert afresh(same, env=environment({"SIXROOMS_HOME": f"{home}-3"})).strip() in listed


def test_the_shooter_flies_while_a_key_is_held_at_thirty_frames_a_second(profile):
    clock = profile.context.clock
    clock.install(time=0)
    tab = profile.open().press("x").wait_for("Long way home").press("4").wait_for("Hold the arrows")
    clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 1)

    def fly(hundredths):
        frames = []
        for _ in range(hundredths):
            clock.run_for(10)
            frames.append(tab.wait_until_stored().rows)
        return frames

    def ship(rows):
        return next(line.index("█") for line in reversed(rows) if "█" in line)

    start = ship(fly(5)[-1])
    tab.page.keyboard.down("ArrowRight")
    flying = fly(50)
    tab.page.keyboard.up("ArrowRight")
    resting = fly(30)
    assert len({tuple(frame) for frame in flying}) >= 15
    assert start < ship(flying[25]) < ship(flying[-1])
    assert ship(resting[15]) == ship(resting[-1]) < len(resting[-1][0]) - 12


def test_the_shooter_pauses_when_the_window_is_left(tab):
    tab.press("x").wait_for("Long way home").press("4").wait_for("b bomb")
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.wait_for("P A U S E D").press("q").wait_for("Left the mission in wave 1")


def test_the_platformer_and_the_settings_are_kept(profile):
    tab = profile.open().press("o").wait_for("Moving").press("\n3").wait_for("hjkl")
    tab.press("\x1bp").wait_for("0 of 10").press("1").wait_for("undo")
    before = tab.text
    board = tab.press("ll").wait_until(lambda: "Moves 2" in tab.text).wait_until_stored().rows[1:-3]
    tab.page.close()
    tab = profile.open().press("p").wait_for("0 of 10").press("1").wait_for("Moves 2")
    assert tab.rows[1:-3] == board
    assert "Moves 0" in before


def test_a_replay_plays_from_the_records(tab, write):
    tab.drop(write(STRIP)).wait_for("Gold: 0").press("dddq").wait_for("As you leave")
    tab.press("\x1bev\n").wait_for("Watch the replay").press("v").wait_for("Gold: 21")
    assert "|...@" in tab.text


def test_every_way_in_opens(tab):
    """The page leaves modules out, and what a screen imports is found only by opening it."""
    home = tab.rows
    ways = re.findall(r"^[ ►]+(\w)  \w", "\n".join(home[11:]), re.MULTILINE)
    assert len(ways) >= 12
    for key in ways:
        tab.press(key).wait_until(lambda: "Make a level" not in tab.text)
        assert "a bug of ours" not in tab.text
        for _ in range(3):
            tab.press("q").wait_until_stored()
        tab.wait_for("Make a level")


def test_the_mouse_chooses_and_selects_but_never_moves_the_hero(tab, write):
    mouse = tab.page.mouse
    mouse.click(*tab.middle_of(*tab.cell_of("Settings")))
    mouse.click(*tab.middle_of(*tab.cell_of("Licences")))
    tab.wait_for("Mozilla Public License").drop(write(STRIP))
    row, col = tab.cell_of("|@")
    mouse.click(*tab.middle_of(row, col + 5))
    row, col = tab.cell_of("Walk over things")
    mouse.move(*tab.middle_of(row, col - 0.4))
    mouse.down()
    mouse.move(*tab.middle_of(row, col + 8.4))
    mouse.up()
    assert tab.page.evaluate("String(getSelection())") == "Walk over"
    tab.press("q").wait_for("You picked up nothing.")


def test_the_browser_keeps_its_shortcuts(tab):
    tab.page.evaluate(
        "taken = []; addEventListener('keydown', (it) => it.defaultPrevented && taken.push(it.key))"
    )
    tab.press(["Control+d", "Meta+r", "Alt+d", "F6", "Control+u", "Control+-", "ArrowDown", "m"])
    tab.wait_for("A new file").press("\nold").wait_for("> old").press(["Control+u", *"new"])
    tab.wait_for("> new")
    assert tab.page.evaluate("taken") == ["ArrowDown", "m", "Enter", *"oldunew"]


def test_the_grid_fills_any_window_in_whole_pixels(new_profile):
    tab = new_profile(device_scale_factor=1.25).open()
    for width, height in (1280, 720), (1900, 1000), (500, 640):
        tab.page.set_viewport_size({"width": width, "height": height})
        screen = tab.page.locator("#screen")
        tab.wait_until(lambda: 0 <= width - screen.bounding_box()["width"] < 22)  # noqa: B023
        tab.wait_until(lambda: 0 <= height - screen.bounding_box()["height"] < 28)  # noqa: B023
        for span in tab.page.locator("#screen span").evaluate_all(
            "(all) => all.map((it) => it.getBoundingClientRect().toJSON())"
        ):
            for edge in "left", "right", "top", "bottom":
                assert abs(span[edge] * 1.25 - round(span[edge] * 1.25)) < 0.5
