"""What the screen shows after some keys and steps. `test_on_a_terminal` has the rest."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.app import keys
from sixrooms.app.app import App
from sixrooms.app.screen import push
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.shooter.content.chapters import CHAPTERS, DIFFICULTIES
from sixrooms.shooter.content.enemies import PEBBLE
from sixrooms.shooter.opening import first_screen
from sixrooms.shooter.views import art
from sixrooms.shooter.views.battle import PORTRAITS
from sixrooms.shooter.views.sprites import Zoom, ship_sprite
from tests.shooter.autopilot import ace, fly, sitting_duck
from tests.shooter.missions import enemy, mission_text
from tests.shooter.player import Player

ONE_KILL = mission_text(enemy(speed=1))


@pytest.mark.parametrize("size", [(12, 40), (24, 80)])
def test_the_title_shows_the_keys_and_goes_by_itself(size):
    player = Player()
    assert "Arrows or wasd" in player.text(*size)
    assert "Arrows or wasd" not in player.wait(200).text(*size)


def test_the_status_row():
    assert " ".join(Player(ONE_KILL).wait(240).text().split()[:14]) == (
        "SHIELDS ■■■ LIVES ▲▲▲ BOMBS 2 WAVE 1/2 $4 POINTS 000100 x1 BEST 000100"
    )


def test_a_pilot_who_touches_nothing_sees_all_seven_of_a_v():
    player = Player()
    screens = [player.wait(1).text(unicode=False) for _ in range(300)]
    assert any((text.count("\\===/"), text.count("_W_")) == (6, 1) for text in screens)


@pytest.mark.parametrize("unicode", [True, False])
@pytest.mark.parametrize("zoom", [0.5, 1, 1.5, 3])
def test_no_two_ships_look_alike_without_colour(zoom, unicode):
    portraits = [art.SHIP, *PORTRAITS.values()]
    assert len({ship_sprite(each, Zoom(zoom, zoom), unicode) for each in portraits}) == len(
        portraits
    )


def test_an_enemy_is_as_large_as_it_looks():
    rules = [Player().world.rules, *(chapter.rules(DIFFICULTIES[0]) for chapter in CHAPTERS)]
    for kind in (PEBBLE, *(kind for each in rules for kind in each.kinds.values())):
        pixels = PORTRAITS[kind.name].pixels
        assert 2 * kind.half_width == len(pixels[0]) * 4
        assert 2 * kind.half_height == pytest.approx(len(pixels) * 4.5, abs=1)


@pytest.mark.parametrize("key", ["a", "4", keys.LEFT])
def test_a_direction_holds_until_another_key(key):
    player = Player().press(key).wait(30)
    ship = player.world.ship
    assert (ship.x < 120, ship.dx) == (True, -2)
    assert player.press("d").wait(1).world.ship.dx > 0
    assert player.press(keys.SPACE).wait(1).world.ship.dx == 0


@pytest.mark.parametrize("key", ["A", "shift-left"])
def test_shift_stops_the_ship_and_nudges_it_by_one_column(key):
    player = Player().press("d").wait(20)
    x = player.world.ship.x
    assert player.press(key).wait(30).world.ship.x == x - 4


def holding(*pressed):
    player = Player()
    player.context.tells_releases = True
    return player.press(*pressed).wait(1)


@pytest.mark.parametrize(
    ("pressed", "heading"),
    [
        ("a", (-1, 0)),
        ("a released-a", (0, 0)),
        ("a w", (-1, -1)),
        ("a d", (1, 0)),
        ("a d released-d", (-1, 0)),
        ("a d released-a", (1, 0)),
        ("a ц", (-1, 0)),
        ("a w space", (0, 0)),
        ("a p released-a p", (0, 0)),
    ],
)
def test_where_releases_are_told_the_ship_follows_the_keys_that_are_down(pressed, heading):
    player = holding(*pressed.split())
    assert player.world.ship.heading == heading
    assert "Hold the arrows" in player.text()


def test_a_tap_too_quick_for_one_step_still_moves_the_ship():
    assert holding("d", "released-d").wait(30).world.ship.x == 164


def test_a_release_does_not_end_a_pause():
    assert "P A U S E D" in holding("p", "released-p").text()


def test_only_the_waves_that_are_flown_are_counted():
    player = Player()
    assert all("WAVE 1/2" in player.wait(30).text() for _ in range(8))


def test_a_mission_file_has_bombs_and_a_held_key_sets_off_only_one():
    player = Player().press("b").wait(60).press("b", is_held=True)
    assert "BOMBS 1" in player.text()
    assert "BOMBS 0" in player.press("b").text()


def test_an_unknown_key_stops_the_ship_and_points_to_help():
    player = Player().press("d").wait(5).press("ц").wait(1)
    assert player.world.ship.dx == 0
    assert "Press ? for the keys" in player.text()
    assert "Weaver" in player.press("?").text()
    assert "Weaver" not in player.press("x").text()


def test_the_shop_says_what_came_of_each_key():
    player = Player(ONE_KILL).reach_shop()
    assert "You are $146 short" in player.press("1", "1").text()
    assert "no need" in player.press("8").text()
    player.world.money = 210
    assert "You have $10" in player.press(keys.UP, *"www", keys.ENTER).text(12, 40)
    assert player.world.ship.most_shields == 4


def test_steering_into_the_shop_buys_nothing_and_enter_flies_on():
    player = Player(ONE_KILL).reach_shop()
    player.world.money = 500
    assert "L A S T   W A V E" in player.press("a", "d", "space", "enter").text()
    assert player.world.money == 500
    assert "BOSS ━━━" in player.wait(150).text()


def test_a_wide_v_is_played_to_its_end_and_the_game_then_closes():
    player = Player()
    fly(player, ace)
    assert "MISSION COMPLETE" in player.wait(60).text()
    assert "A new best!" in player.text(12, 40)
    assert player.app.is_open
    assert not player.wait(600).app.is_open
    assert next(iter(player.context.report)).text.startswith("Mission complete.\n")


def test_a_lost_game_can_be_flown_again():
    player = Player(ONE_KILL)
    fly(player, sitting_duck)
    assert "SHOT DOWN" in player.wait(60).text()
    assert "POINTS 000000 x1 BEST 000100" in " ".join(player.press(keys.ENTER).text().split())
    fly(player, sitting_duck)
    assert player.quit().startswith("Shot down in wave 2 of 2.\n100 points, $4, 1 kill.")


def test_a_best_score_belongs_to_what_is_flown():
    Player(ONE_KILL).wait(240).quit()
    assert "BEST 000100" in Player(ONE_KILL + "# a remark").text()
    assert "BEST 000000" in Player(ONE_KILL + enemy()).text()


@given(
    st.lists(
        st.sampled_from([*"wasdp?123é", *keys.ARROWS, *keys.FREE_NAMED_KEYS, keys.ESCAPE]),
        max_size=12,
    ),
    st.integers(12, 70),
    st.integers(40, 250),
)
def test_any_keys_at_any_size_stay_in_the_window_and_in_ascii(pressed, rows, cols):
    player = Player(mission_text(*(enemy(n, x=n * 35) for n in (0, 1, 2, 3, 4, 9))))
    for key in pressed:
        player.press(key).wait(20)
    text = player.text(rows, cols, unicode=False)
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= cols


@pytest.mark.parametrize("delays", [[0.002] * 1000, [0.1] * 20, [1, 1]])
def test_a_slow_terminal_loses_frames_and_not_game_time(delays):
    player = Player()
    for seconds in delays:
        player.app.tick(seconds)
        assert 0 < player.app.patience <= 1 / 60
    assert player.world.time == pytest.approx(120, abs=1)


def test_a_suspended_game_comes_back_paused_where_it_was():
    player = Player().wait(30)
    player.app.interrupt()
    assert "P A U S E D" in player.wait(30).text()
    assert player.world.time == 30
    assert player.press("x").wait(30).world.time == 60


def test_the_key_that_ends_a_pause_goes_on_steering_while_it_is_held():
    player = Player().press("p", "A").wait(5)
    for _ in range(3):
        player.press("A", is_held=True).wait(5)
    assert player.world.ship.x == 160 - 4 * 4


@pytest.mark.parametrize("key", ["4", "8", "w", keys.UP])
def test_a_key_held_as_the_shop_opens_does_nothing_there(key):
    player = Player(ONE_KILL).reach_shop()
    player.world.money, player.world.ship.shields = 500, 0
    shop = player.text()
    assert player.press(key, "released-a", key, key, is_held=True).text() == shop


@pytest.mark.parametrize(("key", "left"), [("1", 1000), ("8", 960), ("9", 850)])
def test_a_held_digit_buys_no_more_and_passes_no_warning(key, left):
    player = Player(ONE_KILL).reach_shop()
    player.world.money, player.world.ship.shields = 1000, 0
    assert player.press(key).press(key, key, is_held=True).world.money == left


def test_a_held_arrow_browses_the_shop():
    player = Player(ONE_KILL).reach_shop().press(keys.UP).press(keys.UP, is_held=True)
    assert "> 8  Repair" in player.text(12, 40)


def test_it_can_be_opened_again_from_another_screen_which_is_told_of_no_releases():
    player = Player()
    entry = Entry("f", "Fly", lambda: push(first_screen(player.context)))
    player.app = app = App(Menu("Home", [entry]))
    for leaving in ("4q", [keys.ESCAPE]):
        assert "Long way home" in player.press("f").text()
        assert app.wants_key_releases
        assert player.press(*leaving, "released-q").text().startswith("Home")
        assert not app.wants_key_releases
    [words] = player.context.report
    assert words.text.startswith("Left the mission in wave 1 of 5.")
