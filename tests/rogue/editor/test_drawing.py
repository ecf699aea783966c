import pytest

from sixrooms.app import keys

ROOM = "5X9 h1,1"
TWO_ROOMS = "5X9 de2:brass h1,1 key1,2:brass\n5X9 dw2 gate1,3-3,3:brass\n"


@pytest.mark.parametrize(
    ("typing", "word"),
    [
        ("\ngold\n", "g2,2"),
        ("\n!\n", "p2,2"),
        ("\ntroll\n", "M2,2:troll"),
        ("\nfire wand\n", "m2,2:wand-of-fire"),
        ("\ndart trap\n", "trap2,2:dart-trap"),
        ('\nsign\nSay "hi" #1\n', 'sign2,2:“Say "hi" #1”'),
        ("\nprize\nthe Crown\n", 'prize2,2:"the Crown"'),
        ("\nlever\nOld Iron\n", "lever2,2:old-iron"),
        ("\nwater\nwdd\n", "water1,2-2,4"),
        ("\nice\nssssss\n", "ice2,2-3,2"),
        ("\ngate\nd\n\n", "gate2,2-2,3:brass"),
        ("w\ndoor\n", "dn2"),
        ("a\nsecret\n", "dw2:secret"),
        ("s\nlocked\ncleared\n", "ds2:cleared"),
    ],
)
def test_the_palette_writes_a_word(edit, typing, word):
    assert edit(ROOM, "sd", typing).saved() == f"{ROOM} {word}"


def test_the_palette_explains_each_entry_in_the_games_own_words(edit):
    assert "It heals as it fights." in "".join(edit(ROOM, "\ntroll").lines())
    assert "unknown" not in "".join(edit(ROOM, "\npotion of").lines())
    assert "Nothing matches." in "".join(edit(ROOM, "\nzzz\n").lines())


def test_the_status_line_counts_as_the_file_does(edit):
    edited = edit(TWO_ROOMS, "s", "d" * 12)
    assert edited.status == "Room 2, 5X9   at 2,4"
    assert edited.press("a").status.endswith("at 2,3   gate1,3-3,3:brass")


def test_a_large_level_scrolls_with_the_cursor(edit):
    lines = edit("level:\n40X120 h1,1 g38,118", "s" * 37, "d" * 117).lines()
    assert lines[18].endswith(".*|")
    assert lines[20].endswith("more ^<")


def test_a_new_key_is_offered_the_name_of_the_lock_that_lacks_one(edit):
    assert edit("5X9 h1,1 de2:jade", "d\nkey\n\n").saved().endswith(" key1,2:jade")


def test_a_thing_says_what_it_replaces_but_a_boulder_shares_a_plate(edit):
    edited = edit("5X9 h1,1 g1,2 plate1,3:a gate3,3:a", "d\nboulder\n")
    assert edited.note == "It takes the place of g1,2. u undoes this."
    assert edited.press("d ").saved() == "5X9 h1,1 plate1,3:a gate3,3:a boulder1,2 boulder1,3"


@pytest.mark.parametrize(
    ("typing", "cause"),
    [("\ngold\n", "hero starts here"), ("w\nsign\n", "on the wall"), ("d\nkey\n", "on the lava")],
)
def test_a_thing_needs_footing(edit, typing, cause):
    edited = edit("5X9 h1,1 lava1,2", typing)
    assert cause in edited.note
    assert "unsaved" not in edited.lines()[0]


def test_painting_drops_the_words_that_it_hides(edit):
    text = "5X9 h1,1 ice2,2 water3,1-3,7"
    assert edit(text, "sd\nfloor\nd\n").saved() == "5X9 h1,1 water3,1-3,7"
    assert edit(text, "sd\nfloor\ns\n").saved() == "5X9 h1,1 water3,1-3,7 floor2,2-3,2"


def test_a_rectangle_is_seen_as_it_is_stretched_and_can_be_given_up(edit):
    edited = edit(ROOM, "s\nlava\nddd")
    assert edited.map[2] == "|&&&&...|"
    assert edited.press([keys.ESCAPE]).map[2] == "|.......|"


def test_a_gate_is_stretched_and_stays_in_sight_while_it_is_named(edit):
    edited = edit(ROOM, "sd\ngate\ndd\n")
    assert (edited.map[2], edited.status) == ("|.[[[...|", ">   (Enter for brass)")
    assert edited.press("jade\n", "s \n").saved() == f"{ROOM} gate2,2-2,4:jade gate3,4:jade"


@pytest.mark.parametrize(
    ("typing", "area"), [("sde\nwa\n", "1,1-3,4"), ("ssddde\nwdd\n", "2,2-2,6")]
)
def test_a_rectangle_is_resized_by_its_nearest_corner(edit, typing, area):
    text = "5X9 h1,1 Water{} ice2,3"
    assert edit(text.format("2,2-3,4"), typing).saved() == text.format(area)


def test_x_takes_one_cell_of_a_pond_and_capital_x_a_rectangle(edit):
    edited = edit("5X9 h1,1 water1,2-3,4 ice3,3", "sddx")
    assert edited.map[1:4] == ["|@~~~...|", "|.~.~...|", "|.~_~...|"]
    assert edited.press("wX").saved() == "5X9 h1,1 water2,2 water2,4 water3,2-3,4 ice3,3"


