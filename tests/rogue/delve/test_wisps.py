"""The wisp that draws the hero in from a fight's door."""

import pytest

from sixrooms.rogue.delve.able import ways_of_own_move
from sixrooms.rogue.delve.fights.wisps import SPARE_TURNS
from sixrooms.rogue.delve.state import WISP_GOLD, WISP_HEALS, Glow, Wisp
from sixrooms.rogue.engine.actions import Walk
from sixrooms.rogue.engine.terrain.moving import move_hero
from sixrooms.rogue.engine.terrain.seals import way_in
from sixrooms.rogue.foresight.forecast import preview
from sixrooms.rogue.foresight.routes import route
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.saves import codec
from tests.rogue.delve.scenes import account, seen, staged
from tests.support.playing import Played

FIGHT = "7X14 sealed h3,2"


def with_a_wisp(monsters="M5,12:dummy", glow=Glow.STUNS, turns=2, hp=10, hero="warden"):
    """Two steps east of the hero."""
    game = staged(f"{FIGHT} {monsters}", ".", hp=hp, hero=hero)
    game.state.wisp = Wisp(glow, Cell(3, 4), turns)
    return game


def at_a_door(seed=0, depth=1, nth=0):
    game = Played(seed=seed, depth=depth, hero="warden")
    stage = game.state.stage
    rooms = sorted(stage.pending)
    move_hero(game.state, stage.chambers[rooms[nth % len(rooms)]].door_cells()[0])
    return game


def test_it_heals_a_hero_who_comes_in_its_last_turn():
    game = with_a_wisp().press("dd")
    assert game.state.hero.hit_points == 10 + WISP_HEALS and not game.state.hero.gold
    assert "Wisp" not in game.screen()


def test_a_turn_later_it_is_gone():
    game = with_a_wisp().press(".d")
    assert "The wisp fades." in game.message
    assert game.press("d").state.hero.hit_points == 10


def test_what_the_hero_does_not_lack_is_paid_in_gold():
    hero = with_a_wisp(hp=19).press("dd").state.hero
    assert (hero.hit_points, hero.gold) == (20, WISP_GOLD * (WISP_HEALS - 1))


@pytest.mark.parametrize(("hero", "keys"), [("thief", "dcd"), ("ranger", "cd"), ("witch", "cd")])
def test_a_move_that_passes_over_it_catches_it(hero, keys):
    game = with_a_wisp("M3,9:dummy", hero=hero).press(keys)
    assert game.state.hero.cell != (3, 4) and game.state.hero.hit_points == 10 + WISP_HEALS


def test_an_arrow_needs_no_monster_behind_it():
    game = with_a_wisp(hero="ranger")
    assert ways_of_own_move(game.state) == [Direction.EAST]
    assert game.press("cd").state.hero.hit_points == 10 + WISP_HEALS


def test_a_monster_in_front_of_it_stops_the_arrow():
    assert with_a_wisp("M3,3:dummy", hero="ranger").press("cd").state.wisp


def test_a_win_in_time_catches_it():
    assert with_a_wisp("M2,2:straw").press("w").state.hero.hit_points == 10 + WISP_HEALS


@pytest.mark.parametrize(
    ("glow", "near"),
    [
        (Glow.STUNS, "dummy at 3,6: 20 Hp, stunned."),
        (Glow.BURNS, "dummy at 3,6: 17 Hp, burning."),
        (Glow.CHILLS, "dummy at 3,6: 20 Hp, chilled."),
        (Glow.HURLS, "dummy at 3,9: 20 Hp."),
    ],
)
def test_it_bursts_over_the_monsters_within_two_steps(glow, near):
    told = account(with_a_wisp("M3,6:dummy M1,5:dummy", glow).press("dd"))
    assert near in told and "dummy at 1,5: 20 Hp." in told


def test_the_forecast_counts_what_it_stops():
    game = with_a_wisp("M3,6:hound", hp=20).press("d")
    assert preview(game.state, Walk(Direction.EAST)).cost == 0
    game.state.wisp = None
    assert preview(game.state, Walk(Direction.EAST)).cost == 2


def test_a_wound_that_it_heals_at_once_is_not_called_ok():
    game = with_a_wisp("M3,6:hound", Glow.CHILLS).press("d")
    assert "d catch -2+2" in game.screen() and "-2+" in game.press("z").screen().split("Hp")[0]


def test_an_aim_tells_of_a_wound_that_it_heals_at_once():
    game = with_a_wisp("M1,2:hound", hero="ranger").press(".c")
    assert "East: you lose 2 and regain 2;" in seen(game)


@pytest.mark.parametrize("glow", [Glow.STUNS, Glow.HURLS])
def test_what_it_stuns_or_hurls_does_not_bite_as_the_hero_leaves(glow):
    game = with_a_wisp("M1,3:hound", glow, hp=20).press("d")
    assert game.state.stage.monsters[2, 3] and "as you go" not in game.press("d").log


def test_both_views_and_the_look_tell_of_it():
    game = with_a_wisp(turns=7)
    assert "Wisp 7" in game.screen() and "@.♦" in game.screen()
    assert "(♦)" in game.press("z").screen() and "heals 3; stuns foes near it" in seen(game)
    assert "A wisp. Within 7 turns" in seen(game.press("xx"))


def test_it_does_not_hide_a_boulder_that_is_pushed_onto_it():
    game = with_a_wisp("M5,12:dummy boulder3,3", turns=5).press("d")
    assert "|..@0" in game.screen() and "(♦)" not in game.press("z").screen()
    assert "a wisp under a boulder" in seen(game.press("n")).lower()


def test_its_line_names_the_monster_that_stands_on_it():
    assert "wisp, under the dummy, heals 3" in seen(with_a_wisp("M3,4:dummy").press("z"))


def test_a_stored_game_keeps_it():
    game = with_a_wisp()
    assert codec.decode(codec.encode(game.state)).wisp == game.state.wisp


def test_it_waits_while_the_hero_is_at_the_door_and_is_the_same_on_coming_back():
    game = at_a_door()
    wisp, door = game.state.wisp, game.state.hero.cell
    assert wisp and game.press("...").state.wisp == wisp
    move_hero(game.state, door.step(way_in(game.state.stage, door).direction_to(door)))
    assert game.state.wisp is None
    move_hero(game.state, door)
    assert game.state.wisp == wisp


@pytest.mark.parametrize("depth", range(1, 13))
def test_with_nobody_in_the_way_it_can_be_reached_with_turns_to_spare(depth):
    state = at_a_door(depth, depth, depth).state
    stage = state.stage
    stage.monsters, stage.pending = {}, frozenset()
    stage.repaint_all()
    stage.remembered = stage.surface[:]
    assert (
        0 < len(route(state, state.wisp.cell.__eq__, rash=True)) <= state.wisp.turns - SPARE_TURNS
    )


def test_a_files_own_fight_has_none():
    game = staged("rules: hallways\n5X7 h2,4 de2\n7X14 sealed dw2 M2,12:dummy", "d" * 6)
    assert way_in(game.state.stage, game.state.hero.cell) and game.state.wisp is None
