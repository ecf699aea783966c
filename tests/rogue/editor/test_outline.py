import pytest

from sixrooms.app import keys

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
        ("# mine\n", "tending\nOut.\nttitle\nIn\n", "# mine\ntitle: In\nending: Out.\n"),
        ("Title:  A  # why\n", "t\nB\n", "Title:  AB  # why\n"),
        ("", "t\nNo. # 1\n", 'title: "No. # 1"\n'),
        ("by: A\nby: B\n", "tby\n\n", "by: A\nby: B\n"),
        ("by: A\nby: B\n", "tby\n!\n", "by: A B!\n"),
        ("intro: A\n", "tintro\n\b\n", ""),
        ("rules: combat\n", "thallways\ntcombat\n", "rules: hallways\n"),
    ],
)
def test_the_header(edit, before, typing, after):
    assert edit(before + "3X4 h1,1", typing).saved() == after + "3X4 h1,1"


def test_a_pasted_picture_becomes_the_rooms_line(edit):
    picture = ["---+----", "|.~~.T/|", "[@~~0.*|", "|--..[%+", "--------"]
    edited = edit('3X4 name:"Hall" h1,1 # mine').paste("\r".join(f"  {row} " for row in picture))
    assert edited.map == picture
    assert edited.saved() == (
        '5X8 name:"Hall" water1,2-2,3 wall3,1-3,2 gate3,5:iron dn3 M1,5:troll '
        "m1,6:wand-of-polymorph dw2:iron h2,1 boulder2,4 g2,6 s3,6 de3 # mine"
    )


def test_a_picture_keeps_the_names_that_it_cannot_show(edit):
    text = '4X7 h1,1 de1:jade ice2,1-2,5 key2,2:jade sign1,3:"Hi"'
    edited = edit(text)
    assert edited.paste("\n".join(edited.map)).saved() == text
    assert edited.paste("\n".join(edited.map).replace("@.", "@*")).saved() == f"{text} g1,2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no picture"),
        ("Sxq", "no picture"),
        ("---  ---\n|.|  |.|\n---  ---", "Paste one room"),
        ("----\n|.|\n----", "Row 1"),
        ("---\n|é|\n---", "é at 1,1"),
        ("--\n--", "from 3 to 200"),
    ],
)
def test_any_other_paste_is_explained_and_changes_nothing(edit, text, cause):
    edited = edit("3X4 h1,1").paste(text)
    assert cause in edited.note
    assert edited.press([keys.ESCAPE]).saved() == "3X4 h1,1"
