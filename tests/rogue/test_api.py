import doctest

import pytest

import sixrooms
from tests.support.programs import ROOT


def test_the_example_in_the_stub(monkeypatch):
    monkeypatch.chdir(ROOT)
    docstring = (ROOT / "include" / "sixrooms.pyi").read_text().split('"""')[1]
    example = doctest.DocTestParser().get_doctest(docstring, {}, "sixrooms.pyi", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, 5)


def test_a_file_starts_many_games_that_keep_apart(write):
    file = sixrooms.LevelFile(write("3X5 h1,1 g1,2 oops"))
    one, two = sixrooms.Game(file), sixrooms.Game(file)
    one.press("ddq")
    assert (one.map[1], two.map[1]) == ("|..@|", "|@*.|")
    assert (one.over, two.over) == (True, False)
    assert file.warnings[-1].endswith("room.txt:1:15: 'oops' is no door or thing; skipped")


def test_the_dungeon_map_holds_only_what_the_hero_has_seen():
    assert "#" not in "".join(sixrooms.Game(seed=1).map)


def test_bad_input_is_a_refusal(write):
    with pytest.raises(sixrooms.Refusal, match=r"room\.txt:1:1"):
        sixrooms.LevelFile(write("55 h1,1"))
    with pytest.raises(sixrooms.Refusal, match="seed"):
        sixrooms.Game(seed=-1)
    with pytest.raises(TypeError, match=r"Game\(LevelFile\(path\)\)"):
        sixrooms.Game("room.txt")
