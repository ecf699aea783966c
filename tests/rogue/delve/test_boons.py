"""Each boon makes something happen that does not happen without it."""

import pytest

from sixrooms.rogue.delve.catalogue import BOONS
from tests.rogue.delve.scenes import delve, seen

DUEL = "5X12 h2,3 M2,4:urchin"
KILL = "5X12 h2,3 M2,4:shaman"

# The boon, a room, some keys, and what is then to be seen. The hero starts with 7 Hp of 20.
SCENARIOS = [
    ("the ox", DUEL, "", "(25)"),
    ("first blood", DUEL, "d", "You hit the urchin for 3 (first blood)."),
    ("the headsman", DUEL, "dd", "You hit the urchin for 3 (the headsman)."),
    ("daring", "3X9 h1,1 M1,2:yeti", "..d", "You hit the yeti for 4 (daring)."),
    ("ambush", f"{DUEL} grass2,2", "d", "You hit the urchin for 4 (ambush)."),
    ("last stand", DUEL, "d", "You hit the urchin for 4 (last stand)."),
    ("the duel", DUEL, "d", "You hit the urchin for 3 (the duel)."),
    ("the tide", f"{DUEL} water2,3", "d", "You hit the urchin for 4 (the tide)."),
    ("the anvil", f"{DUEL} wall2,5", "d", "You hit the urchin for 3 (the anvil)."),
    ("heavy hands", "3X9 h1,1 M1,2:oracle", "d", "|@Xo"),
    ("heavy hands", DUEL, "d", "You push the urchin east (heavy hands)."),
    ("the brand", DUEL, "cd", "The fire hurts the urchin for 2."),
    ("crushing", f"{DUEL} wall2,5", "cd", "The urchin takes 3 more (crushing)."),
    ("dazing", "5X12 h2,3 M2,4:zealot", "cd.", "|..@...z...|"),
    ("the salamander", KILL, "d", "@}"),
    ("spores", DUEL, "..", "`"),
    ("the storm", f"{DUEL} water2,3-2,4", "d", "The lightning hurts the urchin for 3."),
    ("springs", "3X9 h1,1 water1,2", "dad", "Hp: 11(20)"),
    ("the sower", KILL, "d", '@""'),
    ("the sower", f"{KILL} M2,5:zealot", ".d", "You stun the zealot (the sower)."),
    ("the thaw", KILL, "d", "@~~"),
    ("the thaw", f"{DUEL} water2,3", "..", "The urchin hits you for 1 (-1 from the thaw)."),
    ("frostbite", "3X9 h1,1 M1,2:wolf", "d.", "Hp: 7(20)"),
    ("thorns", DUEL, "..", "Your thorns prick the urchin for 1."),
    ("light feet", DUEL, ".a", "Hp: 7(20)"),
    ("the dancer", "5X12 h2,3 M2,4:shaman M1,10:oracle", "cd.s", "Shove: ready"),
    ("the reaper", KILL, "cd", "Your shove recharges (the reaper)."),
    ("the reaper", KILL, "cd", "Shove: in 1 hit"),
    ("the bulwark", DUEL, "..", "Your ward takes 2 of it."),
    ("second wind", DUEL, ".....", "Your second wind comes"),
    ("triumph", KILL, "d", "You regain 1 Hp (triumph)."),
    ("shrapnel", f"{KILL} M2,5:urchin", "d", "Your shrapnel hits the urchin for 2."),
    ("alchemy", "3X9 h1,1 m1,2:warding", "deb", "You regain 2 Hp (alchemy)."),
    ("the magpie", KILL, "d", "Gold: 2"),
]


@pytest.mark.parametrize(
    ("boon", "room", "keys", "expected"), SCENARIOS, ids=[row[0] for row in SCENARIOS]
)
def test_a_boon(boon, room, keys, expected):
    assert expected in seen(delve(room, keys, gear=f"sword, {boon}", hp=7))
    assert expected not in seen(delve(room, keys, hp=7))


def test_every_boon_has_a_scenario():
    assert {row[0] for row in SCENARIOS} == set(BOONS)
