"""Armor, curses, identification, dropping, and the list on exit."""

import pytest

from sixrooms.rogue.level.kinds import Kind
from tests.rogue.classic.scenes import ROOM, drink, give, letter, pack_text, use

GEAR = [(Kind.WEAPON, "dagger"), (Kind.WEAPON, "dart"), (Kind.ARMOR, "plate mail")]


@pytest.mark.parametrize(
    ("name", "armor_class"),
    [
        ("leather armor", 8),
        ("ring mail", 7),
        ("studded leather armor", 7),
        ("scale mail", 6),
        ("chain mail", 5),
        ("splint mail", 4),
        ("banded mail", 4),
        ("plate mail", 3),
    ],
)
def test_each_armor_has_its_class(play, name, armor_class):
    game = play(ROOM)
    assert f"Ac: {armor_class} " in use(game, give(game, Kind.ARMOR, name)).status
    assert pack_text(game).count("(worn)") == 1


def test_no_armor_is_class_ten(play):
    game = play(ROOM, keys="eb")
    assert game.message == "You take off +1 ring mail."
    assert "Ac: 10" in game.status


def test_wearing_armor_gives_away_its_worth(play):
    game = play(ROOM)
    mail = give(game, Kind.ARMOR, "chain mail", bonus=-2, cursed=True)
    assert "cursed" not in pack_text(game)
    assert use(game, mail).message == "You wear cursed -2 chain mail."
    assert "Ac: 7" in game.status


def test_wielding_a_weapon_does_not(play):
    game = play(ROOM)
    assert use(game, give(game, Kind.WEAPON, "spear", bonus=3)).message == "You wield a spear."
    assert "a +1,+1 mace" in pack_text(game)


@pytest.mark.parametrize("keys", ["e{}", "i{}d"], ids=["take off", "drop"])
@pytest.mark.parametrize(("kind", "name"), [*GEAR, (Kind.RING, "stealth")])
def test_a_cursed_thing_stays_on_and_trying_costs_no_turn(play, kind, name, keys):
    game = play(ROOM)
    item = give(game, kind, name, cursed=True)
    before = pack_text(use(game, item))
    assert "is cursed" in game.press(keys.format(letter(item))).message
    assert (pack_text(game), game.result["turns"]) == (before, 1)


@pytest.mark.parametrize(("kind", "name"), GEAR)
def test_a_cursed_thing_cannot_be_swapped(play, kind, name):
    game = play(ROOM)
    use(game, give(game, kind, name, cursed=True))
    assert "is cursed" in game.press("ea" if kind is Kind.WEAPON else "eb").message


@pytest.mark.parametrize("count", [1, 9])
def test_a_cursed_weapon_can_be_thrown_only_until_it_is_wielded(play, count):
    game = play(ROOM)
    darts = give(game, Kind.WEAPON, "dart", cursed=True, count=count + 1)
    assert "clatters" in game.press(f"t{letter(darts)}d").message
    assert "is cursed" in use(game, darts).press(f"t{letter(darts)}d").message


def test_looks_are_dealt_afresh_for_each_game(play):
    finds = {play("3X4 h1,1 p1,2:healing", keys="d", seed=seed).message for seed in range(30)}
    assert len(finds) > 8
    assert not any("healing" in text for text in finds)


def test_what_is_learned_is_listed_among_the_discoveries(play):
    game = drink(play(ROOM), "water")
    assert f"water ({game.state.looks[Kind.POTION]['water']})" in game.press("iD").screen()


def test_like_things_stack_and_drop_one_at_a_time(play):
    game = play("3X6 h1,1 f1,2 f1,3", keys="dd")
    assert "3 rations" in pack_text(game)
    assert game.press("ied").message == "You drop a ration of food."
    assert "2 rations" in pack_text(game)
    assert game.press("d").map[1] == "|..:@|"


def test_dropping_worn_armor_takes_it_off(play):
    assert "Ac: 10" in play(ROOM, keys="ibd").status


@pytest.mark.parametrize("thing", ["p1,2:water", "w1,2:dagger", "w1,2:darts", "m1,2:wand-of-fire"])
def test_a_thing_dropped_and_taken_again_is_on_the_list_once(play, thing):
    game = play(f"3X5 h1,1 {thing}", keys="d")
    once = game.exit_list
    assert game.press("ifdda").message.startswith("You pick up")
    assert game.exit_list == once != "You picked up nothing."


def test_what_the_hero_started_with_is_never_on_the_list(play):
    game = play("3X5 h1,1", keys="tddiaddda" + "a")
    assert "You pick up a +1,+1 mace." in game.log and "You pick up an arrow." in game.log
    assert game.exit_list == "You picked up nothing."


def test_what_was_used_up_is_still_on_the_list(play):
    game = play("3X5 h1,1 p1,2:water p1,3:water", keys="defd")
    assert game.exit_list == "You picked up:\n  2 potions of water"
