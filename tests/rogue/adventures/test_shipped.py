"""The adventures that come with the game."""

import pytest

from sixrooms import Game, LevelFile
from tests.rogue.adventures import tuesday_keys
from tests.rogue.adventures.tactician import Tactician
from tests.rogue.saves.stored import sixrooms
from tests.support.maps import shown
from tests.support.programs import ROOT, run

FROST, LOCKSMITH, TROLLBRIDGE, TUESDAY = ALL = sorted((ROOT / "assets" / "adventures").iterdir())
SHORT = [FROST, LOCKSMITH, TROLLBRIDGE]


@pytest.mark.parametrize("path", ALL, ids=lambda path: path.stem)
def test_each_is_clean_and_fits_the_screen(path):
    done = run("sixrooms", "check", path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    levels = shown(path)
    assert len(levels) == (5 if path in SHORT else 12)
    for rows in levels:
        assert len(rows) <= 20
        assert max(map(len, rows)) <= 80


@pytest.mark.parametrize("path", SHORT, ids=lambda path: path.stem)
def test_the_solvers_keys_win_each_on_its_last_level(play, path):
    result = play(path.read_text(), run("sixrooms", "solve", path).stdout).result
    assert (result["outcome"], result["depth"]) == ("won", 5)


def test_the_fights_are_won_on_most_seeds_by_using_the_ground(play):
    games = (play(TROLLBRIDGE.read_text(), seed=seed) for seed in range(10))
    assert [Tactician(game).play() for game in games].count("won") >= 8


@pytest.mark.parametrize(
    ("keys", "told", "untold"),
    [
        (
            tuesday_keys.WEDNESDAY,
            ["wrath of heaven", "Point of order", "spelling put right", "pears have come again"],
            ["leg of goose", "You saved my cake", "It is still Tuesday"],
        ),
        (
            tuesday_keys.TUESDAY,
            ["leg of goose", "You saved my cake", "heard me the first time", "It is still Tuesday"],
            ["wrath of heaven", "Point of order", "pears have come again"],
        ),
    ],
    ids=["wednesday", "tuesday"],
)
def test_the_long_one_remembers_its_choices_to_either_ending(keys, told, untold):
    game, heard = Game(LevelFile(TUESDAY)), []
    for depth, level in enumerate(keys, 1):
        assert game.status["depth"] == depth
        game.press(level)
        heard += game.messages
    assert game.result["outcome"] == "won"
    assert [words for words in told + untold if words in " ".join(heard)] == told


def test_the_list_marks_what_has_been_finished():
    assert "finished" not in run("sixrooms", "adventure").stdout
    with sixrooms("adventure", "Frost") as game:
        game.wait_for("still it snows")
        for key in run("sixrooms", "solve", FROST).stdout.strip():
            game.press(f"~{key}")  # With an idle key between, so that none seems held.
        assert game.wait_for("running water").press("q").exit_status() == 0
    rows = run("sixrooms", "adventure").stdout.splitlines()
    assert ["frost" in row for row in rows if "finished" in row] == [True]
    assert max(map(len, rows)) < 80


def test_an_unknown_name_is_refused_with_the_known_ones():
    done = run("sixrooms", "adventure", "5")
    assert done.returncode == 2
    assert "frost, locksmith, trollbridge, tuesday" in done.stderr


def test_a_step_too_many_does_not_clear_the_long_ones_last_words(play):
    *keys, answer = "".join(tuesday_keys.WEDNESDAY)
    game = play(TUESDAY.read_text(), keys, seed=2, watched=False).press(keys[-1] * 3)
    assert "She saw it, you know" in game.screen()
    assert game.press(answer).result["outcome"] == "won"
