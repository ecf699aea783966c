"""Help that comes to the monsters of a sealed room, and the spoils of a win."""

import pytest

from sixrooms.rogue.delve.catalogue import BOONS, HEROES
from sixrooms.rogue.delve.fights.help import FIRST_HELP, LATER_HELP, MOST_WAVES
from sixrooms.rogue.delve.fights.spoils import BOSS_HEALS
from sixrooms.rogue.engine.actions import Use
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.saves import codec
from tests.rogue.delve.scenes import account, delve, seen, staged
from tests.support.playing import Played

FIGHT = "7X14 sealed h3,2"
# The pup, which cannot get out, is the weakest of the room's biters.
PUP = "monster: pup p hp:2 bite:1 drops:gold:9\n"
KENNEL = f"{PUP}{FIGHT} M3,3:dummy wall1,11-5,11 M1,12:pup M5,12:hound"
UNTIL_HELP = "." * FIRST_HELP


def extras(game):
    return [it for it in game.state.stage.monsters.values() if it.is_extra]


def test_the_count_is_on_the_status_line_and_on_the_cell():
    game = staged(KENNEL, "." * (FIRST_HELP - 3))
    ((row, col),) = game.state.help.cells
    lines = game.screen().splitlines()
    top = next(number for number, line in enumerate(lines) if line.startswith("---"))
    assert "Foes in 3" in game.status and lines[top + row][col] == "3"
    assert "Foes in 2" in game.press(".").status


def test_the_weakest_of_the_rooms_biters_comes_to_the_marked_cell():
    game = staged(KENNEL, UNTIL_HELP[1:])
    cells = game.state.help.cells
    assert not extras(game)
    assert "More come: a pup." in game.press(".").message
    assert tuple(it.cell for it in extras(game)) == cells
    assert f"Foes in {LATER_HELP}" in game.status


def test_a_turn_in_which_a_monster_is_hurt_does_not_count():
    assert f"Foes in {FIRST_HELP - 2}" in staged(KENNEL, ".ddddd.").status


def test_nor_does_it_just_after_help_has_come():
    assert f"Foes in {LATER_HELP}" in staged(KENNEL, UNTIL_HELP + "d").status


def test_help_comes_beside_a_hero_who_stands_on_its_cell():
    game = staged(KENNEL, UNTIL_HELP[1:])
    (game.state.hero.cell,) = (cell,) = game.state.help.cells
    assert [it.cell.steps_to(cell) for it in extras(game.press("."))] == [1]


def test_help_has_an_end():
    game = staged(KENNEL, hp=500).press(UNTIL_HELP + "." * LATER_HELP * (MOST_WAVES - 1))
    assert len(extras(game)) == MOST_WAVES and "Foes in" not in game.status
    assert len(extras(game.press("." * (LATER_HELP + 1)))) == MOST_WAVES


def test_help_drops_nothing():
    game = staged(KENNEL, UNTIL_HELP + "...", gear="axe", hp=500).press("d")
    assert "The pup dies." in game.message and not game.state.stage.items


def test_help_flees_when_the_rooms_own_have_fallen():
    game = staged(f"{FIGHT} M3,3:straw", UNTIL_HELP)
    assert extras(game)
    assert "The rest flee." in game.press("d").message
    assert not game.state.stage.monsters and "Foes in" not in game.status


def test_a_stored_game_keeps_the_count_and_who_only_came_to_help():
    game = staged(f"{FIGHT} M3,3:straw", UNTIL_HELP + ".")
    status = game.status
    game.session.switch_to(codec.decode(codec.encode(game.state)))
    assert game.status == status and "The rest flee." in game.press("d").message


def test_no_help_comes_to_a_room_that_is_not_sealed():
    game = staged("7X14 h3,2 M3,3:dummy", UNTIL_HELP * 2)
    assert not extras(game) and "Help" not in seen(game)


def test_a_win_gathers_the_gold_that_could_be_walked_to():
    game = staged(f"{FIGHT} M3,3:straw g1,8:7 chasm1,10-5,10 g3,12:50", "d")
    assert game.state.hero.gold == 7 and [*game.state.stage.items] == [(3, 12)]


def test_what_falls_from_a_sealed_room_does_not_come_back():
    rooms = "h3,2 s3,1 M3,3:hound chasm3,5\nlevel:\n7X14 h3,2"
    assert "hound at" in account(staged(f"7X14 {rooms}", "cda>"))
    assert "hound at" not in account(staged(f"7X14 sealed {rooms}", "cda>"))


def test_a_boss_hints_at_its_weakness_as_the_doors_shut():
    boss = 'monster: king K boss rooted note:"He fears the cold."'
    rooms = f"rules: hallways\n{boss}\n5X7 h2,4 de2\n5X12 sealed dw2 M2,8:king"
    game = staged(rooms, "d" * 6)
    assert "He fears" not in game.log and "He fears the cold." in game.press("d").message


