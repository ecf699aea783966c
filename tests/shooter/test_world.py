import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.shooter.content.wares import SHELF
from sixrooms.shooter.engine.motion import Body
from sixrooms.shooter.engine.ship import EDGE
from sixrooms.shooter.engine.state import CRUISE, DOWN, LEFT, RIGHT, STILL, UP, Phase
from sixrooms.shooter.engine.waves import MOST_ENEMIES, begin_next_wave
from sixrooms.shooter.mission import HEIGHT, WIDTH, EnemyType
from tests.shooter.missions import WIDE_V, enemy, mission_text, run, run_until, world_of


def facing(*lines, **options):
    """A world one step in, with the enemies at y=200 on the screen."""
    return run(world_of(mission_text(*lines), **options), 1)


def test_an_enemy_comes_on_when_the_top_of_the_screen_reaches_it():
    world = facing(enemy(x=30), enemy(x=60, y=200 - 40 * CRUISE))
    assert run_until(world, lambda: len(world.enemies) == 2) == 40
    assert world.enemies[1].x == 60


def test_speed_4_crosses_the_screen_in_three_seconds():
    world = facing(enemy(x=30))
    start = world.enemies[0].y
    assert run(world, 180).enemies[0].y - start == pytest.approx(HEIGHT)


@pytest.mark.parametrize("direction", ["3 4", "0.6 0.8", "3e307 4e307", "3e-310 4e-310"])
def test_a_direction_is_normalised(direction):
    [flier] = facing(enemy(direction=direction, speed=18)).enemies
    assert (flier.dx, flier.dy) == pytest.approx((3, 4))


@pytest.mark.parametrize("line", [enemy(2, x=30, speed=0), enemy(3, x=30, direction="0 0")])
def test_without_speed_or_direction_an_enemy_stands_on_the_ground(line):
    [post] = run(facing(line), 50).enemies
    assert (post.x, post.dy) == (30, CRUISE)


def test_a_formation_too_wide_for_the_screen_is_seen_whole_and_in_shape():
    world = world_of(WIDE_V)
    run_until(world, lambda: len(world.enemies) == 7 and world.enemies[-1].y > 9)
    ships = sorted(world.enemies, key=lambda ship: ship.x)
    assert [ship.x for ship in ships] == pytest.approx([24 + 272 / 6 * n for n in range(7)])
    heights = [ship.y for ship in ships]
    assert heights == heights[::-1]
    assert heights[0] < heights[1] < heights[2] < heights[3] < world.ship.y - 20


def test_only_a_sector_that_is_off_the_screen_is_moved():
    text = mission_text(enemy(x=5), enemy(x=-50, sector=2), enemy(x=-10, sector=2))
    assert [arrival.x for arrival in world_of(text).route.arrivals[:3]] == [5, 140, 180]


@pytest.mark.parametrize("grid", ["24 1 5", "1e9 1 1e9"])
def test_nobody_waits_two_seconds_for_an_enemy(grid):
    world = run(world_of(mission_text(grid=grid)), 10)
    assert world.scroll > 10 * CRUISE
    assert run_until(world, lambda: world.enemies) < 110
    assert world.wave == world.route.waves == 1
    assert run(world, 1).scroll == CRUISE


@pytest.mark.parametrize(("sector", "bosses"), [(1, 2), (2, 1)])
def test_the_last_sector_always_has_a_boss(sector, bosses):
    arrivals = world_of(mission_text(enemy(9, sector=sector))).route.arrivals
    assert [arrival.type for arrival in arrivals] == [EnemyType.BOSS] * bosses
    assert arrivals[-1].wave == bosses


def test_a_crowd_waits_its_turn():
    world = facing(*[enemy(x=20, speed=40)] * 300)
    assert len(world.enemies) == MOST_ENEMIES
    run_until(world, lambda: world.phase is Phase.CLEARED)
    assert world.arrived == 300


def test_a_drone_fires_ahead_and_a_leader_at_the_ship():
    drone, leader = facing(enemy(0, x=40, speed=1)), facing(enemy(1, x=40, speed=1))
    run_until(drone, lambda: drone.enemy_shots)
    assert drone.enemy_shots[0].dx == 0
    assert run(drone, 400).ship.shields == 3
    assert run(leader, 300).ship.shields < 3


def test_a_weaver_swings_to_both_sides_of_its_course():
    world = facing(enemy(2, x=80, speed=2))
    places = [run(world, 1).enemies[0].x for _ in range(200)]
    assert min(places) < 60 < 100 < max(places)


def test_a_diver_rams_a_ship_that_stays_and_misses_one_that_moves():
    staying, moving = facing(enemy(3, x=80)), facing(enemy(3, x=80))
    run_until(moving, lambda: moving.enemies[0].y > 110)
    moving.ship.heading = LEFT
    assert (run(staying, 180).ship.shields, run(moving, 60).ship.shields) == (2, 3)


def test_a_gunner_hangs_back_fires_spreads_and_goes_home():
    world = facing(enemy(4, x=60))
    run_until(world, lambda: world.enemy_shots)
    assert len({shot.dx for shot in world.enemy_shots}) == 3
    [gunner] = run(world, 400).enemies
    assert (gunner.x, gunner.y < 40) == (60, True)
    assert run(world, 400).enemies == []


