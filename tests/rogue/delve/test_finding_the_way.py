"""What the hero knows of a room, and the keys that walk, fight and choose with it."""

import pytest

from tests.rogue.delve.scenes import delve, seen

SHRINE = "5X12 h2,1 m1,5:thorns m2,5:the-ox m3,5:mending"
TWO_ROOMS = "rules: hallways\n5X7 h2,5 de2\n"


def test_a_lit_room_is_charted_whole_but_its_sleepers_stay_hidden():
    assert delve("3X12 h1,1 grass1,3 M1,6:rat g1,9").map[1] == '|@.".....*.|'


def test_a_dark_room_is_not_charted():
    assert "*" not in delve("3X12 dark h1,1 g1,9").map[1]


def test_what_is_awake_in_the_room_is_heard_behind_grass():
    game = delve("5X14 h1,1 grass3,4-3,9 M1,12:rat M3,11:rat", ".")
    assert "".join(game.map).count("r") == 2


def test_look_tells_of_a_reward_that_is_charted_but_not_in_sight():
    assert "Gold pieces" in seen(delve("3X12 h1,1 grass1,3 g1,9:7", "x")).replace("7 g", "G")


def test_the_guards_of_a_gate_cannot_be_crept_up_on():
    room = "5X12 h2,1 grass1,3-3,3 M2,6:rat"
    assert "r" not in delve(room, ".").map[2]
    assert "r" in delve(f"{room} gate1,9-3,9:cleared", ".").map[2]


def test_vipers_left_to_themselves_come_out():
    game = delve("3X14 h1,1 grass1,9-1,12 M1,9:viper M1,12:viper", "...")
    assert "v" in game.map[1]


def test_a_boss_keeps_to_its_arena():
    game = delve(f"{TWO_ROOMS}5X9 dw2 M2,4:forgemaster", "dddd" + "a" * 5 + "." * 20)
    (boss,) = game.state.stage.monsters.values()
    assert game.state.stage.room_at(game.state.hero.cell) == 0
    assert game.state.stage.chambers[1].walls.inside.holds(boss.cell)


def test_exploring_goes_round_a_thornbush():
    game = delve("7X12 h2,1 M2,5:thornbush g2,9:7", "oo")
    assert "Gold: 7" in game.status and "takes aim" not in game.log


@pytest.mark.parametrize(("goal", "key"), [("g1,9", "o"), ("s1,9", ">")])
def test_a_long_walk_stops_at_the_edge_of_a_lair_that_is_in_the_way(goal, key):
    game = delve(f"4X12 h1,1 M2,5:thornbush {goal}", "." + key)
    assert game.message == "The way on is within reach of a thornbush; go step by step."
    assert game.map[1].startswith("|..@")


def test_once_the_stairs_are_known_exploring_leaves_what_is_in_a_lair():
    game = delve("4X12 h1,1 s2,1 M2,5:thornbush g1,9", ".o")
    assert game.message == "What is left is in harm's way. > walks to the stairs."


def test_a_long_walk_leaves_a_cloud_and_waits_for_it_to_clear():
    game = delve("3X14 h1,5 M1,6:puffball s1,12", "d...")
    assert game.press(">").message.startswith("You make for clear ground.")
    assert "level 2" in game.press(">" * 12).log


def test_exploring_opens_a_gate_whose_key_is_held():
    game = delve("3X12 h1,3 key1,1:brass gate1,6:brass g1,9:7", "ooo")
    assert "The brass gate opens." in game.log and "Gold: 7" in game.status


def test_exploring_empties_a_room_before_it_leaves():
    game = delve("rules: hallways\n5X20 h2,17 de2 g2,1:7\n5X9 dw2", "o")
    assert "Gold: 7" in game.status


def test_exploring_enters_a_room_whose_way_in_is_ice():
    game = delve(f"{TWO_ROOMS}5X16 dw2 wall1,1-1,3 wall3,1-3,3 ice2,1-2,9 g2,13:7", "ooo")
    assert "Gold: 7" in game.status


def test_exploring_jumps_through_doors_where_there_are_no_hallways_and_ends():
    game = delve("5X7 h2,5 de2\n5X7 dw2 g2,4:7", "ooo")
    assert "Gold: 7" in game.status and game.message.startswith("No clear way onward")


def test_exploring_ends_when_it_comes_round_with_nothing_gained():
    game = delve("8X14 dark h2,4 wall4,2 ice4,1 dw4\n4X5 ds1")
    game.app.press("o")
    for _ in range(400):
        game.app.tick(0)
    assert game.app.patience is None


