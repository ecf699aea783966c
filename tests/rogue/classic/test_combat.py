from dataclasses import replace

import pytest

from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from tests.rogue.classic.scenes import (
    ROOM,
    about,
    amounts,
    carried,
    duel,
    give,
    letter,
    messages,
    monster,
    pack_text,
    share,
    two_rooms,
    unerring,
    until,
    untouchable,
    use,
)


def test_a_files_level_is_calm_until_the_hero_strikes(play):
    game = untouchable(play("4X7 h1,1 M1,2:troll M2,5:kobold"))
    before = game.map
    assert game.press("." * 1500).map == before
    assert game.log == ""
    assert game.press("d").message == "A troll blocks the way."
    game.state.stage.monsters[1, 2].hit_points = 1000
    assert game.press("f").message.endswith("The troll misses you.")
    assert game.press("d").message.startswith(("You hit the troll", "You miss the troll"))
    assert game.press("s").map[1:3] == ["|T....|", "|@...K|"]
    assert "kobold" not in game.press("." * 20).log


def test_a_monster_left_behind_a_door_is_calm_again(play):
    game = untouchable(play(two_rooms("M2,1:violet-fungus")))
    monster(game, hit_points=1000)
    assert game.press("fddddaaaaa").message == "A violet fungus blocks the way."


def test_walking_into_a_monster_strikes_it_on_a_live_level(play):
    game = unerring(untouchable(play(f"{ROOM} M2,3:orc", combat=True)))
    monster(game, hit_points=100)
    assert game.press("d").message.startswith("You hit the orc for")
    assert game.map[2] == "|.@O....|"


@pytest.mark.parametrize(
    ("kind", "level", "strength", "faces"),
    [("kobold", 1, 16, 9), ("bat", 5, 16, 9), ("kobold", 1, 3, 5), ("kobold", 1, 23, 12)],
)
def test_the_hero_hits_by_level_strength_and_armor_class(play, kind, level, strength, faces):
    game = untouchable(duel(play, kind))
    hero, target = game.state.hero, monster(game)
    hero.level, hero.strength, start, hits = level, strength, target.cell, []
    for _ in range(1000):
        game.state.stage.move_monster(target, start)
        hits.append("You hit" in game.press("f").message)
    assert share(hits) == about(faces / 20, 0.06)


@pytest.mark.parametrize(("keys", "faces"), [("", 7), ("eb", 11)], ids=["mail", "no armor"])
def test_a_monster_hits_by_its_level_and_the_heros_armor(play, keys, faces):
    said = messages(duel(play, "kobold").press(keys), ".", 1000)
    assert share("hits you" in text for text in said) == about(faces / 20, 0.06)


@pytest.mark.parametrize(
    ("strength", "bonus"),
    [(3, -4), (6, -1), (7, 0), (15, 0), (16, 1), (18, 2), (19, 3), (21, 4), (22, 5), (23, 6)],
)
def test_strength_adds_to_damage_which_is_never_negative(play, strength, bonus):
    game = unerring(untouchable(duel(play, "orc")))
    game.state.hero.strength = strength
    assert "-" not in "".join(said := messages(game, "f", 200))
    assert set(amounts(said, "orc for")) == {max(roll + 1 + bonus, 0) for roll in range(2, 9)}


def marksman(play):
    """Never misses, and has no bonus to damage."""
    game = untouchable(duel(play, "violet fungus"))
    game.state.hero.level, game.state.hero.strength = 20, 10
    return game


def spread(game, keys):
    damage = amounts(messages(game, keys, 150), "fungus for")
    return min(damage), max(damage)


def test_bare_hands_do_1d4(play):
    assert spread(marksman(play).press("ea"), "f") == (1, 4)


