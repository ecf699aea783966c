import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.rogue.views.status import ALARM
from tests.support.playing import Played
from tests.support.room_texts import ROOM_FILES

TALL = "20X25 de9 ds9 h17,9\n20X25 dw9 de9\n20X25 dw9\n20X25 dn9 g18,23\n20X25\n20X25"


def test_the_whole_screen(play):
    assert play("3X6 h1,1 g1,2:5 M1,3:bat", keys="d").screen(12, 60).splitlines() == [
        "You pick up 5 gold pieces.",
        "",
        "------",
        "|.@B.|",
        "------",
        "Level: 1  Gold: 5  Hp: 12(12)  Str: 16  Ac: 6  Exp: 1/0",
        *[""] * 5,
        "wasd move  f fight  i pack  ? help  q quit",
    ]


def test_the_view_holds_still_in_a_room_and_follows_through_a_door(play):
    game = play(TALL)
    before = game.screen()
    assert before.endswith("more map below (press v)")
    assert game.press("wwwwwwww").screen().replace("@", ".") == before.replace("@", ".")
    below = game.press("s" * 10).screen()
    assert below.endswith("more map above (press v)")
    assert "*|" in below
    assert "\n---------+-" in below


def test_a_narrow_screen_shows_that_there_is_more(play):
    game = play(TALL, keys="w" * 8 + "d" * 15)
    assert game.screen(12, 40).endswith("more map: v")


@given(ROOM_FILES, st.text("wasdWASDo>", max_size=30), st.integers(12, 30), st.integers(40, 90))
def test_the_hero_and_the_hit_points_are_always_on_the_screen(text, keys, rows, cols):
    game = Played(text)
    for key in keys:
        lines = game.press(key).screen(rows, cols).splitlines()
        assert game.state.outcome or any("@" in line for line in lines)
        assert game.state.outcome or any("Hp" in line for line in lines)
        assert max(map(len, lines)) <= cols


@pytest.mark.parametrize(("rows", "cols"), [(12, 40), (24, 80)])
def test_every_screen_fits_and_names_its_way_out(play, rows, cols):
    for keys in ("?", "m", "i", "ia", "iD", "e", "t", "td", "x"):
        lines = play("5X9 h1,1 M3,3:dragon", keys=keys).screen(rows, cols).splitlines()
        assert max(map(len, lines)) <= cols
        assert "Esc back" in lines[-1]


def test_help_shows_the_keys_and_the_legend_without_scrolling(play):
    game = play("3X4 h1,1", keys="?")
    assert "wasd move; so do the arrows and number pad @ you" in " ".join(game.screen().split())
    assert "more" not in game.screen()
    assert "|@.|" in game.press("x").screen()


def test_a_long_message_wraps_and_the_log_keeps_it(play):
    game = play("9X9 h7,1 g7,2:5", keys="d")
    game.session.say("And so on. " * 10 + "The end.")
    assert "The end." in game.screen(24, 40)
    assert "You pick up 5 gold pieces." in game.press("am").screen()


def test_low_hit_points_and_hunger_are_hard_to_miss(play):
    game = play("3X4 h1,1", combat=True)
    game.state.hero.hit_points, game.state.hero.food = 4, 200
    spans = [span for line in game.app.frame(24, 80).lines for span in line]
    assert [text for _, text, style in spans if style == ALARM] == ["@", "Hp: 4(12)!"]
    assert game.status.endswith("Hungry")
    assert "e eat" in game.screen()
    assert "Hp4(12)! S16 Ac6 X1 Hungry" in game.screen(12, 40)


def test_drained_strength_shows_its_maximum(play):
    game = play("3X4 h1,1")
    game.state.hero.strength = 11
    assert "Str: 11(16)  Ac" in game.status
