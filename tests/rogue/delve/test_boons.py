"""Each boon makes something happen that does not happen without it."""

import pytest

from sixrooms.chance import Chance
from sixrooms.rogue.delve.catalogue import BOONS, HEROES
from sixrooms.rogue.delve.levels.stocking import boons_on_offer
from tests.rogue.delve.scenes import account, staged

ROOM = "7X14 h3,3"
DUMMY, STRAW, HOUND = (f"{ROOM} M3,4:{kind}" for kind in ("dummy", "straw", "hound"))
# After two turns the hero's row is marked.
SNIPED = f"{ROOM} M3,12:sniper"
FIGHT = "7X14 sealed h3,3"
FLASK = "ebd"

# The boon, other gear, a room, keys, and what is then so. The hero is a warden with 7 Hp.
SCENARIOS = [
    ("embers", "", f"{ROOM} M3,5:dummy", "dd", "The dummy catches fire (embers)."),
    ("the torch", "", DUMMY, "cd", "The dummy catches fire (the torch)."),
    ("the brand", "hammer", DUMMY, "d", "The dummy catches fire (the brand)."),
    ("firewalking", "", SNIPED, "..w", "|..}"),
    ("firewalking", "", f"{SNIPED} M4,3:dummy", "..w", "The dummy catches fire (firewalking)."),
    ("the salamander", "", STRAW, "d", "@}"),
    ("the salamander", "fire", f"{ROOM} wall3,6", f"{FLASK}d", "Hero at 3,4: 7 of"),
    ("wildfire", "the torch", f"{DUMMY} wall3,5 M2,5:hound", "cdd", "catches fire (wildfire)."),
    ("wildfire", "the brand", f"{ROOM} M3,4:wisp M2,8:dummy", "cd", "catches fire (wildfire)."),
    ("stoking", "the torch", f"{DUMMY} wall3,5", "cdd", "Move in 0."),
    ("the thaw", "", STRAW, "d", "@~~"),
    ("the thaw", "", f"{HOUND} water3,3", "..", "The hound bites you for 1 (-1 from the thaw)."),
    ("undertow", "", DUMMY, "cd", "dummy at 3,7: 18 Hp, wet."),
    ("undertow", "", f"{ROOM} M3,4:wisp", "cddddd", "~"),
    ("the cloudburst", "", f"{ROOM} M3,6:dummy", "..", "The dummy is soaked (the cloudburst)."),
    ("the cloudburst", "", f"{ROOM} M3,12:dummy", "..w", "|..~"),
    ("the tide", "", f"{DUMMY} water3,3", "d", "dummy at 3,5: 18 Hp, wet."),
    ("the storm", "", f"{DUMMY} water3,4", "d", "The storm shocks the dummy for 1."),
    ("the storm", "", f"{DUMMY} water3,4 water1,6 M1,6:sniper", "d", "shocks the sniper for 2."),
    ("the storm", "", f"{STRAW} water3,4 water1,6 M1,6:sniper", "d", "shocks the sniper for 2."),
    ("springs", "", f"{ROOM} water3,4", "dadad", "Hero at 3,4: 11 of"),
    ("frostbite", "", DUMMY, "d", "The dummy is chilled (frostbite)."),
    ("hoarfrost", "", HOUND, ".aa", "hound at 3,4: 20 Hp, chilled."),
    ("the glacier", "", HOUND, "cd.", "hound at 3,7: 18 Hp, chilled."),
    ("shatter", "the glacier", f"{DUMMY} wall3,5", "cdd", "Ice shatters on the dummy for 2."),
    ("shatter", "hoarfrost", f"{STRAW} M2,5:dummy", "add", "Ice shatters on the dummy for 2."),
    ("cold blood", "frostbite", HOUND, "d..", "The hound bites you for 1 (-1 from cold blood)."),
    ("the sower", "", STRAW, "d", '@""'),
    ("the sower", "", f"{STRAW} M2,5:dummy", "d", "The dummy loses its turn (the sower)."),
    ("ambush", "", f"{SNIPED} grass2,3", "....", "Hero at 3,3: 7 of"),
    ("spores", "", HOUND, "...", "The gas hurts the hound for 1."),
    ("spores", "gas", f"{ROOM} wall3,6", f"{FLASK}d.", "Hero at 3,4: 7 of"),
    ("thorns", "", HOUND, "dd", "Your thorns prick the hound for 1."),
    ("thorns", "", HOUND, "...", "Your thorns prick the hound for 2."),
    ("heavy hands", "", DUMMY, "d", "dummy at 3,5: 18 Hp."),
    ("the ram", "", f"{DUMMY} M2,3:dummy", "..", "dummy at 1,3: 20 Hp."),
    ("the anvil", "", f"{DUMMY} wall3,5", "d", "The dummy is slammed for 1 (the anvil)."),
    ("crushing", "", f"{DUMMY} wall3,5", "cd", "The dummy takes 2 more (crushing)."),
    ("crushing", "the anvil", f"{DUMMY} wall3,5", "d", "dummy at 3,4: 15 Hp."),
    ("dazing", "", HOUND, "cd..", "hound at 3,7: 18 Hp."),
    ("light feet", "", HOUND, ".a", "Hero at 3,2: 7 of"),
    ("the dancer", "", f"{SNIPED} M4,3:straw", "cs.w", "Move in 1."),
    ("riposte", "", f"{SNIPED} M1,4:dummy", "..w", "Your riposte cuts the dummy for 1."),
    ("daring", "", f"{SNIPED} M2,3:dummy", "..w", "Your ward takes 1 of it."),
    ("daring", "", f"{SNIPED} M2,3:straw", "..w", "Your ward takes 1 of it."),
    ("the matador", "", f"{SNIPED} M3,8:dummy", "...", "The sniper shoots the dummy for 5."),
    ("momentum", "", f"{ROOM} M3,5:dummy", "ddd", "dummy at 3,5: 15 Hp."),
    ("patience", "", DUMMY, ".dd", "dummy at 3,4: 15 Hp."),
    ("the ox", "", ROOM, "", f"of {HEROES['warden'].hit_points + 4} Hp."),
    ("the ox", "", f"{ROOM} M3,8:angler", "...", "Hero at 3,3: 6 of"),
    ("the bulwark", "", f"{FIGHT} M3,4:hound", "..", "Your ward takes 1 of it."),
    ("second wind", "", HOUND, ".....", f"Hero at 3,3: {HEROES['warden'].hit_points // 2} of"),
    ("triumph", "", f"{FIGHT} M3,4:straw", ".d", "You regain 1 Hp (triumph)."),
    ("last stand", "", f"{DUMMY} M4,3:straw", "csd", "Move in 0."),
    ("last stand", "", f"{STRAW} M4,3:straw", "csd", "Move in 0."),
    ("the corner", "", "7X14 h1,1 M1,2:hound", "..", "bites you for 1 (-1 from the corner)."),
    ("the duel", "", HOUND, "..", "The hound bites you for 1 (-1 from the duel)."),
    ("first blood", "", f"{ROOM} M4,3:straw", "cs", "Move in 0."),
    ("first blood", "", f"{STRAW} M3,6:dummy", "d", "The dummy loses its turn (first blood)."),
    ("the headsman", "", f"{ROOM} M3,4:wisp", "d", "The wisp dies (the headsman)."),
    ("the headsman", "", f"{ROOM} water3,4 M3,4:sprite", "d", "The sprite dies (the headsman)."),
    ("the reaper", "", STRAW, "cd", "Move in 1."),
    ("shrapnel", "", f"{STRAW} M3,5:dummy", "d", "Your shrapnel hits the dummy for 2."),
    ("alchemy", "warding", STRAW, "cdeb", "Hero at 3,3: 9 of"),
    ("alchemy", "warding", STRAW, "cdeb", "Move in 0."),
    ("the brewer", "frost", ROOM, FLASK, "Pack 1."),
    ("the magpie", "", f"{FIGHT} M3,4:straw", ".d", "gold (the magpie)."),
    ("the magpie", "the bulwark", f"{FIGHT} M3,4:gnat", "..d", "gold (the magpie)."),
]
# The same, for what a boon's note says that it does not do.
LIMITS = [
    ("embers", "", DUMMY, ".d", "catches fire"),
    ("wildfire", "", f"{DUMMY} M2,5:dummy", "d", "catches fire"),
    ("the cloudburst", "", f"{ROOM} M3,7:dummy", "..", "soaked"),
    ("the tide", "", DUMMY, "d", "(the tide)"),
    ("the storm", "", f"{DUMMY} water1,6 M1,6:sniper", "d", "shocks"),
    ("frostbite", "", f"{DUMMY} M3,2:hound M4,3:hound", "as", "hound at 4,3: 18 Hp, chilled"),
    ("ambush", "", f"{ROOM} grass2,3 M3,12:giant", "...", "Hero at 3,3: 7 of"),
    ("ambush", "", f"{ROOM} grass2,3 M3,5:sniper", "...", "Hero at 3,3: 7 of"),
    ("spores", "warding", HOUND, "eb..", "The gas"),
    ("heavy hands", "", f"{DUMMY} M4,3:straw", "csd", "(heavy hands)"),
    ("the anvil", "", DUMMY, "d", "slammed"),
    ("riposte", "", f"{SNIPED} M2,2:dummy", "..a", "riposte"),
    ("daring", "", DUMMY, "d", "Ward 1"),
    ("second wind", "", HOUND, "." * 10, "Hero at 3,3: 10 of"),
    ("triumph", "", f"{FIGHT} M3,4:straw", "." * 15 + "d", "(triumph)"),
    ("the corner", "", "7X14 h1,2 M1,3:hound", "..", "the corner"),
    ("the duel", "", f"{HOUND} M3,1:dummy", "..", "the duel"),
    ("first blood", "", f"{STRAW} M4,3:straw", "dcs", "Move in 0."),
    ("the headsman", "", f"{ROOM} M3,4:sprite", "d", "dies"),
    ("the headsman", "", STRAW, "d", "(the headsman)"),
    ("the brewer", "frost", ROOM, FLASK * 2, "Pack 1."),
    ("the magpie", "", f"{FIGHT} M3,4:gnat", "..d", "(the magpie)"),
]
EXTRAS = """\
monster: wisp w hp:3 bite:0 rooted
monster: sprite p hp:4 bite:0 rooted
monster: gnat g hp:1 bite:1
monster: angler a hp:20 rooted
  attack: line:6 pull for:1
"""


