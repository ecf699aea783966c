"""The way down and the dares, and what `show` and `bot` tell of dealt levels."""

import json
from itertools import pairwise

import pytest

from sixrooms.rogue.bots.delve.player import Player
from sixrooms.rogue.delve.catalogue import LAST_LEVEL, LEVELS_IN_REGION, MENDING, MENDING_HEALS
from sixrooms.rogue.delve.fights.spoils import offer_forms
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.terrain.moving import move_hero
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.ground import HALLWAY, STAIRS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.games import game_of
from tests.rogue.delve.scenes import delve
from tests.support.playing import Played
from tests.support.programs import run, run_apart

DEPTHS = range(1, LAST_LEVEL + 1)


def dealt(seed, depth):
    return game_of([], seed, Options(hero="warden"), depth)


def goal_of(stage):
    stairs = (cell for cell in stage.bounds.cells() if stage.ground_at(cell) is STAIRS)
    return stage.room_at(next(stairs, None) or stage.cells_holding(is_the_amulet)[0])


def is_the_amulet(item):
    return item.kind is Kind.AMULET


def rooms_reached(game, shunned):
    """By the hallways as they were dug, which may cross."""
    stage = game.stage
    doors = {cell: room for room, it in enumerate(stage.chambers) for cell in it.door_cells()}

    def is_a_way(cell):
        return cell in doors or stage.ground_at(cell) is HALLWAY

    hallways = [{doors[it] for it in joined_cells(door, is_a_way) & {*doors}} for door in doors]
    reached = {stage.room_at(game.hero.cell)}
    for ends in hallways * len(stage.chambers):
        if ends & reached:
            reached |= ends - shunned
    return reached


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("seed", range(3))
def test_the_way_down_leads_through_two_fights_or_more_and_through_no_dare(seed, depth):
    game = dealt(seed, depth)
    fights, goal = game.stage.pending, goal_of(game.stage)
    assert {*map(game.stage.room_at, game.stage.monsters)} == fights >= game.dares
    assert game.stage.room_at(game.hero.cell) not in fights
    assert goal in rooms_reached(game, game.dares)
    for only in fights:
        assert goal not in rooms_reached(game, fights - {only})
    for needed in fights - game.dares:
        assert goal not in rooms_reached(game, game.dares | {needed})


def test_the_door_of_a_fight_says_whether_it_is_a_dare():
    game = Played(seed=0, hero="warden")
    stage, told = game.state.stage, {}
    for room in stage.pending:
        game.state.hero.cell = stage.chambers[room].door_cells()[0]
        told[room] = "A dare" in game.press(".").screen(24, 120)
    assert {room for room in told if told[room]} == game.state.dares != frozenset()


@pytest.mark.parametrize("depth", DEPTHS[LEVELS_IN_REGION - 1 :: LEVELS_IN_REGION])
def test_a_run_meets_one_of_a_regions_two_bosses_at_the_end_of_the_way(depth):
    met = set()
    for stage in (dealt(seed, depth).stage for seed in range(10)):
        (boss,) = (it for it in stage.monsters.values() if it.is_boss)
        assert stage.room_at(boss.cell) == goal_of(stage)
        met.add(boss.kind)
    assert len(met) == 2


