"""Files as people write them: what is read, what is repaired and what is refused."""

import pytest

from sixrooms.errors import Refusal
from sixrooms.rogue.classic.rules import RULES
from sixrooms.rogue.roomfile.reader import read_rooms
from sixrooms.rogue.roomfile.words import room_line

CLEAN = """\
8X12 de3 h2,2 g5,7 M3,9
6X9 dw2 de4 p1,1 m2,2
7X7 dw4 ds3 w3,3
5X5 de2 s2,2
5X8 de2 dw2 e1,4
6X6 dn3 dw2 f4,4
"""


def warnings(text, **options):
    return [
        each.located_in("f") for each in read_rooms(text, "f", RULES.lexicon, **options).warnings
    ]


def with_first_line(line):
    return "\n".join([line, *CLEAN.splitlines()[1:]])


def test_a_clean_file_is_read_as_written():
    file = read_rooms(CLEAN, "f", RULES.lexicon)
    assert [room_line(room) for room in file.levels[0].rooms] == CLEAN.splitlines()
    assert file.warnings == []


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\n\n \t\n"),
        CLEAN.replace("\n", "\n\ufeff"),
        CLEAN.replace(" ", " \t "),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace(" ", ","),
        CLEAN.replace(" ", "; "),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("X", "x"),
        CLEAN.replace("X", " × "),
        CLEAN.replace(",", " , "),
        CLEAN.replace("dw", "d w "),
        CLEAN.replace("de", "DE").replace("p1", "P1").replace("h2", "H2"),
        CLEAN.replace("g5,7", "g05,007"),
        "# mine\n" + CLEAN.replace("\n", " # g1,1\n"),
    ],
)
def test_the_way_a_file_is_typed_changes_nothing(text):
    file = read_rooms(text, "f", RULES.lexicon)
    assert file.levels == read_rooms(CLEAN, "f", RULES.lexicon).levels
    assert file.warnings == []


@pytest.mark.parametrize(
    ("written", "played", "warning"),
    [
        ("5X5 de0 h2,2", "5X5 de1 h2,2", "f:1:5: 'de0' is on a corner; moved to de1"),
        ("5X9 de2 dn30 h2,2", "5X9 de2 dn7 h2,2", "f:1:9: 'dn30' is past its wall; moved to dn7"),
        ("5X5 de3 de4 h2,2", "5X5 de3 h2,2", "f:1:9: 'de4' is on a corner; joined with the door"),
        ("5X5 de2 de2 h2,2", "5X5 de2 h2,2", "f:1:9: 'de2' is on the same cell as another door"),
        ("5X5 de2 h2,2 g0,2", "5X5 de2 h2,2 g1,2", "f:1:14: 'g0,2' is in a wall; moved to 1,2"),
        ("5X5 de2 h2,2 g-4,99", "5X5 de2 h2,2 g1,3", "f:1:14: 'g-4,99' is outside the room"),
        ("5X5 de2 g2,2 h2,2", "5X5 de2 h2,2 g1,2", "f:1:9: 'g2,2' is on a taken cell"),
        ("5X5 de2 h2,2 g0,1 p1,1", "5X5 de2 h2,2 p1,1 g1,2", "f:1:14: 'g0,1' is in a wall"),
        ("3X3 de1 h1,1 g1,1", "3X3 de1 h1,1", "f:1:14: 'g1,1' is on a taken cell, and no floor"),
        ("5X5 de2 h4,4", "5X5 de2 h3,3", "f:1:9: 'h4,4' is in a wall; moved to 3,3"),
        ("1X5 de1 h1,1", "3X5 de1 h1,1", "f:1:1: '1X5' leaves no floor; grown to 3X5"),
        ("21X5 de1 h1,1", "21X5 de1 h1,1", "f:1:1: '21X5' is over the format's 20X25; kept"),
        ("5X8 de2", "5X8 de2 h2,4", "f:1:1: '5X8' starts a level with no hero; added h2,4"),
        ("5X5 de2 h2,2 h1,1", "5X5 de2 h2,2", "f:1:14: 'h1,1' is another hero"),
        ("5X5 de2 h2,2 w,3", "5X5 de2 h2,2", "f:1:14: 'w,3' is no thing, which has a row,"),
        ("5X5 de2 h2,2 q1,1", "5X5 de2 h2,2", "f:1:14: 'q1,1' is no door or thing; skipped"),
        ("5X5 de2 h2,2 g1,1.5", "5X5 de2 h2,2", "f:1:14: 'g1,1.5' is no thing"),
        ("5X5 de2 w 3 4 h2,2", "5X5 de2 h2,2", "f:1:9: 'w 3 4' is no thing"),
        ("5X5 de2 g3;4 h2,2", "5X5 de2 h2,2", "f:1:9: 'g3;4' is no thing"),
        ("5X5 de2 dx3 h2,2", "5X5 de2 h2,2", "f:1:9: 'dx3' is no door, which is d, one of"),
        ("5X5 6X6 de2 h2,2", "5X5 de2 h2,2", "f:1:5: '6X6' is a second size on one line"),
        ("5X5 de2 h2,2 M1,1:trol", "5X5 de2 h2,2 M1,1", "did you mean troll?"),
        ("5X5 de2 h2,2 g1,1:lots", "5X5 de2 h2,2 g1,1", "gold takes a number from 1 to 999999"),
        ("5X5 de2 h2,2 s1,1:up", "5X5 de2 h2,2 s1,1", "stairs take no name"),
    ],
)
def test_each_repair_has_one_warning(written, played, warning):
    text = with_first_line(written).replace(" m2,2", "")
    assert room_line(read_rooms(text, "f", RULES.lexicon).levels[0].rooms[0]) == played
    (only,) = warnings(text)
    assert warning in only