@pytest.mark.parametrize(
    "typing", ["dmsd", "smd", "ssmwd", "sse\nwd", "s\nwater\nddd", "rresize\nsdd", "rresize\naa"]
)
def test_a_drag_shows_what_enter_makes(edit, typing):
    edited = edit("6X9 h1,1 g1,2 M2,1:troll water3,1-4,2", typing)
    assert "unsaved" not in edited.lines()[0]
    assert edited.map == edited.press("\n").map


def test_a_drag_says_at_once_why_it_cannot_end_there(edit):
    assert edit("5X9 h1,1 g1,2", "dma").note == "That cell is taken."


def test_a_room_can_be_dragged_past_the_window(edit):
    assert edit(ROOM, "rresize\n", "s" * 30, "d" * 90).lines()[19] == "-" * 80


def test_moving_rewrites_only_the_place(edit):
    data = b'5 x 9  H 1,1 Sign1,2:"caf\xe9"  WATER2,1-2,3 DN4:Brass # mine'
    edited = edit(data, "md", "d\n", "amd", "d\n", "saams\n", "wwwddmddddd", "s\n")
    assert edited.saved_bytes() == (
        b'5 x 9  H 1,3 Sign1,4:"caf\xe9"  WATER3,1-3,3 De1:Brass # mine'
    )


def test_a_thing_can_be_carried_to_another_room(edit):
    edited = edit("3X4 h1,1 g1,2:50 de1\n3X4 dw1", "dmddd\n")
    assert edited.saved() == "3X4 h1,1 de1\n3X4 dw1 g1,1:50"


def test_a_word_that_was_repaired_is_found_where_it_ended_up(edit):
    edited = edit("5X9 h1,1 p9,9 g3,7 de44", "ssddddd", "d")
    assert edited.status.endswith("g3,7")
    assert edited.press("w").status.endswith("p9,9")
    assert "moved to 2,7" in edited.note
    assert edited.press("xsdx").saved() == "5X9 h1,1 g3,7"


@pytest.mark.parametrize(
    ("word", "typing", "result"),
    [
        ('sign1,2:"Go"', "e on\n", 'sign1,2:"Go on"'),
        ("M1,2:troll", "e\nOld Tom\n", 'M1,2:troll:"Old Tom"'),
        ("w1,2:mace", "ebonus\n2\n", "w1,2:+2-mace"),
        ("g1,2", "e\nmany\n\b\b\b\b70\n", "g1,2:70"),
        ("p1,2", "eword\n:healing\n", "p1,2:healing"),
        ("P 1,2", "e\n\n", "P 1,2"),
    ],
)
def test_editing_a_word(edit, word, typing, result):
    assert edit(f"{ROOM} {word}", "d", typing).saved() == f"{ROOM} {result}"


def test_a_lock_is_renamed_everywhere_at_once(edit):
    assert edit(TWO_ROOMS, "deevery\n\x15silver\n").saved() == TWO_ROOMS.replace("brass", "silver")


def test_it_tells_where_doors_lead_and_what_opens_what(edit):
    edited = edit(TWO_ROOMS, "d")
    assert edited.note == "This key opens the door in room 1 at 2,8 and the gate in room 2 at 1,3."
    assert "In room 2 at 2,0, the door leads to room 1 at 2,7." in edited.press("o").lines()


def test_tab_goes_round_the_warnings_and_each_can_be_mended(edit):
    edited = edit("notes\nlevel:\n5X9 h1,1 xx\nlevel:\n5X9 h1,1 g0,3")
    assert edited.lines()[0].endswith("3 warnings: Tab")
    assert "'g0,3' is in a wall" in edited.press("\t\t\t").note
    edited.press("m\n", "\te", [keys.HOME], "# \n", "\tx")
    assert edited.saved() == "# notes\nlevel:\n5X9 h1,1\nlevel:\n5X9 h1,1 g1,3"
    assert edited.press("\t").note == "There are no warnings."


def test_a_warning_is_marked_on_its_cell(edit):
    frame = edit("level:\n5X9 h1,1 g0,3").app.frame(24, 80)
    assert [(col, text) for col, text, style in frame.lines[2] if style.reverse][-2:] == [
        (3, "*"),
        (1, "@"),
    ]


def test_a_new_word_goes_before_a_comment_and_an_open_quote(edit):
    assert edit(f"{ROOM}  # a", "d\ngold\n").saved() == f"{ROOM} g1,2  # a"
    assert edit(f'{ROOM} sign3,3:"a', "d\ngold\n").saved() == f'{ROOM} g1,2 sign3,3:"a'


def test_undo_and_redo_have_no_limit(edit):
    edited = edit("3X110 h1,1", "d\ngold\n", "d " * 100, "u" * 101)
    assert edited.saved() == "3X110 h1,1"
    assert edited.press("U" * 101).saved().count("g") == 101


def test_control_codes_reach_neither_the_screen_nor_the_file(edit):
    edited = edit(f"{ROOM} \x1b[31m", "\te")
    assert all(line.isprintable() for line in edited.lines())
    edited.press([keys.ESCAPE], "\txd", "sd\nsign\n").paste("a\x1b]0;\x07\nb").press("\n")
    assert edited.saved().endswith(':"a]0; b"')
