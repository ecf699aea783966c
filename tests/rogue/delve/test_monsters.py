"""Each monster does what its note says."""

import pytest

from sixrooms.grammar import plural
from sixrooms.rogue.rulebooks.delve import delve_monsters
from tests.rogue.delve.scenes import BREEDS, delve, seen

# The monster, a room, some keys, and what is then to be seen.
SCENARIOS = [
    (
        "rat",
        "3X9 h1,2 M1,1:rat M1,3:rat",
        "..",
        "The rat bites you for 2 (+1 in a mob) (2 of them).",
    ),
    ("rat", "3X12 h1,5 M1,3:rat M1,10:rat", "...", "|..r.@..r..|"),
    ("rat", "3X12 h1,5 M1,3:rat M1,10:rat", ".....", "|...r@r....|"),
    ("boar", "5X9 h2,2 M2,6:boar", "..", "|X@XXXb.|"),
    ("boar", "5X9 h2,2 M2,6:boar", "..w", "The boar crashes for 2, and is stunned."),
    ("boar", "5X14 h2,6 M2,10:boar", "..w", "|..b.........|"),
    ("boar", "5X14 h2,6 M2,10:boar", "..w", "The boar runs past."),
    ("boar", "5X9 chasm2,1 h2,2 M2,6:boar", "..w", "The boar falls to the level below."),
    (
        "archer",
        "3X12 h1,1 M1,3:thornbush M1,8:archer",
        "...",
        "The archer shoots the thornbush for 2.",
    ),
    ("archer", "5X12 h1,1 M2,8:archer", "..", "|@XXXXXXa..|"),
    ("puffball", "3X9 h1,1 M1,2:puffball", "d.", "The gas hurts you for 1."),
    ("viper", "3X9 grass1,4 h1,1 M1,4:viper", "", '|@.."...|'),
    ("viper", "3X9 grass1,4 h1,1 M1,4:viper", "...", "The viper strikes you for 3."),
    ("magpie", "3X9 h1,1 p1,2:fire M1,6:magpie", "d..", "The magpie snatches a flask of fire!"),
    ("magpie", "5X12 h2,4 M2,7:magpie", "..w", "|.m........|"),
    ("thornbush", "5X9 h2,2 M2,3:thornbush", "..a", '|."""...|'),
    ("great boar", "5X12 h2,2 M2,9:great-boar", "...", "The great boar gores you for 5."),
    ("great boar", "7X12 h3,3 M3,4:great-boar", "..a", "The great boar is winded."),
    (
        "great boar",
        "7X12 h3,5 M3,6:great-boar",
        "ddd",
        "The great boar calls 3 rats.",
    ),
    ("briar queen", "5X12 h2,3 M2,9:briar-queen", "..w", '|.""".'),
    ("briar queen", "3X9 h1,1 M1,2:briar-queen M1,5:thornbush", "d", "queen for only 1 (guarded)."),
    ("briar queen", "3X9 h1,1 M1,2:briar-queen M1,6:thornbush", "d", "queen for 2."),
    ("frog", "3X9 h1,1 M1,6:frog", "...", "|....@f.|"),
    ("eel", "3X12 water1,1-1,9 h1,1 M1,9:eel", "...", "The eel shocks you for 2."),
    ("eel", "3X12 water1,6-1,9 h1,1 M1,9:eel", "." * 9, "|@....e~~~.|"),
    ("jelly", "4X9 h1,1 M1,2:jelly", "d", "The jelly splits in two."),
    ("knight", "3X9 h1,1 M1,2:knight", "d", "The knight takes it on its shield."),
    ("knight", "4X9 h1,1 M1,2:knight", "dsdw", "You hit the knight for 2."),
    ("shaman", "3X9 h1,1 M1,2:yeti M1,6:shaman", "d.", "The shaman mends the yeti by 1."),
    ("leech", "3X12 water1,5-1,9 h1,1 M1,9:leech", "..", "|@...~l~~~.|"),
    ("leech", "3X9 h1,1 M1,2:leech", "..", "The leech bites you for 1."),
    ("leech", "3X9 water1,2 h1,1 M1,2:leech", "..", "The leech bites you for 2 (+1 from water)."),
    ("nixie", "5X12 h2,3 M2,8:nixie", "..w", "|.~~~"),
    ("mire mother", "4X9 h1,1 M1,2:mire-mother", "ddd", "The mire mother calls a leech."),
    ("sluice warden", "3X9 h1,1 M1,2:sluice-warden", "d", "warden takes it on its shield."),
    ("sluice warden", "4X9 h2,2 M1,2:sluice-warden", "w", "You hit the sluice warden for 2."),
    ("sluice warden", "5X12 h2,4 M1,10:sluice-warden", "..s", "|~~~~~~~"),
    ("digger", "5X12 h2,2 M2,9:digger", "..w", "|.d........|"),
    ("digger", "5X12 h2,2 grass1,4-3,4 M2,6:digger gate1,10:cleared", "..", "MARKED"),
    ("gargoyle", "3X12 h1,1 M1,9:gargoyle", "....", "|@.......g.|"),
    ("gargoyle", "4X12 h1,1 M2,9:gargoyle", "..", "|@.....g...|"),
    ("yeti", "3X9 h1,4 M1,5:yeti", "...", "|.@..y..|"),
    ("wolf", "3X12 h1,1 M1,9:wolf", "..", "|@.....w...|"),
    ("wolf", "3X9 h1,2 M1,3:wolf", "..", "The wolf bites you for 4 (+2 at your open back)."),
    ("wolf", "3X9 h1,1 M1,2:wolf", "..", "The wolf bites you for 2."),
    ("imp", "4X9 h1,1 M1,5:imp", "..s", "|____i..|"),
    ("quarrier", "5X12 h2,2 M2,8:quarrier", "..", "|X@X"),
    ("frost king", "3X12 h1,1 M1,9:frost-king", "...", "|@_______K.|"),
    ("old worm", "3X9 h1,1 M1,2:old-worm", "d", "You hit the old worm for only 1 (armored)."),
    ("old worm", "5X14 h2,3 M2,12:old-worm", ".....w", "The old worm is winded."),
    ("old worm", "5X14 h2,3 M2,12:old-worm", ".....ws", "You hit the old worm for 2."),
    ("cinder", "3X9 h1,1 M1,6:cinder", "..", "|@...c}.|"),
    ("cinder", "3X9 water1,5 h1,1 M1,6:cinder", "..", "The cinder hisses, and goes out."),
    ("cinder", "5X9 h1,1 p1,2:flood M1,5:cinder", "debd", "The cinder hisses, and goes out."),
    ("great boar", "7X12 h3,5 M3,6:great-boar", "d", "calls help at 24 Hp"),
    ("briar queen", "3X9 h1,1 M1,2:briar-queen M1,5:thornbush", "", "; guarded"),
    ("viper", "3X9 sealed grass1,5 h1,1 M1,5:viper", "", "|@...v..|"),
    ("wolf", "5X14 sealed ice3,1-3,12 wall2,7-2,12 h1,6 M3,12:wolf", "...", "wolf bites you"),
    ("nixie", "7X12 h3,3 M3,8:nixie", "..w.....", "|..~.......|"),
    ("old worm", "5X12 h1,1 M3,9:old-worm", ".", "; armored"),
    ("hammerer", "5X9 h2,2 M2,5:hammerer", "..", "|...X...| |.@XXh..| |...X...|"),
    ("exploder", "3X9 h1,2 M1,3:exploder", "..a", "The exploder blows up."),
    (
        "zealot",
        "3X9 h1,1 M1,2:urchin M1,3:zealot",
        "..",
        "The urchin hits you for 4 (+1 from the zealot).",
    ),
    ("oracle", "5X12 h2,4 M1,10:oracle", "..", "|XXX@XXX...|"),
    ("urchin", "3X9 h1,1 M1,2:urchin", "d", "The urchin pricks you for 1."),
    ("urchin", "3X12 h1,1 M1,9:urchin", ".....", "|@.....u...|"),
    ("forgemaster", "5X12 h2,4 M1,10:forgemaster", "..s", "|}}}}}}}...|"),
    ("forgemaster", "5X12 h2,4 M1,10:forgemaster", "...", "Hp: 17(20)"),
    ("slag colossus", "3X9 h1,1 M1,2:slag-colossus", "d", "colossus for only 1 (armored)."),
    ("slag colossus", "3X9 h1,1 water1,2 M1,2:slag-colossus", "d", "colossus for 2."),
    ("slag colossus", "3X9 h1,4 M1,5:slag-colossus", "...", "colossus throws you back."),
]


