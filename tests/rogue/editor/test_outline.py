import pytest

SEVEN = "3X4 h1,1\n3X5\n3X6\n3X7\n3X8\n3X9\n4X4 h1,1\n"


def test_a_new_room_is_joined_by_doors(edit):
    edited = edit("5X9 h1,1", "r\nr\nr\n")
    assert edited.saved().splitlines() == [
        "5X9 h1,1 de2 ds4",
        "9X20 dw4 de4",
        "9X20 dw4",
        "9X20 dn10",
    ]
    assert edited.status.startswith("Room 4")


def test_a_seventh_room_is_refused(edit):
    assert "at most six rooms" in edit(SEVEN, "r\n").note


def test_a_room_is_resized_named_and_darkened(edit):
    edited = edit("5x9 h1,1", "rresize\nsaa\n", "rname\nThe Pit\n", "rdark\n")
    assert edited.saved() == '6X7 dark name:"The Pit" h1,1'
    assert edited.press("rlight\n", "rname\n\x15\n").saved() == "6X7 h1,1"


def test_a_copy_of_a_room_has_no_second_hero(edit):
    assert edit("3X5 h1,1 g1,2\r\n", "rcopy\n").saved() == "3X5 h1,1 g1,2\r\n3X5 g1,2\r\n"


def test_rooms_swap_with_their_comments(edit):
    edited = edit("# file\n3X4 h1,1 # one\n\n# two\n3X5", "rswap\n")
    assert edited.saved() == "# file\n# two\n3X5\n\n3X4 h1,1 # one"


def test_removing_a_room_does_not_pull_one_up_from_the_next_level(edit):
    edited = edit(SEVEN, "ddd", "rremove\n")
    assert edited.saved() == "3X4 h1,1\n3X6\n3X7\n3X8\n3X9\nlevel:\n4X4 h1,1\n"


def test_levels_stay_whole_when_they_swap(edit):
    assert edit(SEVEN, "ldown\n").saved() == "4X4 h1,1\nlevel:\n" + SEVEN.removesuffix("4X4 h1,1\n")


def test_levels_are_added_named_copied_and_removed(edit):
    edited = edit("3X4 h1,1\nending: Done.\n", "l\n", "lname\nDeep\n", "lcopy\n")
    assert "Level 3 of 3" in edited.lines()[0]
    assert edited.press("<<lremove\n").saved() == (
        "\nlevel: Deep\n9X20 h4,2\n\nlevel: Deep\n9X20 h4,2\nending: Done.\n"
    )


def test_the_only_room_stays(edit):
    assert "at least one level" in edit("3X4 h1,1", "rremove\n").note


@pytest.mark.parametrize(
    ("before", "typing", "after"),
    [
        ("# mine\n", "tending\nOut.\x1bttitle\nIn\n", "# mine\ntitle: In\nending: Out.\n"),
        ("Title:  A  # why\n", "t\nB\n", "Title:  AB  # why\n"),
        ("", "t\nNo. # 1\n", 'title: "No. # 1"\n'),
        ("by: A\nby: B\n", "tby\n\n", "by: A\nby: B\n"),
        ("by: A\nby: B\n", "tby\n!\n", "by: A B!\n"),
        ("intro: A\n", "tintro\n\b\x1b", ""),
        ("intro: A\\nB\n", "tintro\n\n\nC\x1b", "intro: A\\nB\\nC\n"),
        ("", "tseed\n7\ntgoal\nGo.\n", "goal: Go.\nseed: 7\n"),
        ("rules: combat\n", "thallways\ntcombat\n", "rules: hallways\n"),
    ],
)
def test_the_header(edit, before, typing, after):
    assert edit(before + "3X4 h1,1", typing).saved() == after + "3X4 h1,1"
