import pytest

from sixrooms.app import keys

ROOM = "5X9 h1,1\n"
TOM = '5X9 h1,1 person1,2:"Tom" switch3,3:mill gate3,5:mill\n'
TALK = 'on talk "Tom" if mill: say "A\\nB # c"; give food  # kind\non talk "Tom": say "No."\n'


def screen(edited):
    return " ".join(" ".join(edited.wait().lines()).split())


def test_a_person_is_named_and_given_something_to_say(edit):
    edited = edit(ROOM, 'd\nperson\nTom\nSay "hi".\n\nBye.\x1b')
    assert edited.saved() == '5X9 h1,1 person1,2:"Tom"\non talk "Tom": say "Say \\"hi\\".\\nBye."\n'
    assert 'Say "hi". ' in screen(edited.press("apd"))


def test_what_a_person_says_is_shown_and_edited_as_paragraphs(edit):
    edited = edit(TOM + TALK, "d")
    assert edited.note.startswith('on talk "Tom" if mill: say')
    assert edited.press("e\n").lines()[2:4] == ["> A", "> B # c"]
    assert edited.press("\nD\x1b").saved() == TOM + TALK.replace("# c", "# c\\nD")


def test_events_follow_a_new_name(edit):
    assert edit(TOM + TALK, "dename\nmy\n").saved() == (TOM + TALK).replace("Tom", "Tommy")


def test_the_map_is_shown_as_it_is_before_any_event(edit):
    assert edit(f"{ROOM}on enter: lava2,1-2,7\n").map[2] == "|.......|"


def test_a_lock_tells_of_the_events_that_open_it(edit):
    edited = edit("5X9 h1,1 gate1,2:a\non enter: open a\n", "d")
    assert edited.note == "This gate is opened by the event on line 2."


@pytest.mark.parametrize(
    ("choices", "line"),
    [
        (["enter\n", "say\nHi", "win\nDone"], 'on enter: say "Hi"; win "Done"'),
        (["talk\n", "remove\n", "if mill\n"], 'on talk "Tom" if mill: remove "Tom"'),
        (["enter\n", "if mill\n", "not has\nA"], 'on enter if mill and not has "A":'),
        (["step\ns\nd\n", "water\nss\n\n"], "on step 2,1-2,2: water3,1"),
        (["open mill\n", "troll\nsd\n"], "on open mill: M2,2:troll"),
    ],
)
def test_an_event_is_put_together_from_the_list_of_words(edit, choices, line):
    assert edit(TOM, "E", *(f"\t{it}" for it in choices), "\x1b").saved() == f"{TOM}{line}\n"


def test_enter_inside_quotes_does_not_split_an_event(edit):
    edited = edit(ROOM, "E\tenter\n\tsay\nHi\n", "on enter: win\x1b")
    assert edited.saved() == f'{ROOM}on enter: say "Hi"\non enter: win\n'


def test_the_readers_warning_comes_as_the_event_is_typed(edit):
    edited = edit(TOM, 'Eon enter: say "a"\non talk "Tim": sya "b"')
    assert "'sya' is no action" in screen(edited)
    assert [line[0] for line in edited.lines()[2:4]] == [">", "!"]
    assert "sya" not in screen(edited.press("\x15"))


def test_a_speech_that_is_never_reached_is_named_and_can_be_moved_up(edit):
    first, second = TALK.splitlines()
    edited = edit(f"{TOM}{second}\n{first}\n", "E")
    assert "never gets to this line" in screen(edited)
    assert "never gets" not in screen(edited.press(["shift-up"]))
    assert edited.press("\x1b").saved() == TOM + TALK


def test_a_line_that_is_no_event_is_kept_as_a_comment(edit):
    edited = edit(f"{TOM}{TALK}\n3X3\n", "E\n9X9 h1,1")
    assert "kept as a comment" in screen(edited)
    assert edited.press("\x1b").saved() == f"{TOM}{TALK}# 9X9 h1,1\n\n3X3\n"
    assert "# 9X9 h1,1" in screen(edited.press("E"))


def test_text_that_the_file_cannot_take_is_not_dropped_by_one_key(edit):
    edited = edit(ROOM, "E").paste("on enter: win\n" * 2001).press("\x1b")
    assert "past the limit of 2,000 events" in screen(edited)
    assert edited.press("\x1b").saved() == ROOM


def test_a_warning_opens_its_event_or_its_monster(edit):
    edited = edit(f"monster: imp i hpp:3\n{ROOM}on enter: sya\n")
    assert edited.press("\te").lines()[2] == "! monster: imp i hpp:3"
    assert edited.press("\x1b\t\te").lines()[2] == "! on enter: sya"


def test_a_monster_is_declared_described_and_placed(edit):
    edited = edit(f"title: T\nrules: delve\n\n{ROOM}", "MBog wight\n", "\tflies\n", "\tattack\n")
    edited.press("\tleaves\nfire")
    assert "bog wight: " in screen(edited)
    assert "It flies." in screen(edited)
    lines = edited.press("\x1b", "d\nbog\n").saved().splitlines()
    assert lines[2].split()[:2] + lines[2].split()[3:] == [
        *("monster:", "bog-wight", "hp:6", "bite:2", "flies")
    ]
    assert lines[3:] == ["  attack: line:6 for:2 leaves:fire", "", "5X9 h1,1 M1,2:bog-wight"]
    assert "warning" not in edited.lines()[0]


def test_a_placed_monster_leads_to_its_kind(edit):
    edited = edit("monster: imp i hp:3\n5X9 h1,1 M1,2:imp\n", "dekind\n0\x1b")
    assert edited.saved().startswith("monster: imp i hp:30\n")


def test_attacks_do_not_pass_to_another_monster(edit):
    first, second = "rules: delve\nmonster: imp i\n", "monster: elf e\n  attack: round\n"
    edited = edit(first + second + ROOM, "Melf\n", [keys.UP], "\x15\x1b")
    assert edited.saved() == f"{first}\n#   attack: round\n{ROOM}"


@pytest.mark.parametrize("rules", ["combat", "delve"])
def test_every_word_of_a_monster_is_explained(edit, rules):
    edited = edit(f"rules: {rules}\nmonster: imp i\nattack: round\n{ROOM}", "Mimp\n")
    for opening in ("\t", ["esc", keys.UP, keys.TAB]):
        entries = edited.press(opening).app.top.entries
        assert [it.text for it in entries if not (it.note or it.text.startswith("like"))] == []


def test_comments_are_told_from_a_hash_in_a_speech(edit):
    assert [line.split()[0] for line in edit(TOM + TALK, "#").lines()[3:5] if line] == ["kind"]
