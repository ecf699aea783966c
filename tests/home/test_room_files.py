"""Picking a file without typing its path."""

from tests.rogue.saves.stored import HALL


def test_folders_are_browsed_and_a_name_may_have_any_ending(visit, tmp_path):
    (tmp_path / "quiet").mkdir()
    (tmp_path / "quiet" / "hall").write_text(HALL)
    home = visit("fqu\r")
    assert home.text().startswith("Play a file in quiet/")
    assert "|@***...|" in home.press("..\rqu\rhall\r").text()


def test_a_file_that_is_refused_is_explained_and_another_can_be_picked(visit, write):
    write("Dear diary", "diary.txt"), write(HALL, "hall.txt")
    home = visit("fdiary\r")
    assert "diary.txt" in home.text() and "could not be done" in home.text()
    assert "Hp" in home.press("\x1b" + "\b" * 5 + "hall\r").text()


def test_a_files_name_stays_text(visit, write):
    write(HALL, "a\x1b[2J.txt")
    assert "[2J.txt" in visit("f").text() and "\x1b" not in visit("f").text()


def test_a_new_level_is_offered_a_name_that_is_free(visit, write):
    write(HALL, "level-1.txt")
    assert "level-2.txt" in visit("m\r").text()
    assert "cave.txt" in visit("m\rcave\r").text()


def test_a_new_level_needs_a_folder_that_exists(visit):
    assert "there is no folder nowhere" in visit("m\rnowhere/cave\r").text()