@pytest.mark.parametrize(
    ("name", "in_hand", "thrown"),
    [
        ("mace", (2, 8), (1, 3)),
        ("long sword", (1, 10), (1, 2)),
        ("spear", (1, 8), (1, 6)),
        ("dagger", (1, 6), (1, 4)),
        ("short bow", (1, 1), (1, 1)),
        ("crossbow", (1, 1), (1, 1)),
        ("sling", (0, 0), (0, 0)),
        ("dart", (1, 1), (1, 3)),
        ("arrow", (1, 1), (1, 1)),
        ("bolt", (1, 2), (1, 2)),
        ("rock", (1, 2), (1, 2)),
    ],
)
def test_each_weapons_damage_in_hand_and_thrown(play, name, in_hand, thrown):
    game = marksman(play).press("icd")  # Without the bow.
    game.state.stage.take_items(game.state.hero.cell)
    weapon = give(game, Kind.WEAPON, name, count=200)
    assert spread(use(game, weapon), "f") == in_hand
    assert spread(game, f"t{letter(weapon)}d") == thrown


def test_a_two_handed_sword_does_3d6(play):
    game = marksman(play)
    least, most = spread(use(game, give(game, Kind.WEAPON, "two-handed sword")), "f")
    assert 3 <= least <= 6 and 15 <= most <= 18


@pytest.mark.parametrize(
    ("missile", "launcher", "most"),
    [("arrow", "short bow", 6), ("bolt", "crossbow", 10), ("rock", "sling", 4)],
)
def test_a_carried_launcher_gives_its_dice_and_its_bonus(play, missile, launcher, most):
    game = marksman(play)
    give(game, Kind.WEAPON, launcher, damage_bonus=2, identified=True)
    missiles = give(game, Kind.WEAPON, missile, count=200)
    assert spread(game, f"t{letter(missiles)}d") == (1 + 2, most + 2)


def test_a_missile_falls_at_the_wall_and_can_be_fetched(play):
    game = play("3X6 h1,1")
    count = carried(game, "arrow").count
    assert game.press("tdd").message == "The arrow clatters to the ground."
    assert game.map[1] == "|@..)|"
    assert f"{count - 1} arrows" in pack_text(game)
    assert f"{count} arrows" in pack_text(game.press("ddd"))


def test_spent_missiles_are_lifted_and_counted_as_one_stack(play):
    game = play("3X5 h1,1")
    carried(game, "arrow").count = 3
    assert game.press("tdd" * 3 + "dd").message == "You pick up 3 arrows."


def test_a_stack_that_grows_within_a_turn_is_told_as_it_was_lifted(play):
    game = play("3X5 h1,1 w1,2:dart")
    (found,) = game.state.stage.items[1, 2]
    found.count = 8
    spent = replace(found)
    spent.count, spent.handled = 1, True
    game.state.stage.put_item(Cell(1, 2), spent)
    assert game.press("d").message == "You pick up 8 darts. You pick up a dart."
    assert "9 darts" in pack_text(game)


def test_a_missile_stops_at_the_first_monster_and_wakes_it(play):
    game = untouchable(play("3X9 h1,1 M1,5:troll M1,7:orc"))
    game.state.stage.monsters[1, 5].hit_points = 100
    assert "the troll" in game.press("tdd").message
    assert game.map[1] == "|@..T).O|"


def test_a_missile_can_kill(play):
    game = untouchable(play("3X9 h1,1 M1,7:violet-fungus"))
    monster(game, hit_points=1)
    give(game, Kind.WEAPON, "arrow", count=300)
    until(game, "tdd", "You defeat the violet fungus.")
    assert game.map[1] == "|@.....)|"


def test_a_missile_does_not_hide_under_the_stairs(play):
    assert play("3X6 h1,1 s1,4", keys="tdd").map[1] == "|@.)%|"


def test_throwing_at_a_wall_costs_nothing(play):
    game = play("3X6 h1,1", keys="tdw")
    assert (game.message, game.result["turns"]) == ("There is a wall in the way.", 0)


def test_the_weapon_in_hand_can_be_thrown(play):
    game = play("3X6 h1,1", keys="tad")
    assert "mace" not in pack_text(game)
    assert game.press("ddd").message == "You pick up a +1,+1 mace."