def test_show_gives_a_levels_rooms_and_their_monsters_as_json():
    done = run("sixrooms", "show", "--delve", "--seed", 4, "--level", 6, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    stage, rooms = dealt(4, 6).stage, json.loads(done.stdout)["rooms"]
    assert [room["name"] for room in rooms] == [it.name for it in stage.chambers]
    assert sorted(kind for room in rooms for kind in room["monsters"]) == sorted(
        it.kind for it in stage.monsters.values()
    )


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("show --json", "--json goes with --delve"),
        ("show --delve --json room.txt", "and with no file"),
        (f"show --delve --json --level {LAST_LEVEL + 1}", f"has {LAST_LEVEL} levels"),
        ("bot --rank 1", "go with --delve"),
        ("bot --rank 0", "go with --delve"),
        ("bot --slips 0.1", "go with --delve"),
        ("bot --delve --rank 9", "from 0 to 8"),
        ("bot --delve --rank -1", "from 0 to 8"),
        ("bot --delve --slips 1.5", "not a number from 0 to 1"),
        ("bot --delve --slips nan", "not a number from 0 to 1"),
        ("bot --delve --slips 10%", "not a number from 0 to 1"),
    ],
)
def test_refusals(arguments, complaint):
    done = run("sixrooms", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr


def test_show_says_where_each_of_a_players_rooms_landed(write):
    rooms = write('7X15 name:"The Yard"\n7X15 M2,7:brute')
    shown = [
        run("sixrooms", "show", "--rooms", rooms, "--seed", 1, "--level", level, "--json")
        for level in (1, 2, 3)
    ]
    names = [[room["name"] for room in json.loads(it.stdout)["rooms"]] for it in shown]
    level = next(number for number, each in enumerate(names, 1) if "The Yard" in each)
    for number, done in enumerate(shown, 1):
        yard, other = done.stderr.splitlines()
        assert f"The Yard: is on level {level}" in yard and yard.endswith("with seed 1")
        assert (", at the " in yard) == (number == level)
        assert any(f"is on level {it}," in other for it in (4, 5, 6))


# Every fight of the first region is one of these, so that the bot's game is short.
DOOM = "monster: doom d hp:999 bite:99 fast:4\n" + "".join(
    f'7X15 name:"Pit {number}" M3,7:doom\n' for number in range(32)
)


def test_the_bot_reports_what_each_of_a_players_rooms_cost(write):
    arguments = "bot", "--rooms", write(DOOM), "--games", 1, "--seed", 1
    (game,) = json.loads(run_apart("sixrooms", *arguments, "--json").stdout)["games"]
    (fatal,) = (visit for visit in game["rooms"] if visit["is_fatal"])
    assert (game["killer"], fatal["depth"]) == ("doom", 1)
    done = run_apart("sixrooms", *arguments)
    rows = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, "")
    assert "Your room Entered On level Hp lost Deaths" in rows and "line 3, Pit 1 0 0" in rows
    assert f"line {fatal['line']}, Pit {fatal['line'] - 2} 1 1 {fatal['damage']}.0 1" in rows


def test_the_last_level_says_that_it_has_no_stairs():
    played = Played(seed=1, depth=LAST_LEVEL, hero="warden")
    assert played.press(">").message == "This level has no stairs."


def test_no_door_is_made_behind_a_trap():
    """This level has the Spiked Weir, whose lever stands in a pocket on the shortest hallway."""
    game = dealt(120026, 4)
    stage = game.stage
    [weir] = [it for it in stage.chambers if it.name == "The Spiked Weir"]

    def is_a_way(cell):
        return weir.walls.holds(cell) and stage.is_clear(cell) and cell not in stage.traps

    doors = weir.door_cells()
    assert len(doors) > 1 and joined_cells(doors[0], is_a_way) >= {*doors}


def test_the_bot_crosses_a_trap_that_is_on_the_only_way():
    played = delve("3X9 h1,1 trap1,3 s1,7")
    player = Player(played.state)
    for _ in range(10):
        played.press(player.next_keys())
    assert played.state.depth == 2 and "Spikes jab you" in played.log


def test_with_the_way_down_open_exploring_leads_to_a_dare_and_names_its_prize():
    played = Played(seed=1, hero="warden")
    game, stage = played.state, played.state.stage
    for foe in [it for it in stage.monsters.values() if stage.room_at(it.cell) not in game.dares]:
        stage.remove_monster(foe)
    stage.pending = game.dares
    for _ in range(40):
        played.press("o")
    assert stage.room_at(game.hero.cell) in game.dares and not stage.fight
    assert any("this dare by, or fight for " in line for line in played.session.messages.log)


def test_from_the_door_of_a_fight_on_the_way_exploring_leads_to_a_dare_and_back():
    played, doors = Played(seed=1, hero="warden"), []
    for _ in range(30):
        screen = played.press("o").screen(24, 120)
        doors += [it for it in ("A fight", "A dare") if it in screen]
    assert {*pairwise(doors[-4:])} == {("A fight", "A dare"), ("A dare", "A fight")}