def played(boon, gear, room, keys):
    weapon = "" if gear == "hammer" else "sword"
    gear = ", ".join(filter(None, (weapon, gear, boon)))
    return account(staged(EXTRAS + room, keys, gear=gear, hp=7))


def cases(rows):
    names = "boon", "gear", "room", "keys", "text"
    return pytest.mark.parametrize(names, rows, ids=[row[0] for row in rows])


@cases(SCENARIOS)
def test_a_boon(boon, gear, room, keys, text):
    assert text in played(boon, gear, room, keys)
    assert text not in played("", gear, room, keys)


@cases(LIMITS)
def test_a_boon_does_no_more_than_it_says(boon, gear, room, keys, text):
    assert text not in played(boon, gear, room, keys)


def test_every_boon_has_a_scenario():
    assert {row[0] for row in SCENARIOS} == {name for name, it in BOONS.items() if not it.hero}


def test_the_magpie_pays_a_fifth_less():
    def paid(gear):
        return 100 - staged("3X9 h1,1 g1,2:100 m1,3:ware", "ddg", gear=gear).state.hero.gold

    assert paid("sword, the magpie") == paid("sword") * 4 // 5 > 0


def offered(hero="warden", gear="sword"):
    return {*boons_on_offer(staged(ROOM, hero=hero, gear=gear).state, Chance.seeded(0))}


def test_no_shrine_offers_a_form_or_a_boon_that_is_held():
    names = offered(gear="sword, thorns")
    assert "thorns" not in names and not any(BOONS[name].hero for name in names)


def test_what_feeds_on_a_state_is_offered_once_the_hero_can_bring_it_about():
    assert "shatter" in offered(gear="sword, hoarfrost") - offered()
    assert "wildfire" in offered(gear="sword, embers") & offered("witch") - offered()


def test_the_witch_is_offered_nothing_that_her_own_flame_makes_idle():
    assert offered() - offered("witch") >= {"the torch", "the glacier", "the salamander"}
