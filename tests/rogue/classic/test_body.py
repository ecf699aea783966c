"""Experience, healing and hunger."""

import pytest

from sixrooms.rogue.level.kinds import Kind
from tests.rogue.classic.scenes import (
    ROOM,
    about,
    drink,
    duel,
    give,
    messages,
    monster,
    pack_text,
    share,
    unerring,
    until,
    untouchable,
)


def test_the_hero_starts_as_in_rogue(play):
    game = play()
    assert game.status == "Level: 1  Gold: 0  Hp: 12(12)  Str: 16  Ac: 6  Exp: 1/0"
    for thing in ("+1,+1 mace (in hand)", "+1 ring mail (worn)", "+1,+0 short bow", "a ration"):
        assert thing in pack_text(game)
    arrows = {play("3X3 h1,1", seed=seed).state.hero.pack[1].count for seed in range(200)}
    assert arrows == set(range(25, 40))


@pytest.mark.parametrize(
    ("had", "level"), [(8, 1), (9, 2), (18, 2), (19, 3), (39, 4), (78, 4), (79, 5), (5119, 11)]
)
def test_each_level_takes_twice_the_experience_of_the_last(play, had, level):
    game = unerring(duel(play, "kobold"))
    game.state.hero.experience = had
    monster(game, hit_points=1)
    assert f"Exp: {level}/{had + 1}" in game.press("f").status
    assert (f"You rise to experience level {level}!" in game.message) == (level > 1)


def test_a_level_adds_1d10_hit_points(play):
    heroes = [drink(play(ROOM, seed=seed), "raise level").state.hero for seed in range(120)]
    assert {(hero.hit_points, hero.max_hit_points) for hero in heroes} == {
        (points, points) for points in range(13, 23)
    }


@pytest.mark.parametrize(("level", "turns"), [(1, 19), (4, 13), (7, 7), (8, 3)])
def test_a_hit_point_returns_sooner_at_each_level(play, level, turns):
    game = play(ROOM)
    game.state.hero.level, game.state.hero.hit_points = level, 5
    assert "Hp: 6(12)" in game.press("." * (2 * turns - 1)).status
    assert "Hp: 7(12)" in game.press(".").status


def test_a_great_hero_regains_several_points_at_once(play):
    game, gains = play(ROOM), set()
    game.state.hero.level = 11
    for _ in range(60):
        game.state.hero.hit_points = 1
        gains.add(game.press("...").state.hero.hit_points - 1)
    assert gains == {1, 2, 3, 4}


def test_there_is_no_healing_in_a_fight(play):
    game = untouchable(duel(play, "kobold"))
    game.state.hero.hit_points = 5
    assert "Hp: 5(" in game.press("." * 100).status


def test_hunger_comes_in_stages(play):
    game = play(ROOM, combat=True)
    assert until(game, ".", "You are getting hungry.") == 1001
    assert game.status.endswith("Hungry")
    assert until(game, ".", "weak with hunger") == 150
    assert game.status.endswith("Weak")
    assert until(game, ".", "You faint") >= 149
    assert game.status.endswith("Fainting")


def test_a_starved_hero_faints_one_turn_in_five_for_4_to_11_turns(play):
    game, lost = play(ROOM, combat=True), []
    game.state.hero.food = 0
    for _ in range(800):
        before = game.result["turns"]
        lost.append(game.press(".").result["turns"] - before - 1)
    assert share(lost) == about(1 / 5, 0.06)
    assert set(lost) == {0, *range(4, 12)}


def test_a_meal_ends_hunger_for_1100_to_1499_turns(play):
    game, meals = play(ROOM, combat=True), []
    give(game, Kind.FOOD, "ration", count=200)
    for _ in range(200):
        game.state.hero.food = 100
        meals.append(game.press("ee").state.hero.food - 99)
    assert 1100 <= min(meals) < 1130 and 1470 < max(meals) < 1500
    assert "You eat a ration" in game.message and game.status.endswith("Exp: 1/0")


def test_a_stomach_holds_2000_at_most(play):
    game = play(ROOM, keys="ee", combat=True)
    assert until(game, ".", "getting hungry") == 1700
    assert "ration" not in pack_text(game)


def test_the_amulet_ends_hunger(play):
    game = play(ROOM, combat=True)
    game.state.hero.food = 0
    give(game, Kind.AMULET, "Amulet")
    assert not any(messages(game, ".", 100))


def test_helplessness_does_not_add_up(play):
    game = play(f"{ROOM} M2,1:floating-eye M2,3:floating-eye M1,2:floating-eye", combat=True)
    game.state.hero.armor.bonus = -20
    assert drink(game, "paralysis").result["turns"] == 1 + 2