def with_underfoot(item, pack=()):
    played = Played(seed=1, hero="warden", watched=False)
    hero = played.state.hero
    hero.pack = [Item(kind, name, slot=slot) for slot, (kind, name) in enumerate(pack)]
    played.state.stage.put_item(hero.cell, item)
    return played.press("ad"), hero


def test_a_second_spare_weapon_is_taken_only_by_choice():
    played, hero = with_underfoot(Item(Kind.WEAPON, "whip"), [(Kind.WEAPON, "axe")])
    assert hero.burden == 1 and "Press g to take it." in played.message
    assert played.press("g").state.hero.burden == 2


def test_with_a_full_pack_a_flask_is_drunk_where_it_lies():
    played, hero = with_underfoot(Item(Kind.POTION, "vigour"), [(Kind.POTION, "fire")] * 6)
    assert "Press g to drink it." in played.message
    played.press("g")
    assert (hero.max_hit_points, hero.burden) == (22, 6)
    assert hero.cell not in played.state.stage.items


def test_the_stairs_warn_once_of_a_form_that_would_be_lost():
    played = Played(seed=1, hero="warden")
    game = played.state
    game.stage.set_ground(game.hero.cell, STAIRS)
    offer_forms(game)
    assert "can still grow" in played.press(">").message and game.depth == 1
    assert played.press(">").state.depth == 2


def test_wares_keep_their_numbers_when_one_is_sold():
    played = Played(
        "rules: delve\ngear: gold:500\n3X9 h1,1 m1,3:ware m1,4:ware m1,5:ware", watched=True
    )
    played.press("g1g3")
    assert [it.kind for pile in played.state.stage.items.values() for it in pile] == [Kind.BOON]


def test_a_shrine_sells_its_healing_to_the_hurt_and_keeps_its_boons():
    played = Played(seed=1, hero="warden", watched=False)
    game, hero = played.state, played.state.hero
    game.rules.add_thing(game, Thing(Kind.BOON, hero.cell, MENDING))
    boons, hero.gold = len(game.nearest_offers()) - 1, 50
    assert "You are not hurt." in played.press("g").message
    hero.hit_points = 1
    played.press("g")
    assert (hero.hit_points, hero.gold, len(game.nearest_offers())) == (1 + MENDING_HEALS, 5, boons)


def test_show_refuses_rooms_that_it_would_ignore():
    done = run("sixrooms", "show", "one.txt", "--rooms", "other.txt")
    assert done.returncode == 2 and "goes with no file" in done.stderr


def test_with_a_full_pack_healing_is_bought_and_drunk():
    played, hero = with_underfoot(
        Item(Kind.POTION, "healing", price=30), [(Kind.POTION, "fire")] * 6
    )
    hero.gold, hero.hit_points = 31, 2
    played.press("g")
    assert (hero.gold, hero.hit_points, hero.burden) == (1, 7, 6)


def test_keys_stay_behind_at_the_stairs():
    played, hero = with_underfoot(Item(Kind.KEY, "brass"))
    played.state.stage.set_ground(hero.cell, STAIRS)
    assert hero.pack and not played.press(">").state.hero.pack


@pytest.mark.parametrize("seed", range(4))
def test_on_the_whole_level_the_enemies_lines_never_cover_the_heros_room(seed):
    played = Played(seed=seed, depth=10, hero="warden")
    game, stage = played.state, played.state.stage
    stage.remembered = stage.surface[:]
    for room in sorted(stage.pending):
        for door in stage.chambers[room].door_cells():
            move_hero(game, door)
            played.press(".")
            frame, walls = played.app.frame(24, 80), stage.chambers[room].walls
            top = frame.cursor[0] - (door.row - walls.top)
            rows = frame.text()[max(top, 0) : top + walls.bottom - walls.top + 1]
            assert "waits for you" in played.screen() and "waits for you" not in "".join(rows)
