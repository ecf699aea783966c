import base64
import hashlib
import json
import os
import signal
import stat

import pytest

from sixrooms.app import keys
from sixrooms.files import clear_drafts_beside
from tests.rogue.editor.editing import Edited
from tests.support.programs import Terminal, command, run

ROOM = "5X9 h1,1\n"
GOLD = "d\rgold\r"
WITH_GOLD = "5X9 h1,1 g1,2\n"


def editor(path):
    return Terminal(command("sixrooms", "edit", path))


def test_saving_goes_through_a_symlink_and_keeps_permissions(write, tmp_path):
    real, link = write(ROOM), tmp_path / "link.txt"
    real.chmod(0o640)
    link.symlink_to(real.name)
    assert Edited(link).press(GOLD).saved() == real.read_text() == WITH_GOLD
    assert link.is_symlink()
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    assert sorted(os.listdir(tmp_path)) == ["home", "link.txt", "room.txt"]


def test_a_file_that_changed_on_disk_is_kept_beside_ours(edit, tmp_path):
    edited = edit(ROOM, GOLD)
    edited.path.write_text("3X3\n")
    assert "has changed on disk" in edited.press("S").note
    assert "taken" in edited.press("\b" * 6, ".txt\n").note
    edited.press("\b" * 4, "-2.txt\n")
    assert (edited.path.read_text(), (tmp_path / "room-2.txt").read_text()) == ("3X3\n", WITH_GOLD)


def test_a_question_is_read_to_its_end_in_the_smallest_window(edit):
    edited = edit(ROOM, GOLD)
    edited.path.write_text("3X3\n")
    assert "another name?\n> " in "\n".join(edited.press("S").lines(12, 40))


def test_a_save_that_fails_loses_neither_version(edit, monkeypatch, tmp_path):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    edited = edit(ROOM, GOLD)
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "cannot be written: No space left" in edited.press("qy").note
    assert (sorted(os.listdir(tmp_path)), edited.path.read_text()) == (["home", "room.txt"], ROOM)
    assert "(unsaved)" in edited.lines()[0]


@pytest.mark.skipif(os.geteuid() == 0, reason="root can write anything")
def test_a_read_only_file_is_not_replaced(edit):
    edited = edit(ROOM, GOLD)
    edited.path.chmod(0o444)
    assert "is read-only" in edited.press("S").note
    assert edited.path.read_text() == ROOM


@pytest.mark.parametrize("text", ["", "1010 de7", "300X3"])
def test_a_refused_file_gets_the_message_of_check(write, text):
    edited, checked = (run("sixrooms", name, write(text)) for name in ("edit", "check"))
    assert (edited.returncode, edited.stderr) == (2, f"sixrooms: {checked.stderr}")


def test_a_new_file_is_made_only_by_saving(tmp_path):
    path = tmp_path / "new.txt"
    with editor(path) as terminal:
        assert terminal.wait_for("This is a new file").press("q").exit_status() == 0
    assert not path.exists()
    with editor(path) as terminal:
        terminal.wait_for("|.@...").press(GOLD + "q").wait_for("Save your changes")
        assert terminal.press("y").exit_status() == 0
    assert path.read_text() == "level:\n9X20 h4,2 g4,3\n"


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT, None])
def test_unsaved_work_is_offered_at_the_next_start(write, home, ending):
    path = write(ROOM)
    with editor(path) as terminal:
        terminal.wait_for("h1,1").press(GOLD).wait_for("g1,2")
        terminal.process.send_signal(ending) if ending else terminal.hang_up()
        terminal.process.wait()
    assert path.read_text() == ROOM
    with editor(path) as terminal:
        terminal.wait_for("left unsaved work").press("y").wait_for("|@*").press("Sq")
        assert terminal.exit_status() == 0
    assert (path.read_text(), os.listdir(home / "unsaved")) == (WITH_GOLD, [])


def test_work_that_is_taken_up_does_not_replace_a_newer_file(write):
    path = write(ROOM)
    with editor(path) as terminal:
        terminal.wait_for("h1,1").press(GOLD).wait_for("g1,2")
    path.write_text("3X3\n")
    with editor(path) as terminal:
        terminal.wait_for("has changed since").press("yS").wait_for("has changed on disk")
    assert path.read_text() == "3X3\n"


def test_a_second_editor_leaves_an_open_editors_copy_alone(write):
    path = write(ROOM)
    with editor(path) as first:
        first.wait_for("h1,1").press(GOLD).wait_for("g1,2")
        with editor(path) as second:
            assert second.wait_for("Another editor has unsaved").press("nq").exit_status() == 0
    with editor(path) as third:
        third.wait_for("left unsaved work").press("y").wait_for("|@*")


def test_an_edit_is_copied_before_it_is_shown(edit, home):
    edited = edit(ROOM, GOLD)
    (copy,) = (home / "unsaved").glob("*.json")
    assert base64.b64decode(json.loads(copy.read_text())["data"]).decode() == WITH_GOLD
    assert "(unsaved)" in edited.lines()[0]


@pytest.mark.parametrize("last_keys", ["", "p", "v", "\r", "q"])
def test_work_is_kept_whatever_is_open_and_is_not_reported_once_saved(edit, last_keys):
    first = edit(ROOM, GOLD, "d\rstairs\r", last_keys)
    first.app.close(after_a_bug=True)
    assert "Your unsaved work is kept" in next(iter(first.context.report)).text
    Edited(first.path, first.context).press("ySq")
    assert (first.path.read_text(), [*first.context.report]) == ("5X9 h1,1 g1,2 s1,3\n", [])


