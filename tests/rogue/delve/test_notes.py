"""What `x` says is true of the code."""

import re

import pytest

from sixrooms.rogue.delve.catalogue import BOONS, HEROES, SUPPLIES, TRAITS, WEAPONS
from sixrooms.rogue.rulebooks.by_name import rules_named
from tests.rogue.delve.scenes import BREEDS, delve

rules_named("delve")  # It fills the tables that the cases come from.


def note(room, keys=""):
    game = delve(room, keys).state
    return game.rules.lore.monster_note(game, next(iter(game.stage.monsters.values())))


@pytest.mark.parametrize("kind", BREEDS)
def test_a_monsters_note_gives_the_damage_of_all_that_it_does(kind):
    text = note(f"5X9 h2,2 M2,6:{kind.replace(' ', '-')}")
    damages = [attack.damage for attack in BREEDS[kind].attacks] + [BREEDS[kind].bite]
    assert {*filter(None, damages)} <= {*map(int, re.findall(r"(?:for|do) (\d)", text))}


@pytest.mark.parametrize("kind", [kind for kind in BREEDS if BREEDS[kind].attacks])
def test_a_note_and_an_intent_use_one_word_for_an_attack(kind):
    text = note(f"5X9 h2,2 M2,6:{kind.replace(' ', '-')}")
    assert all(attack.deed.split()[0] in text for attack in BREEDS[kind].attacks)


def test_no_note_holds_a_word_of_the_code():
    """A rename of a field once went through the prose too."""
    notes = [
        it.note for table in (TRAITS, BOONS, HEROES, SUPPLIES, WEAPONS) for it in table.values()
    ]
    assert not [it for it in notes if re.search(r"_|\b(price|foe|breed|phase|pause|gait)\b", it)]


def test_a_note_has_the_numbers_of_the_moment():
    assert "Just now it bites for 4." in note("3X9 h1,2 M1,3:wolf")
    rallied = note("3X9 h1,1 M1,6:boar M1,7:zealot")
    assert "Just now it charges for 4, with 1 from the zealot." in rallied


def test_a_boss_tells_its_next_move_its_rest_and_its_weakness():
    text = note("5X9 h2,2 M2,3:forgemaster", "..")
    assert "Now: hammers for 5, and is winded. Then, in turn: sears a row for 3, leaving" in text
    assert "While winded, for 3 turns, does nothing: strike then." in text
    assert "winded for 3 turns. Next, if" in note("5X9 h2,2 M2,3:forgemaster", "...")


def test_several_that_take_aim_share_a_sentence():
    game = delve("7X12 h3,5 M3,1:boar M3,9:archer M1,5:archer", "..")
    assert game.message == "The boar and 2 archers take aim."
