"""The written rooms, the levels that are made of them, and whole games."""

import random
import re
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms import Game
from sixrooms.files import asset_path
from sixrooms.rogue.bots.delve.foresight import imagined
from sixrooms.rogue.bots.game import BotGame
from sixrooms.rogue.delve.levels.carving import carve
from sixrooms.rogue.delve.levels.fitting import ReachableFloor, mirrored
from sixrooms.rogue.engine.actions import Rest
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.shadows import field_of_view
from sixrooms.rogue.engine.sight import in_line_of_sight
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.level.faces import drawn
from sixrooms.rogue.rulebooks.delve import delve_rooms
from sixrooms.rogue.rulebooks.games import game_of
from sixrooms.rogue.saves import codec
from sixrooms.rogue.solver.proof import Proof, Verdict
from sixrooms.rogue.views.map_lines import known_map
from tests.rogue.delve.scenes import delve
from tests.support.playing import Played
from tests.support.programs import Terminal, command, run


@pytest.mark.parametrize("region", range(4))
def test_every_room_is_safe_in_each_mirroring(region):
    for room, *flips in product(delve_rooms(region), (False, True), (False, True)):
        reachable = ReachableFloor(mirrored(room, *flips))
        assert reachable.is_safe, room.name
        assert all(door in reachable.doors(door.side) for door in reachable.room.doors), room.name


def test_our_rooms_are_clean():
    done = run("sixrooms", "check", *Path(asset_path("delve")).iterdir())
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_dealt_room_has_the_outline_of_its_floor():
    room = "7X9 dn6 dw5 de2 ds4 h3,6 wall1,1-3,3"
    stage = delve(room).state.stage
    carve(stage, stage.chambers[0].walls)
    assert [drawn(row).rstrip() for row in stage.ground] == [
        "   ---+--",
        "   |....|",
        "   |....+",
        "----....|",
        "|.......|",
        "+.......|",
        "----+----",
    ]


def test_no_two_rooms_have_one_name():
    names = [room.name for region in range(4) for room in delve_rooms(region)]
    assert len({*names}) == len(names) > 200


@pytest.mark.parametrize("seed", range(3))
def test_no_room_comes_twice_and_every_level_fits_and_can_be_finished(seed):
    names = set()
    for depth in range(1, 13):
        game = game_of([], seed, Options(hero="warden"), depth)
        names |= {chamber.name for chamber in game.stage.chambers}
        assert len(names) == 6 * depth
        assert len(game.stage.ground) <= 21 and len(game.stage.ground[0]) <= 80
        for foe in [*game.stage.monsters.values()]:
            game.stage.remove_monster(foe)
        act(game, Rest())  # The gates that they guarded open.
        proof = Proof(game)
        list(proof.work())
        assert proof.verdict is Verdict.SOLVED, depth


@given(st.lists(st.tuples(st.integers(1, 7), st.integers(1, 20)), max_size=25), st.integers(1, 20))
def test_the_hero_sees_just_what_has_a_line_of_sight(tufts, col):
    game = delve(f"9X22 h4,{col} " + " ".join(f"grass{row},{col}" for row, col in tufts)).state
    stage, eye = game.stage, game.hero.cell
    expected = {cell for cell in stage.bounds.cells() if in_line_of_sight(stage, eye, cell)}
    assert set(field_of_view(stage, eye, stage.bounds)) == expected


@pytest.mark.parametrize(("seed", "hero"), [*enumerate(["warden", "thief", "ranger", "witch"] * 3)])
def test_a_game_that_is_stored_at_every_key_is_the_same_game(seed, hero):
    straight, broken = (Played(seed=seed, depth=seed + 1, hero=hero) for _ in range(2))
    for played in (straight, broken):
        played.state.hero.hit_points = played.state.hero.max_hit_points = 500
    for keys in random.Random(seed).choices(
        [*"wasdoooofffff>g.", "cd\x1b", "cw\x1b", "ebd\x1b", "ecs\x1b"], k=120
    ):
        straight.press(keys)
        broken.press(keys)
        broken.session.switch_to(codec.decode(codec.encode(broken.state)))
    assert (broken.map, broken.result) == (straight.map, straight.result)


def test_the_bot_imagines_nothing_that_it_has_not_seen():
    game = game_of([], 1, Options(hero="warden"))
    dream = imagined(game).stage
    assert game.stage.monsters and not dream.monsters
    assert {*dream.items} <= {*game.stage.sight}
    assert sum(map(dream.is_open, dream.bounds.cells())) < 120


def test_the_bots_keys_give_the_same_game():
    bot = BotGame.seeded(11, "witch")
    while bot.game.depth < 2:
        bot.play_turn()
    bot.outcome = "stopped"
    record, again = bot.play_out(), Game(delve=True, hero="witch", seed=11)
    again.press(record.keys)
    assert (again.map, again.result["turns"]) == (known_map(bot.game), record.turns)


def test_a_hero_is_picked_on_a_first_screen_and_the_game_is_kept():
    with Terminal(command("sixrooms", "--delve")) as game:
        game.wait_for("who goes down?").press("d\r").wait_for("c vault").press(".q")
        assert game.exit_status() == 0
    with Terminal(command("sixrooms", "--continue")) as game:
        game.wait_for("Vault: ready")


def test_an_unknown_hero_is_refused():
    done = run("sixrooms", "--delve", "--hero", "bard")
    assert (done.returncode, "warden, thief, ranger or witch" in done.stderr) == (2, True)


def test_a_players_own_room_is_mixed_in(write):
    rooms = write("7X15 lava3,5-3,9 M2,7:exploder")
    maps = [
        run("sixrooms", "show", "--rooms", rooms, "--seed", 1, "--level", n).stdout
        for n in (1, 2, 3)
    ]
    assert sum("&&&&&" in text for text in maps) == 1


def test_a_copy_of_our_own_rooms_can_be_mixed_in(write):
    ours = "--seed", 1, "--level", 12
    done = run("sixrooms", "show", "--rooms", asset_path("delve/4-forge.txt"), *ours)
    assert (done.returncode, done.stdout) == (0, run("sixrooms", "show", "--delve", *ours).stdout)


@pytest.mark.parametrize(
    ("room", "cause"),
    [
        ("12X30", "is over the Delve's 9X24"),
        ("7X9 lava1,1-1,7", "along its north wall"),
    ],
)
def test_a_room_that_cannot_be_used_is_refused_by_its_line(write, room, cause):
    done = run("sixrooms", "--rooms", write(f"7X9\n{room}"))
    assert done.returncode == 2 and re.search(f"room.txt:2:1: .*{cause}", done.stderr)
