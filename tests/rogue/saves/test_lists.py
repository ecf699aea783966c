"""`sixrooms games` and `sixrooms scores`, save points and death."""

import re

from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.saves.games import list_games
from sixrooms.rogue.saves.scores import best_scores
from sixrooms.store.store import Store
from tests.rogue.saves.stored import (
    HALL,
    LAIR,
    TO_DEATH,
    Kept,
    result,
    sixrooms,
    sql,
    store_game,
    table,
)
from tests.support.programs import run

DATE = r"\d{4}-\d\d-\d\d"


def test_empty_lists_say_so():
    assert run("sixrooms", "games").stdout == "There are no unfinished games.\n"
    assert run("sixrooms", "scores").stdout == "No game has ended yet.\n"


def test_games_are_listed_by_file_or_seed_the_latest_first(write):
    for args in ([write(HALL, "\x1b[2Jщит.txt")], ["--seed", 2**63 - 1]):
        with sixrooms(*args) as game:
            assert game.wait_for("Hp").press(".q").exit_status() == 0
    dungeon, file = table("games")
    assert re.fullmatch(rf"2 {DATE} \d\d:\d\d 1 1 seed {2**63 - 1}", dungeon)
    assert file.endswith(r" 1 1 \x1b[2Jщит.txt")


def test_deleting_removes_all_of_one_game_and_its_id_is_not_given_again(home):
    store_game()
    store_game(keys="dk")
    assert run("sixrooms", "games", "--delete", 2).stdout == "Game 2 is deleted.\n"
    assert run("sixrooms", "games", "--delete", 2).returncode == 2
    assert sql(home, "SELECT game FROM messages UNION SELECT game FROM save_points") == [(1,)]
    store_game()
    assert [game.id for game in list_games(Store())] == [3, 1]


def test_without_a_save_point_death_is_final(write):
    with sixrooms(write(LAIR), "--combat", "--seed", 9) as game:
        game.wait_for("Hp").press("d" + "f." * 40).wait_for("HERE LIES")
        assert "reload" not in game.text
        assert game.press("lq").exit_status() == 0
        assert "'sixrooms scores'" in game.printed
    assert list_games(Store()) == []
    (score,) = table("scores")
    assert re.fullmatch(rf"1 7 1 killed by a dragon 9 {DATE} room.txt", score)


def test_death_offers_the_save_point_even_in_a_later_sitting():
    store_game(LAIR, "k" + TO_DEATH, combat=True)
    assert [score.practice for score in best_scores(Store())] == [False]
    with sixrooms("--continue") as game:
        game.wait_for("l reload (as practice)").press("l").wait_for("Gold: 0").press("q")
        assert game.exit_status() == 0
    assert best_scores(Store()) == []
    assert result("--continue")["outcome"] == "quit"


def test_accepting_death_ends_the_game_despite_its_save_point():
    store_game(LAIR, "k" + TO_DEATH, combat=True)
    with sixrooms("--continue") as game:
        game.wait_for("Enter accept death").press("\r").wait_for("Your last wounds")
        assert game.press("\r").exit_status() == 0
    assert list_games(Store()) == []
    assert [score.practice for score in best_scores(Store())] == [False]


def test_a_game_that_reloaded_scores_once_as_practice():
    store_game(LAIR, "k" + TO_DEATH + "l" + TO_DEATH, combat=True)
    (score,) = table("scores")
    assert score.endswith("practice, room.txt")


def test_a_later_save_point_replaces_the_earlier():
    store_game(keys="dkdkd")
    assert result("--continue", keys="l")["gold"] == 12


def test_a_reload_that_is_undone_at_once_leaves_no_mark():
    store_game(LAIR, "kdlu" + TO_DEATH, combat=True)
    assert [score.practice for score in best_scores(Store())] == [False]


def test_scores_are_ranked_by_gold_and_a_win_is_called_one(play):
    store_game(LAIR, TO_DEATH, combat=True)
    winner = play(HALL, "ddd", seed=4)
    winner.state.outcome = Outcome.WON
    Kept.new(winner.session, "seed 4").close()
    first, second = table("scores")
    assert re.fullmatch(rf"1 112 1 won 4 {DATE}", first)
    assert second.startswith("2 7 1 killed by a dragon 0")
