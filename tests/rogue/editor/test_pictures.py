import pytest

from sixrooms.app import keys
from sixrooms.files import asset_path
from tests.rogue.editor.editing import Edited

YARD = """\
room: name:Yard
  -------
  |@1.~~|   # the pond
  |..2~~+
  -------
1 = person:"Tom"  # he waits
2 = Key:Brass
on talk "Tom": say "Hi."
"""
BARE = "room:\n-----\n|@..|\n|...|\n-----\n"
SHAPED = "room:\n   ----\n----..|\n|@....|\n-------\n"


@pytest.mark.parametrize(
    ("typing", "changes"),
    [
        ("s\ngold\n", ["|..2", "|*.2"]),
        ("s\ntroll\n", ["|..2", "|T.2"]),
        ("s\nkey\nbrass\n", ["|..2", "|2.2"]),
        ("s\nkey\njade\n", ["|..2", "|3.2", "Brass\n", "Brass\n3 = key:jade\n"]),
        ("s\nice\nd\n", ["|..2", "|__2"]),
        ("sdd\nwater\n\n", ["2 = Key:Brass", "2 = water Key:Brass"]),
        ("dmsa\n", ["|@1.", "|@..", "|..2", "|1.2"]),
        ("s\nhero\n", ["|@1", "|.1", "|..2", "|@.2"]),
        ("dddx", [".~~|", "..~|"]),
        ("dddX", [".~~|", "...|", "2~~", "2.."]),
        ("ddde\nd\n", [".~~|", "..~|", "2~~", "2.~"]),
        ("sddx", ["..2", "...", "2 = Key:Brass\n", ""]),
        ("dx", ["@1", "@.", '1 = person:"Tom"  #', "#"]),
        ("sdddddx", ["~~+", "~~|"]),
        ("sdddddmw\n", ["~~|", "~~+", "2~~+", "2~~|"]),
        ("sa\ndoor\n", ["|..2", "+..2"]),
        ("dename\nmy\n", ['"Tom"', '"Tommy"']),
        ("sddeline\n!\n", ["Brass", "Brass!"]),
        ("rdark\n", ["room:", "room: dark"]),
        ("rresize\nd\n", ["-------", "--------", "~~|   #", "~~.|  #", "~~+", "~~.+"]),
        ("rresize\na\n", ["-------", "------", "~~|   #", "~|    #", "~~+", "~+"]),
        ("rresize\ns\n", ["~~+\n", "~~+\n  |.....|\n"]),
    ],
)
def test_a_command_rewrites_only_its_cells_and_their_legend(edit, typing, changes):
    expected = YARD
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        expected = expected.replace(old, new)
    assert edit(YARD, typing).saved() == expected


def test_shrinking_a_picture_cuts_off_nothing_but_ground(edit):
    edited = edit(YARD, "rresize\naaa\n")
    assert edited.note == "That would cut off 2 = Key:Brass. Move it or remove it first."
    assert edited.press([keys.ESCAPE]).saved() == YARD


def test_the_status_line_has_a_cells_character_and_its_words(edit):
    assert edit(YARD, "sdd").status == "Room 1, 4X7, Yard, 1 event   at 2,3   2 = Key:Brass"


def test_a_door_goes_into_the_wall_of_a_shaped_room(edit):
    edited = edit(SHAPED, "d\ndoor\n")
    assert edited.saved() == SHAPED.replace("----..", "--+-..")
    assert edited.press("x").saved() == SHAPED


def test_rock_is_drawn_as_spaces_where_they_would_be_read_so(edit):
    assert edit(BARE, "wa\nrock\n\n").saved() == BARE.replace("\n-----\n|@", "\n ----\n|@")
    assert edit(BARE, "d\nrock\n\n").saved() == BARE.replace("@.", "@1") + "1 = rock\n"


def test_walls_of_hashes_stay_hashes(edit):
    text = "room:\n#####\n#@..+\n#####\n"
    assert edit(text, "dddx", "a\nwall\n\n").saved() == text.replace(".+", "##")


def test_a_thing_is_carried_between_a_picture_and_a_line(edit):
    edited = edit(f"{YARD}\n4X4 dw2 g1,1:50\n", "sddm", "d" * 5, "\n", "wm", "a" * 5, "\n")
    expected = YARD.replace("1.~", "12~").replace("..2", "...").replace("Key:Brass", "g:50")
    assert edited.saved() == f"{expected}\n4X4 dw2 Key2,1:Brass\n"


def test_a_lock_is_renamed_in_legends_events_and_drops(edit):
    text = (
        "monster: imp i drops:key:iron\nG = gate:iron\nroom:\n------\n|@\\G.|\n------\n"
        'on open iron if not iron: say "iron"; close iron; gate1,4:iron\n'
    )
    expected = text.replace("iron", "oak").replace('"oak"', '"iron"').replace("\\", "1")
    assert edit(text, "deevery\n\x15oak\n").saved() == expected.replace(
        "\non", "\n1 = lever:oak\non"
    )


