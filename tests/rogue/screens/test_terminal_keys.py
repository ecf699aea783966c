"""What a terminal offers beyond piped keys: more keys, the whole map and a side panel."""

import json
import re

import pytest

from tests.support.programs import Terminal, command, run

OPEN = "9X21 h4,10"
TALL = "20X25 h2,2\n20X25\n20X25 M5,5:troll\n20X25\n20X25\n20X25 s18,23"


@pytest.mark.parametrize(
    ("sent", "turns", "cell"),
    [("666488225", 9, (4, 12)), ("\x1bOv\x1bOr", 2, (5, 11)), ("\x1b[1;2C\x1b[a", 12, (1, 19))],
)
def test_the_number_pad_steps_and_shift_runs(write, sent, turns, cell):
    with Terminal(command("sixrooms", write(OPEN), "--json")) as game:
        assert game.wait_for("Hp").press(sent + "q").exit_status() == 0
    result = json.loads(re.search("{.*}", game.printed)[0])
    assert (result["turns"], tuple(result["hero"].values())) == (turns, cell)


def test_piped_keys_are_the_same_keys(write):
    done = run("sixrooms", write(OPEN), "--json", keys="662" + "?ss\x1b" + "v\x1bn\x1b")
    assert json.loads(done.stdout)["hero"] == {"row": 5, "col": 12}


def test_a_command_whose_key_the_settings_took_goes_without(write, home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\nrest = "r"')
    with Terminal(command("sixrooms", write(OPEN))) as game:
        game.wait_for("Hp").press("?")
        game.wait_until(lambda: re.search(r"\(none\) +shoot again", game.text))


def test_movement_keys_browse_a_menu_where_they_are_no_entrys_letter(play):
    game = play(OPEN, keys=["i", "s", "s", "w", "enter"])
    assert game.screen().startswith("+1 ring mail (worn)")
    assert play(OPEN, keys="ia").screen().startswith("A +1,+1 mace")


def test_esc_with_a_key_close_behind_leaves_a_menu(play):
    assert play(OPEN, keys=["i", "alt-d"]).result["turns"] == 1
    assert play(OPEN, keys=["alt-d"]).result["turns"] == 0


def test_what_is_in_use_heads_the_first_page_of_a_huge_pack(play):
    daggers = " ".join(f"w1,{col}:dagger" for col in range(2, 61))
    game = play(f"3X63 h1,1 {daggers} w1,61:spear", keys="d" * 60 + "eM")
    (key,) = [line[1] for line in game.screen().splitlines() if "a spear" in line]
    first, second = game.press(key + "i").screen().splitlines()[2:4]
    assert "a spear (in hand)" in first and "ring mail (worn)" in second
    assert game.press(first[1]).screen().startswith("A spear (in hand)")


@pytest.mark.parametrize("size", [(24, 80), (12, 40)])
def test_the_overview_shows_all_six_rooms_and_costs_no_turn(play, size):
    game = play(TALL, keys="v")
    assert {"@", "T", "%"} <= set("".join(game.screen(*size).splitlines()[1:-1]))
    assert game.press("\x1b").result["turns"] == 0


def test_the_map_can_be_panned_at_full_size(play):
    game = play(TALL, keys="v" + "s" * 20)
    assert "%|" in game.screen() and "@" not in game.screen()
    assert "@" in game.press("w" * 5).screen()


def test_a_door_in_an_outer_wall_says_where_it_led(play):
    game = play("5X5 h1,2 dn2 de1\n5X5 dw1", keys="w")
    assert game.message.endswith("leads round to the top middle room.")
    assert play("5X5 h1,3 de1\n5X5 dw1", keys="d").message == ""


def test_what_is_in_sight_is_listed_with_directions(play):
    game = play(OPEN + " M2,15:troll g4,8:7 ds10", keys="n")
    assert game.screen().splitlines()[2:5] == [
        "A troll: 2 north, 5 east.",
        "7 gold pieces: 2 west.",
        "A door: 4 south.",
    ]


def test_a_wide_window_shows_sights_gear_and_messages(play):
    game = play(OPEN + " M4,15:troll g4,11:7", keys="d")
    panel = [line[82:] for line in game.screen(24, 110).splitlines() if line[82:]]
    assert panel == [
        "In sight",
        "T troll             [######]",
        "In use",
        ") a +1,+1 mace",
        "] +1 ring mail",
        "Messages",
        "You pick up 7 gold pieces.",
    ]
    assert "troll" not in game.screen(24, 109)
