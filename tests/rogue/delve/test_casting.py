"""Roles, the bands that fill them, and champions."""

import json

import pytest

from sixrooms.chance import Chance
from sixrooms.rogue.delve.levels.casting import Casting
from sixrooms.rogue.delve.monsters.bestiary import CHAMPIONS, ROLES
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.saves import codec
from tests.rogue.delve.scenes import BREEDS, account, delve, staged
from tests.support.programs import run

TROUPE = """\
monster: ant a role:biter
monster: bear b role:brute
monster: crow c role:shooter
monster: druid d role:aide
monster: asp e role:biter
monster: bull f role:brute
monster: pike p role:biter swims
"""


def cast(bands, monsters, seed=0):
    game = delve(f"{TROUPE}{bands}\n5X12 h2,1 {monsters}", seed=seed)
    return tuple(it.kind for it in game.state.stage.monsters.values())


def test_a_role_is_filled_from_the_files_band():
    roles = "M1,5:biter M1,6:brute M1,7:shooter M1,8:aide"
    assert cast("band: druid crow bear ant", roles) == ("ant", "bear", "crow", "druid")


def test_a_room_is_cast_from_one_band_and_the_seed_says_which():
    bands, roles = "band: ant bear\nband: asp bull", "M1,5:biter M1,6:brute"
    assert {cast(bands, roles, seed) for seed in range(12)} == {("ant", "bear"), ("asp", "bull")}


def test_a_role_that_the_band_lacks_goes_to_one_that_walks():
    assert {cast("band: bear pike", "M1,5:shooter", seed) for seed in range(6)} == {("bear",)}


def test_a_swimmer_is_cast_only_in_water():
    roles = "water1,5 M1,5:biter M3,5:biter"
    assert cast("band: bear pike", roles) == ("pike", "bear")


def test_a_named_monster_stays_what_it_is():
    assert cast("band: ant", "M1,5:bull M1,6") == ("bull", "ant")


@pytest.mark.parametrize("role", ROLES)
def test_without_a_band_a_role_is_one_of_our_own(role):
    (kind,) = cast("", f"M1,5:{role}")
    assert kind in BREEDS and not BREEDS[kind].is_boss


def test_a_band_that_names_no_monster_is_warned_of(write):
    done = run("sixrooms", "check", write("rules: delve\nband: rat bore\n5X9 h1,1 M2,5:brute"))
    assert "room.txt:2:1" in done.stdout and "names no monster by 'bore'" in done.stdout


@pytest.mark.parametrize("band", ["brute", "biter rat"])
def test_a_role_in_a_band_is_no_monster(band):
    for seed in range(4):
        assert {*cast(f"band: {band}", "M1,5:biter M1,6:aide", seed)} <= {*BREEDS}


def test_a_players_own_band_fills_their_room_in_the_delve(write):
    rooms = write(f'{TROUPE}band: asp bull\n7X15 name:"Mine" M2,7:biter M4,7:brute')
    shown = (
        run("sixrooms", "show", "--rooms", rooms, "--seed", 1, "--level", level, "--json")
        for level in (1, 2, 3)
    )
    dealt = (room for done in shown for room in json.loads(done.stdout)["rooms"])
    mine = next(room for room in dealt if room["name"] == "Mine")
    assert sorted(kind.split()[-1] for kind in mine["monsters"]) == ["asp", "bull"]


def champions_of(line, seed):
    room = read_file(f"rules: delve\n{line}", "room.txt").levels[0].rooms[0]
    things = Casting(BREEDS, [["rat"]]).cast(Chance.seeded(seed), room, has_a_champion=True).things
    return [it.name for it in things if BREEDS[it.name].is_champion]


def test_one_monster_of_a_room_is_its_champion():
    crowds = [champions_of("5X9 M1,2 M1,3 M1,4", seed) for seed in range(60)]
    assert {*map(tuple, crowds)} == {(f"{title} rat",) for title in CHAMPIONS}


def test_no_boss_and_nothing_rooted_or_named_is_a_champion():
    assert not champions_of('5X9 M1,2:great-boar M1,3:thornbush M1,4:rat:"Tom"', 0)


def test_a_champions_part_is_one_that_its_kind_lacks():
    kinds = {kind for seed in range(40) for kind in champions_of("5X9 M1,2:wolf", seed)}
    assert len(kinds) > 1 and "swift wolf" not in kinds


def with_a_champion(title, cell=(3, 4), room=""):
    game = staged(f"7X14 h3,3 {room}", hp=15)
    game.state.new_foe(f"{title} hound", game.state.hero.cell._make(cell))
    return game


@pytest.mark.parametrize(
    ("title", "cell", "room", "keys", "text"),
    [
        ("swift", (3, 10), "", "..", "swift hound at 3,8: 30 Hp."),
        ("spiny", (3, 4), "", "d", "The spiny hound pricks you for 1."),
        ("fiery", (3, 10), "", "..", "h}"),
        ("foul", (3, 4), "", "d" * 15, "The foul hound bursts into gas."),
        ("proud", (3, 6), "M3,2:hound", "..", "(+1 from the proud hound)"),
        ("hardy", (3, 4), "", "d", "You hit the hardy hound for only 1 (armored)."),
    ],
)
def test_a_champion_has_one_more_part_and_half_as_many_hp_again(title, cell, room, keys, text):
    game = with_a_champion(title, cell, room)
    game.state.hero.hit_points = 500
    assert text in account(game.press(keys))


def test_a_champion_is_stored_and_look_tells_of_its_part():
    game = with_a_champion("spiny").press(".")
    game.session.switch_to(codec.decode(codec.encode(game.state)))
    screen = " ".join(game.press("x").screen().split())
    assert "piny hound" in screen and "It pricks for 1" in screen
