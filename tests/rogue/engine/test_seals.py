"""Sealed rooms, under either set of rules."""

import pytest

from sixrooms.rogue.engine.terrain.seals import STALEMATE
from sixrooms.rogue.level.ground import DOOR, SEAL
from sixrooms.rogue.saves import codec
from tests.support.playing import Played

MONSTERS = """\
monster: hound h hp:500 bite:1
monster: dummy d hp:500 bite:0 rooted
monster: straw s hp:1 bite:0 rooted
"""
TO_THE_DOOR, DOORWAY, INSIDE = "d" * 6, (2, 10), (2, 11)
WON = "The fight is won, and the doors open."
FADED = "The seal gives, and the doors open."


def level(rules, words, gear=""):
    """A room to start in, the sealed one, and one with the stairs."""
    rooms = f"5X7 h2,4 de2\n5X12 sealed dw2 de2 {words}\n5X7 dw2 s2,3"
    return sturdy(f"rules: {rules}\n{f'gear: {gear}' * bool(gear)}\n{MONSTERS}{rooms}")


def sturdy(text):
    game = Played(text, watched=False)
    game.state.hero.hit_points = game.state.hero.max_hit_points = 500
    return game


@pytest.fixture(params=["delve", "combat"])
def rules(request):
    return request.param


@pytest.fixture
def sealed(rules):
    return lambda words: level(f"{rules}, hallways", words)


def doors(game):
    stage = game.state.stage
    return {stage.ground_at(cell) for cell in stage.chambers[1].door_cells()}


def monsters(game):
    return {cell: it.hit_points for cell, it in game.state.stage.monsters.items()}


def fought_out(game):
    """Rogue's blows can miss."""
    for _ in range(20):
        if game.state.stage.fight:
            game.press("f")
    return game


def test_from_its_door_it_is_seen_whole_and_stands_still(sealed):
    game = sealed("M1,8:hound M2,1:hound")
    before = monsters(game)
    assert "One step in, the doors shut" in game.press(TO_THE_DOOR).message
    assert "".join(game.press("." * 12).map).count("h") == 2
    assert (monsters(game), game.state.hero.hit_points, doors(game)) == (before, 500, {DOOR})


@pytest.mark.parametrize(
    ("rules", "gear", "keys"),
    [
        ("delve", "whip", "cd"),
        ("delve", "sword, fire", "ebd"),
        ("delve", "sword, gas", "aebd"),
        ("delve", "sword, lightning", "ebd"),
        ("delve", "sword, gust", "eb"),
        ("delve", "sword, stillness", "eb"),
        ("delve", "sword, the ram, the cloudburst", ".."),
        ("combat", "dart", "tad"),
        ("combat", "scroll-of-hold-monster", "ea"),
        ("combat", "wand-of-fire", "ead"),
        ("combat", "wand-of-lightning", "ead"),
        ("combat", "wand-of-magic-missile", "ead"),
        ("combat", "wand-of-drain-life", "ea"),
        ("combat", "wand-of-polymorph", "ead"),
        ("combat", "wand-of-teleport-away", "ead"),
        ("combat", "wand-of-teleport-to", "ead"),
        ("combat", "wand-of-striking", "ead"),
    ],
)
def test_nothing_in_it_can_be_hurt_from_outside(rules, gear, keys):
    game = level(f"{rules}, hallways", "M2,1:hound grass1,1-1,3", gear).press(TO_THE_DOOR)
    (hound,) = game.state.stage.monsters.values()
    before = hound.cell, hound.hit_points, hound.states
    assert game.state.hero.belongings
    game.press(keys + "\x1b...")
    assert [*game.state.stage.monsters.values()] == [hound]
    assert (hound.cell, hound.hit_points, hound.states) == before
    assert game.map[1].count('"') == 3


def test_one_step_in_the_doors_shut_and_its_monsters_wake(sealed):
    game = sealed("M2,8:hound").press(TO_THE_DOOR + "d")
    assert "The doors slam shut." in game.message and doors(game) == {SEAL}
    assert game.press("aaa").state.hero.cell == INSIDE
    assert (2, 12) in monsters(game.press("." * 10))


def test_a_win_opens_the_doors(sealed):
    game = fought_out(sealed("M2,2:straw").press(TO_THE_DOOR + "d"))
    assert WON in game.message and doors(game) == {DOOR}
    assert "slam" not in game.press("aadd").message and doors(game) == {DOOR}


def test_without_hallways_the_jump_through_the_door_shuts_it(rules):
    game = level(rules, "M2,2:straw").press("dd")
    assert "The doors slam shut." in game.message and doors(game) == {SEAL}
    assert WON in fought_out(game).message


def test_a_monster_just_inside_the_door_does_not_keep_the_hero_out(sealed):
    game = sealed("M2,1:dummy").press(TO_THE_DOOR + "d")
    assert game.state.hero.cell.steps_to(game.state.stage.monsters[INSIDE].cell) == 1
    assert doors(game) == {SEAL}


def test_a_hero_who_starts_in_one_can_strike_at_once(rules):
    game = sturdy(f"rules: {rules}\n{MONSTERS}5X9 sealed h2,2 M2,3:dummy").press("d")
    assert game.state.hero.cell == (2, 2) and "the dummy" in game.message


