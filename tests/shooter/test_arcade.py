"""What the screen shows after some keys and steps. `test_screen` has what needs a terminal."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.app import keys
from sixrooms.shooter.campaign.chapters import CHAPTERS, DIFFICULTIES
from sixrooms.shooter.campaign.enemies import PEBBLE
from sixrooms.shooter.classic import CLASSIC
from sixrooms.shooter.ui.loop import play
from sixrooms.shooter.ui.outcome import outcome
from sixrooms.shooter.ui.views import art
from sixrooms.shooter.ui.views.battle import PORTRAITS
from sixrooms.shooter.ui.views.sprites import Zoom, ship_sprite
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
    assert " ".join(Player(ONE_KILL).wait(240).text().split()[:11]) == (
        "SHIELDS ■■■ LIVES ▲▲▲ WAVE 1/2 $10 POINTS 000100 BEST 000100"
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
    rules = [CLASSIC, *(chapter.rules(DIFFICULTIES[0]) for chapter in CHAPTERS)]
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
    player.arcade.helm.feels_releases = True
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


def test_a_mission_file_has_no_bombs():
    assert "Press ? for the keys" in Player().press("b").text()


def test_an_unknown_key_stops_the_ship_and_points_to_help():
    player = Player().press("d").wait(5).press("ц").wait(1)
    assert player.world.ship.dx == 0
    assert "Press ? for the keys" in player.text()
    assert "Weaver" in player.press("?").text()
    assert "Weaver" not in player.press("x").text()


def test_the_shop_says_what_came_of_each_key():
    player = Player(ONE_KILL).reach_shop()
    assert "You are $90 short" in player.press("1").text()
    assert "no need" in player.press("3").text()
    player.world.money = 130
    assert "You have $10" in player.press(keys.UP, "w", keys.ENTER).text(12, 40)
    assert player.world.ship.most_shields == 4


def test_steering_into_the_shop_buys_nothing_and_enter_flies_on():
    player = Player(ONE_KILL).reach_shop()
    player.world.money = 500
    assert "L A S T   W A V E" in player.press("a", "d", "space", "enter").text()
    assert player.world.money == 500
    assert "BOSS ━━━" in player.wait(150).text()


def test_a_wide_v_is_played_to_its_end_and_the_game_then_closes():
    player = Player()
    fly(player.arcade, ace, "13332")
    assert "MISSION COMPLETE" in player.wait(60).text()
    assert "A new best!" in player.text(12, 40)
    assert not player.arcade.closed
    assert player.wait(600).arcade.closed
    assert outcome(player.arcade).startswith("Mission complete.\n")


def test_a_lost_game_can_be_flown_again():
    player = Player(ONE_KILL)
    fly(player.arcade, sitting_duck)
    assert "GAME OVER" in player.wait(60).text()
    assert outcome(player.arcade).startswith("Shot down in wave 2 of 2.\n100 points, $10, 1 kill.")
    assert "POINTS 000000 BEST 000100" in " ".join(player.press(keys.ENTER).text().split())


def test_a_best_score_belongs_to_what_is_flown():
    Player(ONE_KILL).wait(240).arcade.close()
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


class SlowScreen:
    """Each frame takes the next of `delays` on a pretend clock; then the player quits."""

    has_unicode = True
    too_small = tells_releases = False

    def __init__(self, delays):
        self.delays = [0, *delays]
        self.now = 0

    def draw(self, _):
        self.now += self.delays.pop(0) if self.delays else 0

    def read_key(self, timeout):
        self.now += max(timeout or 0, 0)
        return None if self.delays else "q"


def flown_on(delays):
    arcade, screen = Player().arcade, SlowScreen([*delays, 0])
    play(arcade, screen, clock=lambda: screen.now)
    return arcade


@pytest.mark.parametrize("delays", [[0.002] * 120, [0.1] * 20, [1, 1]])
def test_a_slow_terminal_loses_frames_and_not_game_time(delays):
    assert flown_on(delays).page.world.time == pytest.approx(120, abs=1)


def test_a_suspended_game_comes_back_paused_where_it_was():
    arcade = flown_on([0.5, 600])
    assert arcade.pause
    assert arcade.page.world.time == pytest.approx(30, abs=1)