def test_a_title_is_skipped_with_a_warning():
    text = "My 10X16 dungeon, part 2\n" + CLEAN
    assert (
        read_rooms(text, "f", RULES.lexicon).levels == read_rooms(CLEAN, "f", RULES.lexicon).levels
    )
    assert warnings(text) == ["f:1:1: 'My' starts a line that is no room; the line is skipped"]


def test_the_hero_may_start_in_another_room():
    text = CLEAN.replace(" h2,2", "").replace("w3,3", "h3,3")
    assert warnings(text) == ["f:3:13: 'h3,3' puts the hero in room 3, not room 1; kept"]


def test_the_seventh_room_starts_a_second_level():
    text = CLEAN + "4X4 h1,1\n"
    assert [len(level.rooms) for level in read_rooms(text, "f", RULES.lexicon).levels] == [6, 1]
    assert warnings(text) == [
        "f:7:1: '4X4' is the last room, so level 2 has only 1 of its six; kept"
    ]


def test_cut_off_rooms_are_named_unless_hallways_join_them():
    text = CLEAN.replace("5X8 de2 dw2", "5X8")
    unreached, unleft = warnings(text)
    assert unreached.startswith("f:4:1: '5X5' is a room that the hero cannot reach")
    assert unleft.startswith("f:5:1: '5X8' is a room that the hero cannot leave")
    assert "--hallways" in unleft
    assert warnings(text, hallways=True) == []


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (CLEAN.replace("M3,9", "m3,9"), 1),
        (CLEAN.replace("g5,7", "t5,7"), 1),
        (CLEAN.replace("w3,3", "W3,3"), 1),
        (CLEAN.replace("M3,9", "").replace("m2,2", "m2,2:light"), 0),
    ],
)
def test_a_doubtful_m_gets_one_warning(text, count):
    assert ["--m-is-monster" in warning for warning in warnings(text)] == [True] * count
    assert warnings(text, m_is_monster=True) == []


@pytest.mark.parametrize(
    ("word", "kind", "name"),
    [
        ("M1,1:Giant_Ant", "monster", "giant ant"),
        ("p1,1:potion-of-healing", "potion", "healing"),
        ("w1,1 : long-sword", "weapon", "long sword"),
        ("w1,1:arrows", "weapon", "arrow"),
        ("e1,1:leather", "armor", "leather armor"),
        ("g1,1:100", "gold", "100"),
        ("m1,1:light", "scroll", "light"),
        ("m1,1:staff-of-light", "wand", "light"),
        ("m1,1:stealth", "ring", "stealth"),
        ("m1,1:bat", "monster", "bat"),
        ("a1,1", "stairs", None),
        ("t1,1", "gold", None),
    ],
)
def test_letters_and_names(word, kind, name):
    (thing,) = read_rooms(f"5X5 h2,2 {word}", "f", RULES.lexicon).levels[0].rooms[0].things
    assert (thing.kind, thing.name) == (kind, name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "f: has no room line, such as '10X16 de4 g8,7 h6,5'"),
        ("only notes\n", "f: has no room line"),
        ("5X5 h1,1\n\n  55 de2\n", "f:3:3: '55' is not a size"),
        ("h1,1 5X5\n", "f:1:1: 'h1,1' is not a size"),
        ("5X201\n", "f:1:1: '5X201' has a side over the limit of 200"),
        ("9" * 5000 + "X9", "f:1:1: '" + "9" * 40 + "...' has a side over the limit"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(Refusal) as refusal:
        read_rooms(text, "f", RULES.lexicon)
    assert str(refusal.value).startswith(message)


def test_only_the_first_hundred_unknown_names_get_advice():
    found = warnings("200X200 h1,1" + "".join(f" M2,{col}:troll{col}" for col in range(1, 151)))
    assert sum("unknown name" in warning for warning in found) == 150
    assert sum("did you mean" in warning for warning in found) == 100
