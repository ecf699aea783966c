"""Sleeping, waking, roaming, chasing and wandering in."""

import pytest

from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.engine.things import Mood
from tests.rogue.classic.scenes import (
    ROOM,
    about,
    monster,
    read,
    share,
    two_rooms,
    underground,
    until,
    untouchable,
)


def test_a_sleeper_lies_still_while_the_hero_rests(play):
    game = underground(play("3X7 h1,1 M1,4:troll"))
    assert game.press("." * 50).map[1] == "|@..T.|"


def test_a_mean_sleeper_wakes_two_times_in_three_when_its_room_is_entered(play):
    game = underground(untouchable(play(two_rooms(there="M1,5:violet-fungus"), hallways=True)))
    game.press("d" * 7)
    woke = []
    for _ in range(500):
        monster(game, Mood.ASLEEP)
        woke.append("The violet fungus wakes!" in game.press("d").message)
        game.press("a")
    assert share(woke) == about(2 / 3)


def test_a_mean_sleeper_wakes_two_times_in_three_at_a_step_beside_it(play):
    game = underground(untouchable(play(f"{ROOM} M2,4:violet-fungus")))
    woke = []
    for _ in range(500):
        monster(game, Mood.ASLEEP)
        woke.append("wakes" in game.press("d").message)
        monster(game, Mood.ASLEEP)
        assert "wakes" not in game.press("a").message
    assert share(woke) == about(2 / 3)


def test_only_the_mean_wake_unstruck(play):
    woke = ""
    for kind, row in MONSTERS.items():
        game = underground(untouchable(play(f"{ROOM} M1,3:{kind.replace(' ', '-')}")))
        monster(game, hit_points=10_000).has_gazed = True
        woke += row.letter * ("wakes" in game.press("da" * 15).log)
    assert "".join(sorted(woke)) == "AFHJKQRSTUVXZ"


def test_the_dungeons_monsters_start_asleep(play):
    stages = [play(seed=seed, depth=seed + 1).state.stage for seed in range(10)]
    assert {each.mood for stage in stages for each in stage.monsters.values()} == {Mood.ASLEEP}


def test_a_monster_that_has_not_seen_the_hero_roams_at_random(play):
    game = play("5X7 h2,2\n5X7 M2,3:orc", combat=True)
    orc, path = monster(game), []
    for _ in range(400):
        before = orc.cell
        game.press(".")
        assert before.steps_to(orc.cell) <= 1
        path.append(orc.cell)
    assert set(path) == set(game.state.stage.chambers[1].walls.inside.cells())


def test_a_monster_in_the_heros_room_comes_straight_and_then_attacks(play):
    game = untouchable(play("3X8 h1,1 M1,5:orc", combat=True))
    assert [game.press(".").map[1] for _ in range(3)] == ["|@..O..|", "|@.O...|", "|@O....|"]
    assert game.press(".").message == "The orc misses you."


def test_a_monster_does_not_strike_across_a_corner(play):
    game = untouchable(play(f"{ROOM} M1,1:orc", combat=True))
    assert game.press(".").message == ""
    assert game.press(".").message == "The orc misses you."


def test_a_chaser_follows_hallways_that_lead_away_from_the_hero(play):
    game = untouchable(play("5X7 dw2 h2,5\n5X7 de2 M2,1:orc", hallways=True))
    monster(game, Mood.HUNTING)
    assert 20 < until(game, ".", "The orc misses you.") < 60


@pytest.mark.parametrize("obstacle", ["M{}:violet-fungus", "m{}:scare-monster"])
def test_a_chaser_finds_its_way_round_a_barrier(play, obstacle):
    barrier = " ".join(obstacle.format(f"{row},4") for row in (1, 2, 3, 4))
    game = untouchable(play(f"7X9 h1,2 M1,6:orc {barrier}", combat=True))
    assert until(game, ".", "The orc misses you.") <= 14


def test_a_chaser_goes_round_sleepers(play):
    barrier = " ".join(f"M{row},4:gnome" for row in (1, 2, 3, 4))
    game = untouchable(play(f"7X9 h1,2 M1,6:orc {barrier}"))
    game.state.stage.monsters[1, 6].mood = Mood.HUNTING
    assert until(game, ".", "The orc misses you.") <= 14


def test_chasers_surround_the_hero_instead_of_queueing(play):
    game = untouchable(play("5X12 h2,3 M2,7:orc M2,8:orc M2,9:orc", combat=True))
    assert game.press("." * 25).message == "The orc misses you (3 of them)."


def test_a_teleport_throws_chasers_off_the_trail(play):
    game = underground(untouchable(play(two_rooms("M2,3:orc"), hallways=True)))
    hero, orc = game.state.hero, monster(game)
    for _ in range(50):
        monster(game, Mood.HUNTING)
        read(game, "teleportation")
        if hero.cell.steps_to(orc.cell) > 8:
            break
    assert orc.mood is Mood.ROAMING


def wanderers(game, count):
    """Each one, and the turns that it took to come."""
    stage, last = game.state.stage, 0
    while count:
        game.state.hero.food = 1000
        if game.press(".").state.stage.monsters:
            yield stage.monsters.popitem()[1], game.result["turns"] - last
            count, last = count - 1, game.result["turns"]
        assert game.result["turns"] - last < 1000


def test_wanderers_come_hunting_from_another_room_every_94_turns_or_so(play):
    game = underground(play(two_rooms(), hallways=True), wanderers=True)
    came = list(wanderers(game, 60))
    assert {(game.state.stage.room_at(each.cell), each.mood) for each, _ in came} == {
        (1, Mood.HUNTING)
    }
    waits = [wait for _, wait in came]
    assert all(wait > 70 and (wait - 70) % 4 == 0 for wait in waits)
    assert sum(waits) / len(waits) == about(70 + 4 * 6, 12)


def test_a_wanderer_reaches_a_resting_hero(play):
    game = underground(untouchable(play(two_rooms(), hallways=True)), wanderers=True)
    assert until(game, ".", "misses you") > 74


def test_wanderers_stop_coming_when_there_are_twenty(play):
    game = play("5X7 h2,2\n9X20", hallways=True)
    game = underground(untouchable(game), wanderers=True)
    for _ in range(30):
        game.state.hero.food = 1000
        game.press("." * 100)
    assert len(game.state.stage.monsters) == 20


def test_no_wanderer_comes_to_a_files_level(play):
    game = play(two_rooms(), keys="." * 600, combat=True, hallways=True)
    assert not game.state.stage.monsters
