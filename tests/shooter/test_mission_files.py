import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.errors import Refusal
from sixrooms.shooter.listing import as_text
from sixrooms.shooter.mission import parse_mission
from tests.shooter.missions import WIDE_V, enemy, mission_text
from tests.support.programs import run


def test_json_gives_each_enemy_its_exact_place(write):
    path = write("M 1.0\nLDN 3 6 4\nE 2 -2.5 40 1 1 3 5 4\nE 9 0 0 0 0 0 0 1\n", "a.m")
    assert json.loads(run("shooter", "--list", path, "--json").stdout) == {
        "enemies": [
            {"type": 2, "sector": 4, "zone": 5, "x": 262.5, "y": -2360.0},
            {"type": 9, "sector": 1, "zone": 0, "x": 0.0, "y": -600.0},
        ]
    }


@pytest.mark.parametrize(("sector", "is_added"), [(1, True), (2, False)])
def test_the_list_says_when_a_boss_is_added(sector, is_added):
    text = as_text(parse_mission(mission_text(enemy(9, sector=sector)), "a.m"))
    assert text.endswith("Sector 2, the last, has no boss, so the game adds one.") == is_added


def test_the_list_gives_places_as_written_and_draws_them_as_flown(write):
    lines = run("shooter", "--list", write(WIDE_V, "v.m")).stdout.splitlines()
    assert lines[7].split() == ["0", "2", "6", "610", "-12000"]
    assert lines[9:-2] == [
        "Sector 2: 7 enemies, moved in x to fit the screen",
        "+-----------------------------------------+",
        "|   0                                 0   |",
        "|                                         |",
        "|         0                     0         |",
        "|                                         |",
        "|              0           0              |",
        "|                                         |",
        "|                    1                    |",
        "+-----------------------------------------+",
    ]


def test_a_picture_leaves_out_long_stretches_of_empty_sky():
    text = as_text(parse_mission(mission_text(enemy(y=-1e300), enemy(3)), "a.m"))
    assert [line[0] + line[1:-1].strip() for line in text.splitlines()[-6:-3]] == ["|0", ":", "|3"]


@pytest.mark.parametrize(
    "text",
    [
        WIDE_V.replace("\n", "\r\n"),
        WIDE_V.rstrip(),
        "\n" + WIDE_V.replace("\n", "\n\n"),
        WIDE_V.replace(" ", "\t  "),
        WIDE_V.replace("\n", " # a remark\n"),
        WIDE_V.replace("M 1.0", "M 1.0+"),
        WIDE_V.replace(" 4 ", " 4.0 ").replace("LDN 30 8", "LDN 30.0 8.0"),
        "M" + WIDE_V[1:].lower(),
        WIDE_V.replace("LDN 30 8 3\n", "") + "LDN 30 8 3",
    ],
)
def test_the_way_a_mission_is_typed_changes_nothing(text):
    assert parse_mission(text, "v.m") == parse_mission(WIDE_V, "v.m")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "1: a mission starts with 'M 1.0'"),
        ("m 1.0\nLDN 1 1 1", "1: a mission starts with 'M 1.0', and this file starts with 'm 1.0'"),
        ("M 1.1\nLDN 1 1 1", "1: a mission starts with"),
        ("# a remark\nM 1.0\nLDN 1 1 1", "1: a mission starts with"),
        ("M 1.0\n", "1: there is no LDN line"),
        (mission_text("LDN 1 1 1"), "3: a second LDN"),
        (mission_text(grid="1 1"), "2: LDN takes 3 values"),
        (mission_text(grid="0.5 1 1"), "2: length must be from 1"),
        (mission_text(grid="1e300 1 1"), "2: length must be from 1"),
        (mission_text(grid="1 321 1"), "2: density must be a whole number from 1 to 320, not 321"),
        (mission_text(grid="1 1 0"), "2: waves must be a whole number from 1"),
        (mission_text("E 0 0 0 0 1 4 0"), "3: E takes 8 values"),
        (mission_text(enemy() + " 1"), "3: E takes 8 values"),
        (mission_text(enemy(x="nan")), "3: x must be a finite number, not 'nan'"),
        (mission_text(enemy(y="1e999")), "3: y must be a finite number"),
        (mission_text(enemy(speed="1,5")), "3: speed must be a finite number, not '1,5'"),
        (mission_text(enemy(speed=-1)), "3: speed must be 0 or more"),
        (mission_text(enemy(sector=3)), "3: sector must be a whole number from 1 to 2, not 3"),
        (mission_text(enemy(sector=1.5)), "3: sector must be a whole number"),
        (mission_text("E 0 0 0 0 1 4 1 1"), "3: zone must be a whole number from 0 to 0"),
        (mission_text("", "Z 1"), "4: a line starts with LDN, E or #, not 'Z'"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, said):
    with pytest.raises(Refusal) as refusal:
        parse_mission(text, "a.m")
    assert str(refusal.value).startswith(f"a.m:{said}")


def test_a_refusal_has_status_2_and_sends_no_control_codes(write):
    done = run("shooter", write(mission_text("\x1b[2J"), "\x1b[31m.m"))
    assert (done.returncode, done.stdout) == (2, "")
    assert r"\x1b[31m.m:3: a line starts with LDN, E or #, not '\x1b[2J'" in done.stderr


def test_a_file_over_a_megabyte_is_refused(write):
    done = run("shooter", "--list", write(mission_text("#" * 2**20), "big.m"))
    assert done.returncode == 2
    assert "1 MB" in done.stderr


def test_an_unknown_type_is_warned_of_once(write):
    done = run("shooter", "--list", write("\ufeff" + mission_text(enemy(7), enemy(7)), "a.m"))
    assert done.returncode == 0
    [warning] = done.stderr.splitlines()
    assert warning.endswith("a.m:3: warning: there is no type 7, so it flies as type 0")


@pytest.mark.parametrize(("args", "said"), [(["--json"], "--list"), ([], "needs a terminal")])
def test_what_cannot_be_done_through_a_pipe_is_refused(args, said):
    done = run("shooter", *args)
    assert done.returncode == 2
    assert said in done.stderr


@given(
    st.integers(0, len(WIDE_V)), st.integers(0, 4), st.text("0123456789-+.eE# \n\x00é", max_size=5)
)
def test_a_damaged_mission_is_listed_or_refused(start, length, inserted):
    try:
        mission = parse_mission(WIDE_V[:start] + inserted + WIDE_V[start + length :], "v.m")
    except Refusal as refusal:
        assert str(refusal).startswith("v.m:")
    else:
        assert "Sector" in as_text(mission)
