"""Slips in the words of adventures."""

import pytest

from sixrooms.rogue.rulebooks import read_file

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
