"""Slips in the words of adventures."""

import pytest

from sixrooms.rogue.rulebooks.reading import read_file

SLIPS = [
    ("5X9 h1,1 watre2,2 live", "1:10: 'watre2,2'", "did you mean water?"),
    ("5X9 h1,1 drak live", "1:10: 'drak'", "did you mean dark?"),
    ("5X9 h1,1 water2,2-9,30", "1:10:", "cut to 2,2-3,7"),
    ("5X9 h1,1 ice0,0", "1:10:", "is not on the room's floor; skipped"),
    ("5X9 h1,1 g2,2 lava2,2", "1:10:", "no footing on the lava; moved to 1,2"),
    ("3X3 h1,1 chasm1,1", "1:5:", "added floor1,1"),
    ("5X9 h1,1 boulder2,2-3,3", "1:10:", "takes one cell"),
    ('5X9 h1,1 sign2,2:"Hello', "1:10:", "quote at column 18"),
    ("5X9 h1,1 de1:red", "1:10:", "never opens"),
    ("5X9 h1,1 key2,2:red", "1:10:", "opens nothing"),
    ("5X9 h1,1 de1:a\nlevel:\n5X9 h1,1 key2,2:a de1:a", "1:10:", "never opens"),
    ("titel: Mine\n5X9 h1,1 dark", "1:1:", "did you mean title?"),
    ("gear: lung-sword\n5X9 h1,1", "1:1:", "did you mean long-sword?"),
    ("rules: fast\n5X9 h1,1", "1:1:", "not one of combat"),
    ("5X9 dark h1,1 de1\n5X9 h1,1 dw1", "2:5:", "a level is six lines, and a 'level:' line starts"),
    ('5X9 h1,1 lever2,2:a:"It drains." de1:a', "1:10:", "takes a name but no text"),
    ('5X9 h1,1 key2,2:a de1:a:"Oak"', "1:19:", "takes a name but no text"),
    ('5X9 h1,1 boulder2,2:"Big"', "1:10:", "takes no text"),
    ('5X9 h1,1 sign2,2:red:"Stop"', "1:10:", "what stands before the quotes is skipped"),
    ('5X9 h1,1 M2,2:"Tom":troll g3,3', "1:10:", "more after its closing quote, at column 20"),
    ('5X9 h1,1 sign2,2:"a "b c" g3,3', "1:10:", "no partner; the text is read to column 25"),
    ('5X9 h1,1 sign2,2:"a\x1bb"', "1:10:", "U+001B"),
    ("title: a\u200bb\n5X9 h1,1", "1:1:", "U+200B"),
    ("5X9 h1,1 key2,2:a:b de1:a-b", "1:10:", "read as a-b"),
    ("5X9 h1,1 name:A name:B", "1:10: 'name:A'", "the last one counts"),
    ("level: A\nlevel: B\n5X9 h1,1", "1:1:", "has no rooms"),
    ("ending: x\n5X9 h1,1 de1 s2,2\n5X9 g2,2", "3:1:", "cannot leave"),
    ("ending: x\n5X9 h1,1 de1 s2,2\n5X9 trap2,2:trapdoor", "3:1:", "cannot leave"),
    ("5X9 h1,1 plate1,1 boulder1,1 gate3,3", "1:19:", "is on a taken cell"),
]


@pytest.mark.parametrize(("text", "place", "words"), SLIPS)
def test_a_slip_gets_one_warning(text, place, words):
    (warning,) = (each.located_in("f") for each in read_file(text, "f").warnings)
    assert warning.startswith(f"f:{place}")
    assert words in warning


@pytest.mark.parametrize(
    "words",
    [
        'WATER2,2-3,3 SIGN1,5:"Hi" KEY1,3:RED DE1:Red',
        "water 2, 2 \u2013 3, 3; sign 1,5 : \u201cHi\u201d, key1,3 : red de 1:red",
    ],
)
def test_case_spaces_dashes_and_quotes_change_nothing(words):
    clean = read_file('5X9 h1,1 water2,2-3,3 sign1,5:"Hi" key1,3:red de1:red', "f")
    typed = read_file(f"5X9 h1,1 {words}", "f")
    assert (typed.levels, typed.warnings) == (clean.levels, [])


def test_an_adventure_is_not_held_to_the_courses_limits():
    assert read_file("5X40 dark de1\n5X9 h1,1 dw1", "f").warnings == []


@pytest.mark.parametrize("way_on", ["s2,2", "prize2,2", "trap2,2:trapdoor"])
def test_a_room_that_ends_its_level_needs_no_door(way_on):
    assert read_file(f"5X9 h1,1 de1\n5X9 {way_on}\nlevel:\n5X9 h1,1", "f").warnings == []


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ('"He said "hi" to me"', 'He said "hi" to me'),
        ('""Hi", he said: "bye""', '"Hi", he said: "bye"'),
        ('"He said: "hi, you" # and "bye""', 'He said: "hi, you" # and "bye"'),
        ("“He said “hi” to me”", "He said “hi” to me"),
        ('"Both "this" and “that”"', 'Both "this" and “that”'),
        ('“A 5" nail”', 'A 5" nail'),
        ('“Mixed"', "Mixed"),
        ("„Hallo“", "Hallo"),
    ],
)
@pytest.mark.parametrize("after", ['"Next"', "“Next”"])
def test_quotes_inside_text_cost_no_other_word(written, text, after):
    file = read_file(f"5X9 h1,1 sign2,2:{written} g2,5 sign3,3:{after}", "f")
    things = file.levels[0].rooms[0].things
    assert ([thing.text for thing in things], file.warnings) == ([text, "", "Next"], [])


@pytest.mark.parametrize(
    ("key", "gate"), [("clé", "CLE\u0301"), ("straße", "STRASSE"), ("οδός", '"ΟΔΌΣ"')]
)
def test_a_name_matches_however_it_is_stored(play, key, gate):
    text = f"3X9 h1,1 key1,2:{key} gate1,3:{gate} de1:{gate}"
    assert read_file(text, "f").warnings == []
    assert read_file(text, "f").levels[0].rooms[0].things[0].name == key
    assert play(text, keys="dddd").map[1] == "|...@...+"


def test_the_hero_can_start_on_a_plate(play):
    text = "3X6 plate1,1 h1,1 gate1,4"
    assert read_file(text, "f").warnings == []
    assert play(text, keys="d").map[1] == "|'@.[|"
