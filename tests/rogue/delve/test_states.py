"""Burning, wet and chilled."""

import pytest

from sixrooms.rogue.delve.states import TURNS
from tests.rogue.delve.scenes import account, staged

ROOM = "7X14 h3,3"
CORNERED = f"{ROOM} M3,4:dummy wall3,5"
MORE = """\
monster: newt t hp:20 bite:0 rooted proof:fire
monster: crab c hp:20 bite:0 rooted armored:1
"""


def played(room, keys, gear):
    return account(staged(MORE + room, keys, gear=f"sword, {gear}"))


def test_a_burning_monster_takes_1_a_turn_until_it_goes_out():
    assert "17 Hp, burning." in played(f"{ROOM} M3,4:dummy", "cd", "the torch")
    assert f"{18 - TURNS} Hp." in played(f"{ROOM} M3,4:dummy", "cd" + "." * 9, "the torch")


def test_one_that_stands_in_flames_is_not_hurt_twice():
    game = staged(f"{ROOM} M3,4:dummy", "cd", hero="witch")
    assert "The fire hurts the dummy" in game.message and "burns for" not in game.message


def test_what_is_proof_against_fire_does_not_catch():
    assert "18 Hp." in played(f"{ROOM} M3,4:newt", "cd", "the torch")


def test_what_stands_in_water_is_scalded_once_instead():
    text = played(f"{ROOM} M3,4:dummy water3,7", "cd..", "the torch")
    assert "Steam scalds the dummy for 1" in text and "17 Hp." in text


def test_a_soaking_puts_fire_out():
    text = played(CORNERED, "cd.", "the torch, the cloudburst")
    assert "15 Hp, wet." in text and text.count("burns for") == 1


def test_one_that_walks_into_water_goes_out():
    assert "hound at 3,4: 17 Hp." in played(f"{ROOM} M3,4:hound water3,6", "cd...", "the torch")


def test_a_wet_monster_cannot_burn_until_it_has_dried():
    gear = "the torch, the tide"
    room = f"{ROOM} water3,3 M3,4:dummy wall3,5"
    assert "catches fire" not in played(room, "dcd", gear)
    assert "catches fire" in played(room, "d" + "." * 2 * TURNS + "cd", gear)


def test_a_chilled_monster_cannot_walk_until_it_thaws():
    room, keys = f"{ROOM} M3,4:hound", "cd" + "." * (TURNS - 1)
    assert "hound at 3,7: 18 Hp." in played(room, keys, "the glacier")
    assert "hound at 3,6: 18 Hp." in played(room, keys + ".", "the glacier")


def test_a_chilled_monster_still_bites():
    text = played(f"{ROOM} M3,4:hound wall3,5", "cd.", "the glacier")
    assert "chilled." in text and "The hound bites you" in text


def test_a_wet_monster_that_is_chilled_freezes():
    assert "(frozen)" in played(f"{ROOM} M3,4:dummy water3,7", "cd", "the glacier")
    assert "(frozen)" not in played(f"{ROOM} M3,4:dummy", "cd", "the glacier")


def test_fire_and_frost_undo_each_other():
    assert "Hp, burning." in played(CORNERED, "cd", "the glacier, the torch")
    assert "Hp, chilled." in played(CORNERED, "cd", "the torch, the glacier")


@pytest.mark.parametrize("gear", ["hoarfrost", "the cloudburst"])
def test_cold_and_wet_open_armour(gear):
    assert "You hit the crab for only 1 (armored)." in played(
        f"{ROOM} M3,4:crab", "..add", "the ox"
    )
    assert "You hit the crab for 2." in played(f"{ROOM} M3,4:crab", "..add", gear)


def test_a_boss_burns_and_is_chilled_but_is_never_stunned():
    room = f"{ROOM} M3,4:giant water3,3"
    assert "Hp, burning" in played(room, "cd", "the torch")
    text = played(room, "dcd", "the tide, the glacier")
    assert "Hp, chilled" in text and "stun" not in text


@pytest.mark.parametrize(
    ("gear", "state"), [("the torch", "burning"), ("undertow", "wet"), ("the glacier", "chilled")]
)
def test_look_tells_of_a_state(gear, state):
    assert state in staged(CORNERED, "cdx", gear=f"sword, {gear}").screen().lower()
