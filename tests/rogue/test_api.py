import doctest
import random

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


def game_of(text, **options):
    return sixrooms.Game(sixrooms.LevelFile.from_text(text), **options)


def all_that_shows(game):
    return game.screen, game.status, game.pack, game.monsters, game.messages, game.result


def test_a_game_shows_what_a_player_sees():
    game = game_of("gear: mace\n3X8 h1,1 p1,2:healing g1,3 M1,6:troll")
    game.press("dd")
    gold, potion = game.result["gold"], game.pack[1]["name"]
    assert game.status == {
        "hp": 12,
        "max_hp": 12,
        "depth": 1,
        "gold": gold,
        "turns": 2,
        "forecast": 0,
    }
    assert game.pack == [
        {"letter": "a", "kind": "weapon", "name": "mace", "count": 1, "in_use": True},
        {"letter": "b", "kind": "potion", "name": potion, "count": 1, "in_use": False},
    ]
    assert "healing" not in potion
    assert game.monsters == [
        {"name": "troll", "row": 1, "col": 6, "hp": 23, "intent": "sleeps.", "threatens": []}
    ]
    assert [potion in game.messages[0], "gold" in game.messages[1]] == [True, True]
    assert len(game.screen) == 24
    assert "|..@..T|" in game.screen
    game.press("a")
    assert game.messages == []


def test_a_monster_in_the_dark_is_not_listed():
    assert game_of("3X9 dark h1,1 M1,7:troll").monsters == []


def test_the_delves_monsters_show_what_they_will_hit():
    game = game_of("3X9 h1,1 M1,4:digger", hero="thief")
    for _ in range(9):
        if not game.monsters[0]["threatens"]:
            game.press(".")
    assert [1, 1] in game.monsters[0]["threatens"]


def test_a_copy_keeps_the_open_menu_and_the_moves_to_undo():
    game = game_of("3X9 h1,1 boulder1,2")
    game.press("ddi")
    twin = game.copy()
    assert all_that_shows(twin) == all_that_shows(game)
    for each in twin, game:
        each.press("\x1bud")
        each.press("u")
        assert each.map[1] == "|.@0....|"


@pytest.mark.parametrize("delve", [False, True])
def test_a_copy_plays_alike_and_leaves_the_game_alone(delve):
    chance = random.Random(1)
    for seed in range(4):
        game, untouched = (sixrooms.Game(seed=seed, delve=delve) for _ in range(2))
        for _ in range(40):
            twin, keys = game.copy(), "".join(chance.choices("wasdoo.fcgietxklubm\x1b", k=4))
            game.copy().press("ood")
            for each in twin, game, untouched:
                each.press(keys)
            assert all_that_shows(twin) == all_that_shows(game) == all_that_shows(untouched)


def test_the_example_in_the_docs():
    assert doctest.testfile(str(ROOT / "docs" / "agents.md"), module_relative=False) == (0, 7)