def after_the_boss(hero, depth=3, boons=()):
    """In a dealt level's arena, where a boss has just been struck dead."""
    game = Played(seed=1, depth=depth, hero=hero)
    state, stage = game.state, game.state.stage
    boss = next(it for it in stage.monsters.values() if it.is_boss)
    for servant in state.foes_posted_in(stage.room_at(boss.cell)):
        servant.stunned = 9
    keys = dict(zip("sdwa", ((-1, 0), (0, -1), (1, 0), (0, 1)), strict=True))
    sides = {
        key: boss.cell._make(map(sum, zip(boss.cell, it, strict=True))) for key, it in keys.items()
    }
    key = next(key for key, cell in sides.items() if stage.is_clear(cell))
    state.hero.cell, state.hero.boons, boss.hit_points = sides[key], boons, 1
    game.press(".")
    state.hero.hit_points = 1
    return game.press(key)


def offered(game):
    return [
        it.name
        for it in game.state.offers_in(game.state.stage.room_at(game.state.hero.cell)).values()
    ]


@pytest.mark.parametrize(("hero", "depth"), [*zip(HEROES, (3, 6, 9, 3), strict=True)])
def test_a_boss_pays_with_a_choice_of_three_forms_of_the_heros_move(hero, depth):
    game = after_the_boss(hero, depth)
    forms = offered(game)
    assert "Your move can grow." in game.log and game.state.hero.hit_points == 1 + BOSS_HEALS
    assert len({*forms}) == 3 and {BOONS[name].hero for name in forms} == {hero}
    game.press("g2")
    assert len(game.state.hero.boons) == 1 and game.state.hero.boons[0] in forms
    assert not offered(game)


def test_no_form_is_offered_twice():
    forms = [name for name, it in BOONS.items() if it.hero == "warden"]
    assert {*offered(after_the_boss("warden", boons=tuple(forms[3:])))} == {*forms[:3]}


def test_the_last_boss_pays_with_the_amulet_alone():
    game = after_the_boss("warden", 12)
    assert "The fight is won" in game.log and not offered(game)
    assert game.state.stage.cells_holding(lambda item: item.kind is Kind.AMULET)


def test_help_does_not_bite_after_the_last_blow():
    game = staged(f"{FIGHT} M3,3:straw", UNTIL_HELP + "....", hp=500)
    assert any(it.cell.steps_to(game.state.hero.cell) == 1 for it in extras(game))
    before = game.state.hero.hit_points
    assert game.press("d").state.hero.hit_points == before


def test_a_monster_that_dies_in_the_turn_that_it_aims_is_not_said_to_aim():
    game = staged("monster: sniper S hp:3\n  attack: line:9\n3X9 h1,1 M1,4:sniper", ".")
    (sniper,) = game.state.stage.monsters.values()
    sniper.hit_points, sniper.burning, sniper.marks, sniper.pause = 1, 2, (), 0
    assert "The sniper dies." in game.press(".").message and "aim" not in game.message


@pytest.mark.parametrize(
    ("left", "gives_up"),
    [
        ("M1,12:archer", True),
        ("M1,12:thornbush M5,12:thornbush", True),
        ("M1,12:archer M5,12:archer", False),
        ("M1,12:thornbush M5,12:hound", False),
    ],
)
def test_stragglers_give_up_at_the_death_that_leaves_them_so(left, gives_up):
    game = staged(f"{FIGHT} M3,3:straw {left}", ".")
    assert game.state.stage.fight
    assert ("gives up" in game.press("d").message) is gives_up
    assert (game.state.stage.fight is None) is gives_up


def test_one_that_was_always_alone_fights():
    assert staged(f"{FIGHT} M1,12:archer", "...").state.stage.fight


def test_a_win_leaves_no_gas_or_flame_to_wait_for():
    game = staged(f"{FIGHT} M3,6:straw", "cd", hero="witch")
    assert not game.state.stage.fight and "}" not in "".join(game.map)
    stage = staged(f"{FIGHT} M3,3:puffball", "d").state.stage
    assert not stage.fight and not stage.gas


def test_no_monster_walks_into_the_last_way_out_of_a_hero_who_has_just_stepped():
    game = staged("5X14 sealed h1,2 M1,12:sniper M3,1:hound", ".a")
    assert game.state.marked_cells and "hound at 3,1" in account(game)
    assert "hound at 2,1" in account(game.press("."))