def test_a_held_key_does_not_answer_the_question_that_it_brought(edit):
    edited = edit(ROOM, "d\r")
    assert not edited.app.press(keys.ENTER, is_held=True)
    assert edited.lines()[0].startswith("Add:")


def test_work_that_is_said_to_be_kept_is(write, home):
    path = write(ROOM)
    with editor(path) as terminal:
        terminal.wait_for("h1,1").press(GOLD).wait_for("g1,2")
        next((home / "unsaved").glob("*.json")).unlink()
        terminal.process.send_signal(signal.SIGINT)
        terminal.exit_status()
        assert "Your unsaved work is kept" in terminal.printed
    with editor(path) as terminal:
        terminal.wait_for("left unsaved work")


@pytest.mark.parametrize("typing", ["uq", "uSq", "us\rfood\rSq", "s\rfood\ruuq"])
def test_rescued_work_that_is_undone_is_offered_again(write, home, typing):
    path = write(ROOM)
    stem = hashlib.sha256(bytes(path.resolve())).hexdigest()[:32]
    base, data = hashlib.sha256(ROOM.encode()), base64.b64encode(WITH_GOLD.encode())
    (home / "unsaved").mkdir(parents=True)
    (home / "unsaved" / f"{stem}-0badcafe.json").write_text(  # As every release has written it.
        json.dumps({"format": 1, "base": base.hexdigest(), "data": data.decode()})
    )
    with editor(path) as terminal:
        assert terminal.wait_for("left unsaved work").press("y" + typing).exit_status() == 0
        assert "Your unsaved work is kept" in terminal.printed
    with editor(path) as terminal:
        terminal.wait_for("left unsaved work").press("y").wait_for("|@*").press("uUqn")
        assert terminal.exit_status() == 0
    assert os.listdir(home / "unsaved") == []


def test_the_draft_of_a_killed_save_is_cleared_away(write, tmp_path):
    write(ROOM, ".sixrooms-0badcafe.new")
    write(ROOM, ".sixrooms-mine.new")
    Edited(write(ROOM))
    assert sorted(os.listdir(tmp_path)) == [".sixrooms-mine.new", "room.txt"]


def test_clearing_drafts_does_not_harm_a_save_in_progress(edit, monkeypatch):
    edited = edit(ROOM, GOLD)

    def another_editor_opens(_):
        monkeypatch.setattr(os, "fsync", lambda _: None)
        clear_drafts_beside(str(edited.path))

    monkeypatch.setattr(os, "fsync", another_editor_opens)
    assert edited.saved() == WITH_GOLD


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "cp1252"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_a_file_keeps_its_encoding_and_mark(edit, mark, encoding):
    text = mark + '5X9 h1,1 sign1,2:"Déjà{}"\r\n'
    edited = edit(text.format("").encode(encoding), "de à 5 €\n")
    assert edited.saved_bytes() == text.format(" à 5 €").encode(encoding)


@pytest.mark.parametrize("typed", ["よ", "\bÃ©"])  # In Windows-1252, Ã© would read back as é.
def test_text_that_an_encoding_cannot_hold_makes_the_file_utf_8(edit, typed):
    edited = edit('5X9 h1,1 sign1,2:"é"\n'.encode("cp1252"), f"de{typed}\n")
    assert "the file is now UTF-8" in edited.note
    assert edited.saved() == '5X9 h1,1 sign1,2:"{}"\n'.format(f"é{typed}".replace("é\b", ""))


@pytest.mark.parametrize("slip", ["gate2,5:a,1-2,4:b", "g3,3;x", 'sign3,3:"a"b', "M3,3:"])
def test_a_new_word_does_not_split_a_malformed_one(edit, slip):
    words = edit(f"5X9 h1,1 {slip}\n", GOLD).saved().split()
    assert sorted(words) == sorted(["5X9", "h1,1", "g1,2", slip])


def test_a_plate_can_be_put_under_the_hero(edit):
    assert edit(ROOM, "\rplate\rred\r").saved() == "5X9 h1,1 plate1,1:red\n"


def test_work_that_is_thrown_away_is_not_offered(write, home):
    with editor(write(ROOM)) as terminal:
        assert terminal.wait_for("h1,1").press(GOLD + "qn").exit_status() == 0
    assert os.listdir(home / "unsaved") == []


def test_a_paste_and_a_trial_on_a_real_terminal_store_no_game(write, home):
    with editor(write(ROOM)) as terminal:
        terminal.wait_for("h1,1").press("\x1b[200~-----\r|@*%|\r-----\x1b[201~").wait_for("|@*%|")
        terminal.press("p").wait_for("This is a trial").press("d").wait_for("You pick up")
        terminal.press("q").wait_for("Back in the editor").wait_for("|@*%|")
        terminal.press("v").wait_for("it can be finished in 3 keys").press("qqn")
        assert terminal.exit_status() == 0
    assert os.listdir(home) == ["unsaved"]


def test_level_is_scored_as_practice(write):
    path = write("3X4 h1,1 s1,2\nlevel:\n3X4 h1,1 prize1,2")
    with Terminal(command("sixrooms", path, "--level", 2)) as terminal:
        terminal.wait_for("Level: 2").press("d").wait_for("You have won").press("q").exit_status()
    assert "practice" in run("sixrooms", "scores").stdout