def test_a_room_becomes_a_picture_and_a_line_again(edit):
    text = '3X6 h1,1 person1,3:"Tom"  # mine\non talk "Tom": say "Hi."\n'
    edited = edit(text, "rmake it\n")
    assert edited.saved().splitlines()[:5] == [
        "room:  # mine",
        "------",
        "|@.1.|",
        "------",
        '1 = person:"Tom"',
    ]
    assert edited.press("rmake it\n").saved() == text


def test_the_files_legend_is_kept_as_a_comment_when_the_last_picture_goes(edit):
    edited = edit("K = g:5\n" + BARE.replace("@.", "@K"), "rmake it\n")
    assert edited.saved() == "# K = g:5\n4X5 h1,1 g1,2:5\n"


def test_typing_draws_across_and_down_and_is_undone_as_one(edit):
    edited = edit(BARE, "di~~\n_0", [keys.UP], "\t++\b")
    assert edited.lines()[2:6] == [" -----", " |@~~+", " |._0|", " -----"]
    assert edited.press([keys.ESCAPE]).saved() == "room:\n-----\n|@~~+\n|._0|\n-----\n"
    assert edited.press("u").saved() == BARE


def test_a_drawing_is_read_at_each_pause(edit):
    edited = edit(BARE, "di[").wait()
    assert "never opens" in edited.note
    assert edited.press("\b").wait().lines()[0].split() == ["room.txt", "Level", "1", "of", "1"]


def test_typing_past_the_edge_grows_the_room(edit):
    edited = edit(BARE, "wdddi--\n.|\n.|\n--\x1b")
    assert edited.map == ["------", "|@...|", "|....|", "------"]


def test_a_new_character_asks_for_its_meaning_and_keeps_it(edit):
    edited = edit(BARE, "di5troll\n")
    assert "did you mean M:troll?" in edited.note
    edited.press([keys.HOME], "M:\n", [keys.LEFT], ".5\x1b")
    assert edited.saved() == BARE.replace("@..", "@.5") + "5 = M:troll\n"


def test_drawing_the_hero_moves_the_hero(edit):
    assert edit(f"{BARE}\n3X3\n", "groom 2\ni@\x1b").saved().count("@") == 1


def test_a_character_that_would_break_the_picture_is_refused(edit):
    edited = edit(BARE, "sai#")
    assert "would not be read as it is drawn" in edited.note


def test_a_warning_in_a_picture_leads_to_its_cell(edit):
    edited = edit(BARE.replace("|...|", "|.\u00e9.|"), "\t")
    assert edited.status.endswith("at 2,2   \u00e9")
    assert edited.press("e.\x1b").saved() == BARE


def test_rooms_are_copied_swapped_and_removed_with_their_legends_and_events(edit):
    assert edit(YARD, "rcopy\n").saved() == f"{YARD}\n{YARD.replace('@', '.')}"
    assert edit(f"{YARD}\n3X3\n", "rswap\n").saved() == f"3X3\n\n{YARD}"
    assert edit(f"{YARD}\n3X3\n", "rremove\n").saved().strip() == "3X3"


def test_a_room_that_is_added_to_pictures_is_one(edit):
    lines = edit(BARE, "radd\n").saved().splitlines()
    assert (lines[3], lines[6], lines[11]) == ("|...+", "room:", f"+{'.' * 18}|")


def test_the_delves_own_rooms_can_be_edited(write):
    with open(asset_path("delve", "1-overgrowth.txt"), encoding="utf-8") as file:
        text = file.read()
    edited = Edited(write(text)).press("glily\n", "rcopy\n\n", "rremove\n")
    assert edited.saved().split() == text.split()


def test_a_pool_room_needs_no_hero(edit):
    assert edit("rules: pool\n3X4 de1\n").map == ["----", "|..+", "----"]


def test_a_pasted_picture_takes_the_rooms_place(edit):
    picture = ["---+----", "|.~~.T/|", "[@~~0.*|", "|--..[%+", "--------"]
    edited = edit('3X4 name:"Hall" h1,1 # mine').paste("\r".join(f"  {row} " for row in picture))
    assert edited.map == picture
    assert edited.saved().splitlines() == ['room: name:"Hall"  # mine', *picture]


def test_a_paste_brings_its_legend_and_events(edit):
    saved = edit(BARE).paste(YARD).saved()
    assert saved.splitlines()[5:] == YARD.splitlines()[5:]


def test_a_paste_keeps_the_names_that_it_cannot_show(edit):
    text = '4X7 h1,1 de1:jade ice2,1-2,5 key2,2:jade sign1,3:"Hi"'
    edited = edit(text)
    assert edited.paste("\n".join(edited.map)).saved() == text
    edited.paste("\n".join(edited.map).replace("@.", "@*")).press("rmake it\n")
    assert {"de1:jade", "key2,2:jade", 'sign1,3:"Hi"', "g1,2"} < {*edited.saved().split()}


@pytest.mark.parametrize("text", ["", "Sxq", "--\n--", "5X5", "---\n|.|\n---\n\nand so on"])
def test_any_other_paste_is_explained_and_changes_nothing(edit, text):
    edited = edit("3X4 h1,1").paste(text)
    assert "no picture of one room" in edited.note
    assert edited.saved() == "3X4 h1,1"