@pytest.mark.parametrize("kinds", [("quarrier", "digger"), ("digger", "quarrier")])
def test_a_ring_and_a_mark_in_its_middle_never_come_together(kinds):
    game, attacks = delve("7X14 sealed h3,4 M1,9:{} M5,9:{}".format(*kinds), "."), set()
    for _ in range(3):
        marked, here = game.press(".").state.marked_cells, game.state.hero.cell
        assert not marked >= {here, *here.neighbours()}
        attacks |= {it.kind for it in game.state.stage.monsters.values() if it.marks}
    assert attacks == {*kinds}


def test_closing_in_brings_help_no_nearer_but_backing_off_does():
    room = f"{FIGHT} M3,12:dummy"
    assert f"Foes in {FIRST_HELP - 1}" in staged(room, ".dddd").status
    assert f"Foes in {FIRST_HELP - 3}" in staged(room, ".ddaa").status


def test_a_death_does_not_start_the_count_afresh():
    assert f"Foes in {FIRST_HELP - 3}" in staged(f"{FIGHT} M3,3:straw M3,12:dummy", "...d").status


def test_what_was_stolen_comes_back_with_the_spoils():
    game = staged(f"{FIGHT} M3,6:magpie", "...." + "f" * 12, gear="sword, fire")
    assert "snatches" in game.log and "Pack 1." in account(game)


def test_a_boss_that_rallies_does_not_count_its_own_rally():
    assert "(5 damage later)" in seen(staged(f"{FIGHT} M3,9:great-boar", "."))


@pytest.mark.parametrize("watched", [True, False])
def test_on_a_terminal_the_fighting_key_stops_before_a_rash_move(watched):
    game = staged(f"{FIGHT} M2,2:dummy M3,12:sniper", "..", watched=watched).press("f")
    assert ("That would cost 3 Hp." in game.message) is watched
    assert ("dummy at 2,2: 20 Hp" in account(game)) is watched


def test_a_wound_stops_the_count_even_if_it_is_mended_or_brings_helpers():
    room = f"monster: nurse u hp:9 rooted mends:5\n{FIGHT} M3,3:dummy M3,6:nurse"
    assert f"Foes in {FIRST_HELP - 1}" in staged(room, ".dddd").status


def test_the_fighting_key_takes_the_blow_that_costs_least():
    room = f"monster: pup p hp:2 bite:2\n{FIGHT} M2,2:dummy M3,3:pup"
    game = staged(room, ".", watched=True)
    game.state.stage.monsters[2, 2].hit_points = 5
    assert "The pup dies." in game.press("f").message


def test_long_news_keeps_the_deed_the_deaths_and_the_heros_wounds_and_the_log_has_all():
    crowd = "M3,3:straw M2,3:dummy M4,3:dummy M2,2:dummy M4,2:dummy M3,1:hound"
    game = staged(f"{FIGHT} {crowd}", ".d", gear="axe, embers, frostbite", watched=True)
    assert game.message == "You hit the straw for 2. The straw dies. The hound bites you for 2."
    assert "You hit the dummy" in game.log


def test_what_is_put_down_in_a_shop_does_not_hide_its_wares():
    game = staged("3X9 h1,1 m1,5:ware", "ibd", gear="sword, fire", watched=True)
    assert not game.state.hero.pack and "Buy what?" in game.press("g").screen()


def test_no_help_comes_to_the_dead():
    game = staged(f"{FIGHT} M3,3:hound", "." * (FIRST_HELP - 1))
    game.state.hero.hit_points = 1
    assert game.press("..").result["outcome"] == "died" and "More come" not in game.log


def test_stillness_stuns_what_is_shown_though_a_wall_is_between():
    game = staged(f"{FIGHT} wall2,4-4,4 M3,6:dummy", ".", gear="sword, stillness")
    assert (3, 6) not in game.state.stage.sight
    game.session.perform(Use(next(it for it in game.state.hero.pack if it.name == "stillness")))
    assert "dummy at 3,6: 20 Hp, stunned." in account(game)


def test_a_boss_that_crashes_is_winded_and_not_stunned():
    assert "crashes for 2, and is winded." in delve("5X9 h2,2 M2,6:great-boar", "..w").log


@pytest.mark.parametrize("view", ["", "z"])
def test_a_long_aim_runs_on_to_another_line(view):
    row = " ".join(f"M1,{col}:dummy" for col in range(3, 10))
    game = staged(f"3X14 h1,1 {row}", f".{view}c", hero="ranger", gear="sword, piercing")
    assert seen(game).count("dummy -3") == 7


def test_a_flier_that_is_shot_over_a_gap_is_not_said_to_fall_in():
    game = staged("monster: bat b hp:1 flies rooted\n5X9 h2,1 chasm2,4 M1,4:bat", hero="ranger")
    stage = game.state.stage
    stage.move_monster(stage.monsters[1, 4], Cell(2, 4))
    assert "East: bat dies." in seen(game.press("c"))
