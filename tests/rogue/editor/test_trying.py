from sixrooms.app.screen import BUSY
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import DELVE, rules_named
from tests.support.programs import run

ADVENTURE = """\
ending: Out.
3X6 h1,1 key1,2:brass s1,4
level:
3X9 h1,1 gate1,3:brass lava1,7 s1,5
"""


def shows(edited, text):
    return any(text in line for line in edited.lines())


def test_play_starts_at_the_cursor_with_the_keys_from_above(edit):
    edited = edit(ADVENTURE, ">dp")
    assert shows(edited, "|.@[.%.&|") and shows(edited, "Level: 2")
    assert shows(edited.press("i"), "brass key")


def test_quitting_a_trial_comes_back_to_the_level_as_it_was(edit):
    edited = edit(ADVENTURE, "pddiq")
    assert (edited.map[1], edited.note) == ("|@(.%|", "Back in the editor. v lets the solver try.")
    assert not edited.press("q").app.is_open
    assert not [*edited.context.report]


def test_play_starts_beside_a_cell_with_no_footing(edit):
    assert shows(edit(ADVENTURE, ">ddddddp"), "|..[.%@&|")


def test_the_solver_shows_its_way(edit):
    edited = edit(ADVENTURE, "v").wait()
    assert edited.note == "From level 1 it can be finished in 10 keys."
    assert edited.map[1] == "|....@.&|"
    assert edited.press("a" * 9).map[1] == "|.@.%|"
    assert edited.status.startswith("Key 1 of 10: d") and "brass key" in edited.status
    assert edited.press(">").status.startswith("Key 4 of 10: >")


def test_the_solver_tells_what_is_not_needed_and_where_a_player_gets_stuck(edit):
    text = (
        "ending: Out.\n4X9 h1,3 key1,1:brass key2,1:red gate1,5:red s1,7\n"
        "level:\n3X9 h1,3 gate1,4:brass s1,5 gate1,2:vault key1,6:vault g1,1"
    )
    edited = edit(text, "v").wait()
    assert "Level 1 can strand the hero. And 3 more." in edited.note
    found = " ".join(edited.press("\t").lines())
    assert "level 2 has no way past the brass gate" in found
    assert "On level 1 the red key is never needed." in found
    assert "On level 1 the red gate in room 1 can be walked round." in found
    assert "On level 2 the vault key is never needed." in found


def test_a_story_is_solved_from_its_start(edit):
    text = '3X5 h1,1 s1,2\non enter: open met\nlevel:\n3X5 h1,1\non step 1,2 if met: win "Yes."'
    assert edit(text, ">v").wait().note == "From level 1 it can be finished in 3 keys."


def test_the_solver_can_be_stopped(edit):
    edited = edit(ADVENTURE, "v")
    edited.app.tick(0)
    assert edited.note.startswith("Solving level 1")
    assert edited.press("z").status.endswith("h1,1")
    assert edited.note.startswith("The solver was stopped on level 1 of 2")
    assert edited.app.patience is None


def test_the_way_keeps_its_pace_when_keys_cut_the_waits_short(edit):
    edited = edit(ADVENTURE, "v")
    while edited.app.patience == BUSY:
        edited.app.tick(0)
    for _ in range(4):
        edited.app.tick(0.04)
        edited.press("z")
    assert edited.status.startswith("Key 1 ")
    assert edited.press(" ").app.patience is None


def test_the_solver_takes_the_cursor_to_what_stops_it(edit):
    edited = edit(ADVENTURE, "dxv").wait()
    assert edited.note.startswith("Level 2 has no way past the")
    assert edited.status.endswith("gate1,3:brass")


def test_the_solver_needs_something_to_reach(edit):
    assert "Add stairs or a prize" in edit("3X4 h1,1", "v").note


def test_level_starts_there_with_the_story_and_the_keys(write):
    done = run("sixrooms", write(ADVENTURE), "--level", 2, "--json", keys="ddddd>")
    assert '"outcome": "won"' in done.stdout
    assert '"picked_up": []' in done.stdout


def test_level_needs_a_file_that_has_it(write):
    assert (
        "has 2 levels, so there is no level 3"
        in run("sixrooms", write(ADVENTURE), "--level", 3).stderr
    )
    assert "--level needs a file" in run("sixrooms", "--level", 2).stderr


def test_the_ruler_numbers_each_room_by_itself(write):
    shown = run("sixrooms", "show", "--ruler", write("3X12 h1,11\n4X3\n3X3\n3X4 g1,2"))
    assert shown.stdout.splitlines() == [
        "            1",
        "  012345678901    012    012",
        "0 ------------  0 ---  0 ---",
        "1 |.........@|  1 |.|  1 |.|",
        "2 ------------  2 |.|  2 ---",
        "                3 ---",
        "",
        "  0123",
        "0 ----",
        "1 |.*|",
        "2 ----",
    ]


def test_a_file_with_the_delves_rules_has_its_palette_and_is_played_by_them(edit):
    edited = edit("3X6 h1,1 s1,4", "tdelve\n", "d")
    breed = next(iter(rules_named(DELVE).lexicon.names[Kind.MONSTER]))
    assert edited.press(f"\n{breed}\n").saved().endswith(f"M1,2:{breed.replace(' ', '-')}")
    assert shows(edited.press("p"), "Shove: ready")