def test_a_gunner_dodges_shots():
    world = run(facing(enemy(4, x=165)), 60)
    world.ship.reloading = 0
    assert run(world, 70).enemies[0].x > 180


def test_the_boss_stays_and_fires_more_in_each_phase():
    world = run(facing(enemy(9, speed=0)), 200)
    [boss] = world.enemies
    volleys = []
    for thirds in (3, 2, 1):
        boss.hull, boss.reloading, world.enemy_shots = boss.full_hull * thirds // 3, 0, []
        volleys.append(len(run(world, 1).enemy_shots))
    assert 0 < volleys[0] < volleys[1] < volleys[2]


@pytest.mark.parametrize("speed", [4, 100, 900, 1e308])
def test_no_enemy_is_fast_enough_to_pass_through_the_ship(speed):
    world = facing(enemy(3, speed=speed))
    run_until(world, lambda: not world.enemies)
    assert world.ship.shields == 2


@pytest.mark.parametrize(("x", "kills"), [(30, 1), (60, 0)])
def test_no_enemy_is_fast_enough_to_pass_through_a_shot(x, kills):
    world = world_of(mission_text(enemy(x=30, speed=1000)))
    world.own_shots.append(Body(x, 100, 0, -5))
    assert run(world, 1).kills == kills


def test_a_shot_hits_the_first_enemy_in_its_way_and_the_kill_pays():
    world = facing(enemy(2, direction="0 0"), enemy(0, speed=8))
    world.own_shots.append(Body(160, 150, 0, -200))
    assert [survivor.hull for survivor in run(world, 1).enemies] == [2]
    assert (world.kills, world.points, world.money) == (1, 100, 4)


def hit(world):
    world.enemy_shots.append(Body(world.ship.x, 0, 0, 500))
    ship = run(world, 1).ship
    return ship.lives, ship.shields


def test_the_ship_is_safe_for_a_moment_after_a_hit():
    world = facing(enemy(3, x=20, direction="0 0"), enemy(x=20, speed=1))
    assert [hit(world), hit(world), hit(run(world, 90))] == [(3, 2), (3, 2), (3, 1)]


def test_shields_go_first_and_then_lives():
    world = facing(enemy(x=20))
    left = []
    while not world.over:
        world.ship.safe_for = 0
        left.append(hit(world))
    assert left[2:5] == [(3, 0), (2, 3), (2, 2)]
    assert (len(left), world.phase) == (12, Phase.LOST)


@given(
    st.lists(st.tuples(st.sampled_from([LEFT, RIGHT, UP, DOWN]), st.integers(1, 170)), max_size=4)
)
def test_the_ship_cannot_leave_the_screen(moves):
    world = world_of(mission_text())
    for world.ship.heading, steps in moves:
        ship = run(world, steps).ship
        assert EDGE <= ship.x <= WIDTH - EDGE
        assert EDGE <= ship.y <= HEIGHT - EDGE


def test_the_shop_opens_only_after_waves_that_had_enemies():
    text = mission_text(enemy(x=20, sector=2), enemy(x=20, sector=4), grid="9 1 6")
    world, stops = world_of(text), []
    while world.wave < world.route.waves:
        if run(world, 1).phase is Phase.SHOPPING:
            stops.append(world.wave)
            assert world.ship.heading == STILL
            begin_next_wave(world)
    assert stops == [1, 2]


def test_money_buys_guns_shields_and_repairs():
    fan, _, _, armour, *_, repair, _ = SHELF
    world = facing(enemy(x=20))
    world.money, world.ship.shields, world.ship.reloading = 395, 1, 0
    assert [ware.buy(world) for ware in (fan, armour, repair, repair)] == [True, True, True, False]
    assert (world.money, world.ship.shields, world.ship.most_shields) == (5, 3, 4)
    assert len(run(world, 1).own_shots) == 3


def test_the_shop_sells_nothing_that_the_ship_cannot_use():
    world = facing(enemy())
    world.money = 100_000
    sold = [sum(ware.buy(world) for _ in range(9)) for ware in SHELF]
    assert sold == [4, 0, 0, 3, 0, 2, 0, 0, 3]


def test_the_seed_decides_the_flight():
    def shots(seed):
        return run(world_of(WIDE_V, seed=seed), 230).enemy_shots

    assert shots(1) == shots(1) != shots(2)


NUMBERS = st.floats(allow_nan=False, allow_infinity=False) | st.integers(-400, 400)


@given(st.lists(st.tuples(st.integers(0, 4), *[NUMBERS] * 5), min_size=1, max_size=3))
def test_a_wave_ends_whatever_its_numbers(rows):
    lines = [enemy(t, x, y, f"{dx} {dy}", abs(speed)) for t, x, y, dx, dy, speed in rows]
    world = world_of(mission_text(*lines))
    world.ship.safe_for = 10**9
    while world.phase is Phase.FLYING:
        assert run(world, 20).time < 6000
        assert all(math.isfinite(body.x + body.y) for body in world.enemies + world.enemy_shots)