def test_its_stairs_wait_for_the_win(rules):
    game = sturdy(f"rules: {rules}\n{MONSTERS}5X9 sealed h2,1 s2,2 M2,3:straw\nlevel:\n3X5 h1,1")
    assert "The stairs are sealed" in game.press("d>").message
    assert fought_out(game).press(">").state.depth == 2


def test_one_with_no_monster_never_shuts(sealed):
    game = sealed("g1,5").press(TO_THE_DOOR + "dd")
    assert doors(game) == {DOOR} and "doors" not in game.log


@pytest.mark.parametrize("barrier", ["chasm1,6-3,6", "wall1,6-3,6", "gate1,6-3,6:brass"])
def test_it_does_not_shut_for_a_monster_that_is_out_of_reach(sealed, barrier):
    game = sealed(f"{barrier} M2,8:hound").press(TO_THE_DOOR + "d")
    assert (game.state.hero.cell, doors(game)) == (INSIDE, {DOOR})


def test_it_opens_when_all_that_is_left_is_out_of_reach(sealed):
    game = fought_out(sealed("chasm1,6-3,6 M2,8:hound M2,2:straw").press(TO_THE_DOOR + "d"))
    assert FADED in game.message and doors(game) == {DOOR}


def test_it_opens_after_a_long_stalemate(sealed):
    game = sealed("M2,8:dummy").press(TO_THE_DOOR + "d" + "." * (STALEMATE - 2))
    assert doors(game) == {SEAL}
    assert FADED in game.press(".").message and doors(game) == {DOOR}


def test_it_opens_when_the_hero_is_whisked_away():
    game = level("combat, hallways", "M2,8:dummy", "scroll-of-teleportation, " * 9)
    game.press(TO_THE_DOOR + "d")
    for _ in range(9):
        if game.state.stage.room_at(game.state.hero.cell) == 1:
            game.press("ea")
    assert FADED in game.log and doors(game) == {DOOR}


def test_a_monster_that_an_event_brings_shuts_the_doors(sealed):
    game = sealed("\non step 2,3: M2,4:straw").press(TO_THE_DOOR + "dd")
    assert doors(game) == {DOOR}
    assert doors(game.press("d")) == {SEAL}
    assert WON in fought_out(game).message


@pytest.mark.parametrize("keys", ["", "d", "d.."], ids=["at the door", "shut", "later"])
def test_a_stored_game_goes_on_the_same(sealed, keys):
    straight, broken = (sealed("M2,2:straw").press(TO_THE_DOOR + keys) for _ in range(2))
    broken.session.switch_to(codec.decode(codec.encode(broken.state)))
    assert broken.screen().count("[") == straight.screen().count("[")
    for game in (straight, broken):
        assert WON in fought_out(game.press("f")).log
    assert (broken.map, broken.result) == (straight.map, straight.result)


@pytest.mark.parametrize("keys", ["oooo", "o>>", "oDD"])
def test_no_long_walk_steps_in(sealed, keys):
    game = sealed("M1,8:hound g2,3 s2,5").press(keys)
    assert (game.state.hero.cell, doors(game)) == (DOORWAY, {DOOR})


@pytest.mark.parametrize("keys", ["oooo", ">>"])
def test_nor_does_one_jump_in_where_there_are_no_hallways(rules, keys):
    game = level(rules, "M1,8:hound g2,3 s2,5").press(keys)
    assert (game.state.stage.room_at(game.state.hero.cell), doors(game)) == (0, {DOOR})


def test_exploring_says_where_the_way_on_is_and_fight_steps_in(sealed):
    game = sealed("M1,8:hound").press("ooo")
    assert game.message == "This is the way on. Step in when you are ready."
    assert (game.press("f").state.hero.cell, doors(game)) == (INSIDE, {SEAL})


def test_what_chases_the_hero_does_not_follow_into_one_that_stands_still(rules):
    rooms = "5X7 h2,4 de2\n5X12 sealed dw2 de2 M1,5:dummy\n5X7 dw2 M2,2:hound"
    game = sturdy(f"rules: {rules}, hallways\n{MONSTERS}{rooms}").press(TO_THE_DOOR + "." * 30)
    stage = game.state.stage
    assert [it.kind for it in stage.monsters_in(stage.chambers[1].walls.inside)] == ["dummy"]


def test_without_hallways_exploring_stops_before_the_door_that_jumps_in():
    game = Played("rules: combat\n5X7 h2,2 de2\n5X9 sealed dw2 M2,5:kobold s1,7").press("oo")
    assert (game.state.hero.cell, game.state.stage.fight) == ((2, 5), None)
    assert game.press("d").state.stage.fight


def test_exploring_finds_a_sealed_door_that_a_thing_lies_on():
    game = Played("rules: delve, hallways\ngear: sword, axe\n5X7 h2,2 de2\n5X9 sealed dw2 M2,5:rat")
    door = game.press("ooo").state.hero.cell
    game.state.stage.put_item(door, game.state.hero.pack.pop())
    assert game.press("aaoo").state.hero.cell == door
