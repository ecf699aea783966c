"""Fire, frost, lightning and gas, and monsters on ground."""

import pytest

from sixrooms.rogue.engine.things import Mood
from tests.rogue.classic.scenes import monster, sturdy, zap


def floor(game):
    return game.map[1][1:-1]


def test_fire_spreads_a_cell_a_turn_stops_at_water_and_burns_out(play):
    game = zap(play("3X22 h1,1 grass1,7-1,20 water1,16"), "fire")
    fronts = [floor(game.press(".")).rindex("}") for _ in range(4)]
    assert fronts == [*range(fronts[0], fronts[0] + 4)]
    assert floor(game.press("." * 12)) == "@" + "." * 14 + '~""""'


def test_fire_hurts_the_hero_and_monsters(play):
    game = sturdy(play("4X20 h1,1 grass1,2-1,9 grass2,9 M2,9:violet-fungus"))
    zap(game, "fire").press("d....")
    assert "The fire hurts you" in game.log
    assert "The fire hurts the violet fungus" in game.log


@pytest.mark.parametrize(
    ("wand", "ground", "after"),
    [
        ("fire", "ice", "~~"),
        ("cold", "water", "__"),
        ("cold", "lava", ".."),
        ("cold", "chasm", ";;"),
    ],
)
def test_a_bolt_changes_the_ground(play, wand, ground, after):
    assert floor(zap(play(f"3X12 h1,1 {ground}1,3-1,4"), wand))[2:4] == after


def test_lightning_finds_all_in_the_pool_but_not_fliers_or_other_pools(play):
    words = "water1,3-3,9 wall1,8-3,8 M3,4:troll M3,6:dragon M3,9:xorn"
    log = zap(sturdy(play(f"5X12 h1,1 {words}")), "lightning").log
    assert "lightning hurts the troll" in log
    assert "hurts the dragon" not in log
    assert "hurts the xorn" not in log


def test_lightning_hurts_a_hero_with_wet_feet(play):
    assert "lightning hurts you" in zap(sturdy(play("3X12 h1,1 water1,1-1,3")), "lightning").log


def test_gas_spreads_stops_at_walls_and_thins(play):
    game = play("3X16 h1,1 trap1,2:gas wall1,5", "d")
    assert {cell.col for cell in game.state.stage.gas} == {1, 2, 3, 4}
    assert not game.press("." * 9).state.stage.gas


def test_gas_puts_a_monster_to_sleep(play):
    game = sturdy(play("3X16 live h1,1 trap1,2:gas gate1,4 M1,5:kobold", "."))
    assert monster(game).mood is Mood.HUNTING
    assert monster(game.press("d")).mood is Mood.ASLEEP


def test_lava_lights_gas_but_not_grass(play):
    assert "gas catches fire" in sturdy(play("3X16 h1,1 trap1,2:gas lava1,5")).press("d").log
    assert floor(play("3X6 h1,1 lava1,3 grass1,4", "....")) == '@.&"'


def test_what_is_knocked_over_ice_into_lava_dies(play):
    game = zap(play("3X14 h1,1 ice1,3-1,10 lava1,11 M1,2:purple-worm"), "striking")
    assert "sinks into the lava" in game.log
    assert not game.state.stage.monsters


def test_what_is_knocked_into_a_chasm_is_on_the_next_level(play):
    game = zap(play("3X9 s1,1 h1,2 M1,3:purple-worm chasm1,4\nlevel:\n3X9 h1,1"), "striking")
    assert "P" not in floor(game)
    assert "P" in floor(game.press("a>"))
    assert "The purple worm got here first" in game.message


def test_a_flier_does_not_fall(play):
    game = zap(sturdy(play("3X9 h1,1 M1,2:dragon chasm1,3-1,7")), "striking")
    assert "D" in floor(game)


@pytest.mark.parametrize(("kind", "crosses"), [("kobold", False), ("wraith", True)])
def test_only_fliers_cross_a_chasm(play, kind, crosses):
    game = sturdy(play(f"3X9 live h1,1 chasm1,4 M1,7:{kind}")).press("." * 8)
    assert (monster(game).cell.col < 4) == crosses


def test_monsters_slide_and_tread_grass(play):
    assert floor(play("3X12 live h1,1 ice1,4-1,9 M1,10:kobold", ".")) == "@.K______."
    assert floor(sturdy(play("3X7 h1,1 grass1,3 M1,4:troll")).press("r..")) == "@T.)."


@pytest.mark.parametrize(
    ("between", "seen"), [("grass", False), ("wall", False), ("lava", True), ("gate", True)]
)
def test_what_a_monster_sees_across(play, between, seen):
    assert ("has seen you" in play(f"3X9 live h1,1 {between}1,4 M1,7:kobold", ".").log) == seen


@pytest.mark.parametrize(("between", "reaches"), [("wall", False), ("chasm", True), ("lava", True)])
def test_what_a_missile_crosses(play, between, reaches):
    game = play(f"3X9 h1,1 {between}1,4 M1,7:troll", "r")
    assert ("the troll" in game.log) == reaches