@pytest.mark.parametrize(
    ("room", "keys", "expected"), [row[1:] for row in SCENARIOS], ids=[row[0] for row in SCENARIOS]
)
def test_a_monster(room, keys, expected):
    assert expected in seen(delve(room, keys))


def test_every_monster_has_a_scenario_and_a_letter_of_its_own():
    assert {row[0] for row in SCENARIOS} == set(BREEDS)
    assert len({breed.letter for breed in BREEDS.values()}) == len(BREEDS)


def test_several_of_a_kind_are_named_in_good_english():
    odd = {plural(name) for name in BREEDS} - {f"{name}s" for name in BREEDS}
    assert odd == {"thornbushes", "jellies", "leeches", "wolves", "slag colossuses"}
    assert [*map(plural, ["snowman", "lantern man", "human"])] == [
        "snowmen",
        "lantern men",
        "humans",
    ]


def test_each_region_has_two_bosses_and_only_bosses_are_drawn_as_capitals():
    assert [sum(BREEDS[it.name].is_boss for it in region) for region in delve_monsters()] == [2] * 4
    assert all(breed.is_boss == breed.letter.isupper() for breed in BREEDS.values())


OGRE = """monster: ogre o hp:10 rooted
  attack: line:3 for:1 pause:0 calm verb:prods
  attack: spot for:3 pause:0 raging verb:stones deed:"hurls a rock"
5X9 h2,2 M2,3:ogre"""


def test_at_half_its_hp_a_monster_changes_its_calm_attacks_for_its_raging_ones():
    game = delve(OGRE, "....dd")
    assert "prods" in game.log and "stones" not in game.log and "rage" not in game.log
    calm, raging = game.press("d....d").log.split("The ogre flies into a rage!")
    assert "stones" not in calm and "prods" not in raging.split("stones", 1)[1]


def test_a_monsters_note_warns_of_its_rage_and_then_tells_only_what_it_now_does():
    before, after = seen(delve(OGRE, ".x")), seen(delve(OGRE, ".ddd.x"))
    assert "prods for 1" in before and "At 5 Hp it rages, and hurls a rock for 3." in before
    assert "in a rage" in after and "hurls a rock for 3" in after and "It marks a line" not in after
