"""Pictures as people type them, and what is said of slips in a story."""

import pytest

from sixrooms import Game, LevelFile, Refusal
from tests.support.programs import run

PICTURE = ["-------", '|@~"1.|', "|.;0.%+", "-------"]
CLEAN = "\n".join(["room:", *PICTURE, "1 = key:brass"])
OUTLINE = ["  -----", "  |.@.+", "---...----", "|........|", "--+-------"]


def warnings(text):
    found = LevelFile.from_text(text.replace(" / ", "\n")).warnings
    return [each.removeprefix("<text>:") for each in found]


def shown(text, **how):
    return Game(LevelFile.from_text(text), **how).map


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("\n", "  \n\t"),
        CLEAN.replace("room:", "ROOM :  # a comment\n# another").replace(" = ", "="),
        CLEAN.replace("%+", "%+  # the way on").replace("key:brass", "Key: Brass # of course"),
        CLEAN.replace('"', "”").replace("-", "\u2013"),
        CLEAN.replace("-", "#").replace("|", "#"),
        "\n".join(["1 = key:brass", "room:", *PICTURE]),
        "4X7 de2 h1,1 water1,2 grass1,3 key1,4:brass chasm2,2 boulder2,3 s2,5",
    ],
)
def test_a_picture_as_people_type_it_is_the_same_room(text):
    assert shown(text) == [row.replace("1", "(") for row in PICTURE]
    (warning,) = warnings(text)
    assert warning.endswith("no door or gate is named brass; kept")


def test_a_room_keeps_its_outline_and_its_doors_lead_on():
    text = "\n".join(["room:", *OUTLINE, "3X5 dw1"])
    assert [row[:10].rstrip() for row in shown(text)] == OUTLINE
    for hallways in (False, True):
        game = Game(LevelFile.from_text(text), hallways=hallways)
        game.press("d" * 12)
        assert game.result["hero"]["col"] > 12


def test_either_form_keeps_the_comments(write):
    text = f'# one\n{CLEAN}  # two\non enter: say "Hi."  # three\n3X5 dw1 # four\n'
    for form in ("lines", "pictures"):
        text = run("sixrooms", "check", "--fix", "--as", form, write(text)).stdout
        assert all(f"# {word}" in text for word in ("one", "two", "three", "four"))
        assert text.count("room:") == 2 * (form == "pictures")


ROOM = "room: / ----- / |@.%| / -----"
ANN = 'ending: x / 3X9 h1,1 person1,2:"Ann" s1,7'
DELVE = "rules: delve / 3X9 h1,1 / monster: grub g"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (ROOM.replace(".", "7"), "3:3: '7' has no meaning, so each is read as floor; a line such"),
        (ROOM.replace(".", "k"), "did you mean K?"),
        (ROOM.replace(".", " "), "3:3: ' ' is a space inside the room's walls"),
        (ROOM.replace(".", "+"), "3:3: '+' is no door"),
        (ROOM.replace("%|", "%."), "3:5: '.' is on the room's edge"),
        (f"{ROOM} / 1 = g", "5:1: '1' is not drawn in the room above"),
        (f"{ROOM} / . = troll", "did you mean M:troll?"),
        (f"{ROOM} / . = watre", "5:5: 'watre' is no word for a cell; skipped; did you mean water?"),
        (f"{ROOM} /  / |...|", "6:1: '|...|' is a row of no picture"),
        ("title: x / room: / 3X5 h1,1", "2:1: 'room:' has no picture under it"),
        (f"on enter: win / {ANN}", "belongs to the room above it, and there is none"),
        (f'{ANN} / on tlak "Ann": win', "3:4: 'tlak' is not one of enter,"),
        (f'{ANN} / on talk "Anne": win', "did you mean Ann?"),
        (f'{ANN} / on enter: sya "Hi"; win', "3:11: 'sya' is no action;"),
        (f'{ANN} / on enter: say "Hi; win', "has a quote at column 15 that is never closed"),
        (f'{ANN} / on enter if has "the Cup": win', "is nothing that the hero could have"),
        (f"{ANN} / on enter if met: win", "3:13: 'met' is a name that nothing has opened"),
        (f"{ANN} / on enter: open mill", "is a name that no lock or event heeds"),
        (f"{ANN} / on kill troll: win", "is no monster on this level"),
        (f"{ANN} / on step 7,7: win", "'7,7' is not on the room's floor"),
        (f"{ANN} / on enter: de1; win", "lock the door, and open its name"),
        (f"{ANN} / on enter: give mase; win", "did you mean mace?"),
        (f"{ANN} / seed: seven", "is not a whole number"),
        (f"{ANN} M1,4:boar", "that is one of the Delve's, which 'rules: delve' brings"),
        (f"{ANN} / monster: grub g splits", "that is one of the Delve's"),
        (f"{DELVE} hp:0", "'0' is not a number from 1 to 999"),
        (f"{DELVE} flys", "did you mean flies?"),
        (f"{DELVE} like:wlof", "did you mean wolf?"),
        (f"{DELVE} like:grub", "leads round in a circle"),
        (f"{DELVE} rooted swims", "'rooted' is overruled by the swims after it"),
        (f"{DELVE} charge", "it goes on an attack: line"),
        (f"{DELVE} / attack: round charge", "'charge' goes only with line"),
        (f"{DELVE} / attack: for:3", "has no shape"),
    ],
)
def test_a_slip_gets_one_warning(text, wanted):
    (warning,) = warnings(text)
    assert wanted in warning


def test_nothing_far_fetched_is_suggested():
    (warning,) = warnings(f"{ANN} M1,4:badger")
    assert warning.endswith("is placed without one")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("3X5 h1,1\n" + "on enter: win\n" * 2001, "2002:1: .* 2,000 events"),
        ("3X5 h1,1\non enter: " + "win;" * 10_001, "2:1: .* 10,000 actions"),
        ("3X5 h1,1\n" + "monster: grub g\n" * 201, "202:1: .* 200 monsters"),
        ("200X200\non enter: " + "ice1,1-198,198;" * 26, "2:1: .* 1,000,000 cells"),
        ("room:\n" + "-" * 201, "1:1: .* limit of 200"),
    ],
    ids=range(5),
)
def test_a_file_past_a_limit_is_refused_by_its_line(text, limit):
    with pytest.raises(Refusal, match=limit):
        LevelFile.from_text(text)
