import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.platformer.line_game import replies
from sixrooms.platformer.loading import LevelError, load_level, parse_level
from tests.platformer.levels import GATE

ENDED = "The file ended before any special objects had been defined."
EMPTY_LINE = "Level file contained an empty line among the special objects."
BAD_RAMP = "Ramp at 1, 0 does not start and end on the correct levels."


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("****A", "**?*A", 2, "Found invalid tile at position 2, 1 in the level."),
        ("\n\n", "\n", 3, "Found invalid tile at position 0, 2 in the level."),
        (
            "****A",
            "***A",
            2,
            "Row 1 of the level had incorrect length 5; length should have been 6.",
        ),
        ("****A", "*" * 60, 2, "Row 1 is longer than maximum row length 60."),
        ("\n\n", "\n******" * 19 + "\n\n", 21, "Level has more rows than maximum row number 20."),
        ("P 2 0\nX 5 0\na 3 0 0 0 1\n", "", 2, ENDED),
        (GATE, "", 1, ENDED),
        ("+\\", "\n+\\", 1, "Level file contained an empty line before the tiles."),
        ("X 5", "\nX 5", 5, EMPTY_LINE),
        ("P 2", "\nP 2", 4, EMPTY_LINE),
        ("a 3", "i 3", 6, "Level file contained invalid object i."),
        ("a 3", "ab 3", 6, "Level file contained invalid object ab."),
        ("P 2 0", "P 2", 4, "Could not find 2 integers for player."),
        ("P 2 0", "P 2 0 0", 4, "Could not find 2 integers for player."),
        ("X 5 0", "X 5 0.0", 5, "Could not find 2 integers for exit."),
        pytest.param("X 5", "X " + "5" * 5000, 5, "Could not find 2 integers for exit.", id="huge"),
        ("0 0 1", "0 0", 6, "Could not find 5 integers for switch a."),
        ("0 0 1", "0 0 2", 6, "Switch a had start state 2; it should be 0 or 1."),
        ("X 5 0", "X 5 0\nX 5 1", 6, "More than one exit is defined in the level file."),
        ("P 2", "P 4", 4, "Player P was placed on a platform."),
        ("X 5", "X 4", 5, "Exit X was placed on a platform."),
        ("a 3", "a 4", 6, "Switch a was placed on a platform."),
        ("0 0 1", "4 1 1", 6, "Key a was placed on a platform."),
        ("P 2 0", "P 2 1", 4, "A special object was placed on a wall at 2, 1."),
        ("P 2", "P -1", 4, "A special object was placed off the board at -1, 0."),
        ("0 0 1", "0 2 1", 6, "A special object was placed off the board at 0, 2."),
        ("0 0 1", "3 0 1", 6, "Two special objects are placed at the same coordinates 3, 0."),
        ("P 2 0\n", "", None, "No player is defined in the level file."),
        ("X 5 0\n", "", None, "No exit is defined in the level file."),
        ("A", "-", 6, "No platform exists for switch a."),
        ("****", "H***", 2, "No switch exists for platform H."),
        ("+\\", "+/", 1, BAD_RAMP),
        ("+\\", "-\\", 1, BAD_RAMP),
        ("+\\", "+#", 1, "Ramp at 1, 0 leads off the board."),
    ],
)
def test_each_fault_has_its_message_and_its_line(old, new, line, message):
    with pytest.raises(LevelError) as refused:
        parse_level(GATE.replace(old, new))
    assert (str(refused.value), refused.value.line) == (message, line)


@pytest.mark.parametrize(
    "text",
    [
        GATE.replace("\n", "\r\n"),
        "\ufeff" + GATE,
        GATE.rstrip(),
        GATE + "\n \n\n",
        GATE.replace(" ", " \t ").replace("X", "  X"),
        GATE.replace("P 2 0\n", "") + "P 2 0\n",
    ],
)
def test_how_a_file_was_saved_changes_nothing(write, text):
    assert load_level(write(text), pytest.fail) == parse_level(GATE)


def test_the_largest_board_loads():
    board = parse_level(("-" * 60 + "\n") * 20 + "\nP 0 0\nX 59 19").board
    assert (board.width, board.height) == (60, 20)


@given(st.integers(0, len(GATE)), st.integers(0, 3), st.text("*-+/\\#=AaPX019 \n\0é", max_size=3))
def test_a_damaged_file_is_refused_or_plays(at, cut, inserted):
    try:
        level = parse_level(GATE[:at] + inserted + GATE[at + cut :])
    except LevelError as error:
        assert str(error).endswith(".")
    else:
        assert "P" in next(replies(level, []))