def test_a_gate_is_not_blamed_for_a_chasm():
    game = delve("5X14 h2,1 chasm1,6-3,6 s2,12 wall2,3 gate1,3:brass", ">")
    assert game.message == "You know no clear way to the stairs."


def test_exploring_opens_a_gate_under_rogues_rules_too(play):
    room = "3X12 h1,3 key1,2:brass gate1,6:brass s1,9"
    assert "The brass gate opens." in play(room, keys="aoo").log


def test_a_rat_does_not_wait_for_a_pack_that_is_stuck_behind_it():
    assert "The rat bites you" in delve("3X14 h1,1 M1,8:rat M1,9:rat M1,10:rat", "." * 9).log


def test_nothing_flees_while_another_boss_stands():
    game = delve("5X14 h2,1 M2,2:great-boar M1,9:frost-king")
    game.state.stage.monsters[2, 2].hit_points = 1
    assert "K" in "".join(game.press("d").map)


def test_exploring_asks_nothing_of_a_hurt_hero_who_leaves_a_shrine():
    game = delve(f"rules: hallways\n{SHRINE} de2\n5X9 dw2", "oo", hp=2, watched=True)
    assert game.state.hero.cell.col > 11


def test_no_long_walk_sets_out_from_beside_an_eel():
    game = delve("4X12 h1,5 water2,2-2,9 M2,5:eel s2,10", ".>")
    assert game.message == "The way on is within reach of an eel; go step by step."


def test_the_status_line_tells_of_gas_that_the_hero_covers():
    assert delve("3X9 h1,1 M1,2:puffball", "d").status.endswith("In gas")


def test_a_hero_on_the_move_is_left_a_way_out_and_one_who_stays_is_not():
    game = delve("3X14 h1,1 M1,12:archer", "ddd")
    assert "MARKED" not in game.status and "shoots" not in game.log
    assert "MARKED" in game.press(".").status


def test_when_a_boss_falls_the_rest_flee_and_the_gate_opens():
    game = delve("5X14 h2,1 M2,2:great-boar M1,9:archer gate1,11-3,11:cleared")
    game.state.stage.monsters[2, 2].hit_points = 1
    assert "The rest flee. The gate opens." in game.press("d").message


def test_fight_waits_for_the_first_blow():
    game = delve("3X12 h1,1 M1,8:rat", "f" * 6)
    assert "The rat dies." in game.log and "Hp: 20(20)" in game.status
    assert "Hp: 20(20)" in delve("3X12 h1,1 M1,9:rat", "f" * 7).status


def test_fight_strikes_at_the_weapons_full_reach():
    assert "You hit the thornbush" in delve("7X9 h1,3 M5,3:thornbush", "f", gear="whip").message


def test_fight_does_not_step_onto_a_mark():
    game = delve("5X12 h2,2 M2,8:quarrier", "..f")
    assert "Hp: 20(20)" in game.status


def test_one_step_onto_a_shrine_does_for_all_that_it_offers():
    assert delve(SHRINE, "oo").result["turns"] == delve(SHRINE, "o").result["turns"] > 0


def test_on_a_terminal_a_shrine_is_a_menu_and_the_hero_walks_to_what_is_chosen():
    game = delve(SHRINE, "g", watched=True)
    assert "The ox" in seen(game) and "more Hp" in seen(game)
    assert game.press("2").message.startswith("You gain the boon of the ox.")
    assert "=" not in "".join(game.map)


def test_no_key_meant_for_the_map_chooses_at_a_shrine():
    game = delve(SHRINE, "gofdag\x1b", watched=True)
    assert (game.result["turns"], "".join(game.map).count("=")) == (0, 3)


def test_what_is_behind_a_shut_gate_can_be_read_but_not_taken():
    game = delve(f"{SHRINE} gate1,3-3,3:brass", "g1", watched=True)
    assert game.message == "The brass gate bars the way."


def test_the_stairs_key_tells_of_a_guarded_gate():
    game = delve('5X14 name:"The Sty" h2,1 M2,8:oracle gate1,10-3,10:cleared s2,12', ">")
    assert game.message == "A gate bars the way until the monsters of The Sty are dead."


def test_a_boon_for_pushing_is_offered_only_to_a_hero_who_can_push():
    def offered(hero):
        games = (delve("3X9 h1,1 m1,2:boon", "d", hero=hero, seed=seed) for seed in range(60))
        return any("what you push" in game.message for game in games)

    assert offered("warden") and not offered("thief")


def test_exploring_does_not_tell_of_a_boon_that_a_fight_guards():
    game = delve("rules: hallways\n5X7 h2,5 s2,1 de2\n5X12 sealed dw2 M2,8:rat m1,5:thorns", "ooo")
    assert "Nothing more to find" in game.message and "boon is left" not in game.log
