import pytest

from sixrooms.app import keys

ROOM = "5X9 h1,1"
NOTED = "# Head\n\ntitle: No. #1 # working\n#Two\n#  lines\n5X9 h1,1 # easy\n"


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ('5X9 name:"{}" h1,1', "rname\n"),
        ("level: {}\n5X9 h1,1", "lname\n"),
        ("title: {}\n5X9 h1,1", "ttitle\n"),
        ("5X9 h1,1 key1,2:{}", "de\n"),
        ('5X9 h1,1 M1,2:troll:"{}"', "de\n"),
    ],
)
def test_every_prompt_adds_to_its_text_and_can_be_cleared(edit, text, opening):
    assert edit(text.format("ab"), opening, "c\n").saved() == text.format("abc")
    assert edit(text.format("ab"), opening, "\x15c\n").saved() == text.format("c")
    edited = edit(text.format("ab"), opening, [keys.HOME, keys.DELETE], "c\n")
    assert edited.saved() == text.format("cb")


def test_a_long_answer_is_all_in_sight(edit):
    words = " ".join(f"w{number}" for number in range(50))
    lines = edit(ROOM, "ttitle\n", words).lines()
    assert " ".join(lines[-4:-1]).split() == [">", *words.split()]
    assert "title" in lines[-5]


def test_a_level_or_a_room_is_found_by_name(edit):
    edited = edit('3X4 h1,1\nlevel: The Deep\n3X4 h1,1 de1\n5X9 dw1 name:"Old Mill"\n', "gmill\n")
    assert "Level 2" in edited.lines()[0]
    assert edited.status == "Room 2, 5X9, Old Mill   at 2,4"
    assert "Level 1" in edited.press("glevel 1\n").lines()[0]
    assert edited.press("gdeep\n").status.endswith("h1,1")


def test_a_rooms_comments_are_shown_and_all_are_listed(edit):
    edited = edit(NOTED, "d")
    assert edited.note == "# Two lines  # easy"
    listed = [line.split("  ")[2] for line in edited.press("#").lines()[3:7]]
    assert listed == ["Head", "working", "Two lines", "easy"]


@pytest.mark.parametrize(
    ("typing", "old", "new"),
    [
        ("#\n\nmore", "lines\n", "lines\n# more\n"),
        ("#head\ner", "Head", "Header"),
        ("#working\n title", "working", "working title"),
        ("#easy\n\x15", " # easy", ""),
    ],
)
def test_a_comment_is_rewritten_and_nothing_else(edit, typing, old, new):
    assert edit(NOTED, typing, "\x1b").saved() == NOTED.replace(old, new)


def test_a_page_is_kept_at_each_pause_and_undone_as_one(edit, home):
    edited = edit(ROOM, "#\nOne").wait()
    edited.app.keep()
    assert len([*(home / "unsaved").glob("*.json")]) == 1
    edited.paste("\r\ntwo\x07").wait().press([keys.UP, keys.END], "!\x1b")
    assert edited.saved() == f"# One!\n# two\n{ROOM}"
    assert edited.press("u").saved() == ROOM
