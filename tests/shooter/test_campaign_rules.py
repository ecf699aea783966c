"""Bombs, drops, wares, and each mission's own idea."""

import pytest

from sixrooms.shooter.content.chapters import CHAPTERS, DIFFICULTIES
from sixrooms.shooter.content.wares import FITTINGS, SHELF
from sixrooms.shooter.engine.combat import set_off_bomb
from sixrooms.shooter.engine.motion import Body
from sixrooms.shooter.engine.state import UP, Drop, Phase, Prize
from sixrooms.shooter.engine.waves import begin_next_wave
from tests.shooter.missions import enemy, mission_text, run, run_until, world_of

PICKET, BELT, STORM, MINEFIELD, CITADEL = CHAPTERS


def facing(*lines, chapter=PICKET, ware=None, armed=False):
    world = world_of(mission_text(*lines), armed, rules=chapter.rules(DIFFICULTIES[1]))
    if ware:
        FITTINGS[ware].fit(world.ship)
    return run(world, 1)


def shoot_at(world):
    world.enemy_shots.append(Body(world.ship.x, 0, 0, 500))
    return run(world, 1)


def test_a_bomb_kills_small_fry_dents_a_boss_and_leaves_no_shot_or_splinter():
    world = run(facing(enemy(0, x=40, speed=1), enemy(9), chapter=MINEFIELD), 150)
    world.ship.bombs = 2
    assert world.enemy_shots
    set_off_bomb(world)
    set_off_bomb(world)  # As a key that repeats would.
    [boss] = world.enemies
    assert (boss.full_hull - boss.hull, world.enemy_shots, world.ship.bombs) == (40, [], 1)
    assert shoot_at(world).ship.shields == 3


@pytest.mark.parametrize(("fetches", "chain"), [(False, 1), (True, 2)])
def test_a_drop_never_comes_to_a_pilot_who_waits_below(fetches, chain):
    world = facing(enemy(1, speed=1), armed=True)
    run_until(world, lambda: world.drops)
    if fetches:
        world.ship.heading = UP
    run_until(world, lambda: world.phase is Phase.SHOPPING)
    assert world.chain == chain


def test_each_drop_gives_its_prize_and_raises_the_chain_until_a_hit():
    world = facing(enemy(x=40, speed=1))
    ship = world.ship
    ship.shields = 1
    world.drops = [Drop(ship.x, ship.y, prize=prize, lasts=9) for prize in Prize]
    run(world, 1)
    assert (world.money, ship.shields, ship.bombs, ship.rapid_for > 0) == (25, 2, 3, True)
    world.own_shots.append(Body(40, 100, 0, -200))
    assert run(world, 1).points == 500
    world.phase = Phase.FLYING
    world.enemies = facing(enemy(x=40)).enemies
    assert shoot_at(world).chain == 1


def test_a_ship_takes_one_gun_one_hull_and_one_bay():
    world = facing(enemy())
    world.money = 10**6
    for ware in (SHELF[1], SHELF[4], *SHELF * 5):
        ware.buy(world)
    assert world.ship.grades == {"lance": 4, "recharger": 3, "magnet": 2}


@pytest.mark.parametrize(("gun", "kills"), [(None, 1), ("lance", 2)])
def test_a_lance_goes_through_what_it_kills(gun, kills):
    world = run(facing(enemy(speed=1), enemy(y=150, speed=1), ware=gun), 120)
    world.own_shots.append(Body(160, 100, 0, -5))
    assert run(world, 30).kills == kills


@pytest.mark.parametrize(("gun", "kills"), [("lance", 0), ("seekers", 1)])
def test_seekers_find_an_enemy_to_one_side(gun, kills):
    assert run(facing(enemy(x=200, speed=1), ware=gun, armed=True), 200).kills == kills


@pytest.mark.parametrize(("hull", "shields"), [(None, 2), ("recharger", 3)])
def test_a_recharger_brings_a_shield_back(hull, shields):
    world = shoot_at(facing(*(enemy(x=20, y=-n * 900, speed=1) for n in range(4)), ware=hull))
    assert run(world, 25 * 60).ship.shields == shields


@pytest.mark.parametrize(("bay", "money", "bombs"), [("magnet", 25, 2), ("bomb rack", 0, 3)])
def test_the_bay_draws_drops_in_or_makes_bombs(bay, money, bombs):
    world = facing(enemy(x=20, speed=40), ware=bay)
    world.drops.append(Drop(world.ship.x + 50, world.ship.y, prize=Prize.COIN, lasts=99))
    run_until(world, lambda: world.phase is Phase.SHOPPING)
    begin_next_wave(world)
    assert (world.money, world.ship.bombs) == (money, bombs)


def test_a_rock_splits_and_a_mine_bursts():
    rock, mine = (facing(enemy(speed=1), chapter=each, armed=True) for each in (BELT, MINEFIELD))
    for world in rock, mine:
        run_until(world, lambda world=world: world.kills)
    assert [piece.kind.name for piece in rock.enemies] == ["pebble"] * 2
    assert len(mine.enemy_shots) == 6


def test_the_storm_bends_shots_one_way_and_then_the_other():
    world = facing(enemy(9, x=60), chapter=STORM, armed=True)
    world.ship.safe_for = 10**9
    first, second = (run(world, steps).own_shots[0].x - 160 for steps in (270, 540))
    assert first < -10 < 10 < second
