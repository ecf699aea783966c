import pytest

from tests.rogue.saves.stored import result, table
from tests.support.programs import run

PIT = "rules: delve hallways\n5X9 h2,6 de2\n5X9 dw2 sealed M2,2:rat M1,2:rat M3,1:rat g1,7:9\n"
RETRY = "r retry the fight"


def in_the_pit(sit, write):
    played = sit("--hero", "warden", "--rank", 0, write(PIT))
    while not played.game.stage.fight:
        door = played.game.hero.cell
        played.press("d")
    return played, door


def wait_for_death(played):
    game = played.game
    while not game.outcome:
        played.press(".")
    return played


def test_a_deep_level_is_practised_with_a_build_that_the_recap_names(sit):
    assert result("--delve", "--level", 7, "--seed", 1)["depth"] == 7
    played = sit("--hero", "witch", "--level", 7, "--seed", 1)
    assert played.game.depth == 7 and played.game.hero.boons
    for text in (played.die().screen(), played.press("\r").screen()):
        assert "The witch, rank 0, a" in text and " build, practice." in text
    assert played.press("=").game.depth == 7


@pytest.mark.parametrize("flags", [[13, "--delve"], [2], [2, "--daily", "--delve"]])
def test_a_level_that_cannot_be_practised_is_refused(flags):
    assert run("sixrooms", "--level", *flags).returncode == 2


def test_a_lost_fight_is_tried_again_from_its_door_and_the_score_stays(sit, write):
    played, door = in_the_pit(sit, write)
    wait_for_death(played)
    (real,) = table("scores")[1:]
    for _ in range(2):
        assert RETRY in played.screen()
        game = played.press("r").game
        assert (game.hero.cell, game.hero.hit_points) == (door, game.hero.max_hit_points)
        assert game.practice and not game.stage.fight and len(game.stage.monsters) == 3
        wait_for_death(played.press("d"))
    first, *others = table("scores")[1:]
    assert first == real and ["practice" in row for row in others] == [True, True]
    assert not played.press("=").game.practice


def test_the_door_is_remembered_from_an_earlier_sitting(sit, write):
    played, door = in_the_pit(sit, write)
    played.press(".q")
    assert wait_for_death(sit("--continue")).press("r").game.hero.cell == door


def test_a_death_outside_a_fight_has_none_to_try_again(sit, write):
    played, _ = in_the_pit(sit, write)
    while played.game.stage.fight:
        played.press("f")
    assert RETRY not in played.die().screen() and "same seed" in played.screen()


def test_trying_a_fight_of_the_days_game_again_is_no_try_at_the_day(sit):
    played = sit("--daily")
    game = played.game
    room = game.stage.chambers[min(game.stage.pending)]
    game.hero.cell, game.hero.hit_points = room.door_cells()[0], 1
    played.press({"NORTH": "s", "SOUTH": "w", "WEST": "d", "EAST": "a"}[room.doors[0].side.name])
    assert game.stage.fight
    played.die().press("r.q")
    assert "This is practice" in (again := sit("--daily")).screen() and not again.game.turns
