import shutil

import gymnasium
import pytest

from sixrooms import Game, Refusal
from sixrooms.rogue.book.book import RANK_RULES, TOP_RANK
from tests.rogue.saves.stored import sql, table
from tests.support.programs import ROOT, run

THIEF = "--hero", "thief", "--seed", 1


def test_each_hero_has_a_rank_of_their_own_and_its_rule_is_stated(sit):
    choice = sit("--delve").press(["right", "up", "up"])
    assert f"{RANK_RULES[2]} Plus the rule of rank 1." in choice.screen()
    assert RANK_RULES[2] not in choice.press(["left"]).screen()
    assert choice.press("2").game.options[-2:] == ("thief", 2)
    assert "Rank 2, as practice." in choice.screen()
    assert f"Rank 2: {RANK_RULES[1]} {RANK_RULES[2]}" in choice.press("?").screen()


@pytest.mark.parametrize(("asked", "told"), [((), "The thief."), (("--rank", 2), "thief, rank 2")])
def test_a_story_names_a_rank_only_if_it_was_given_one(sit, write, asked, told):
    story = sit(write("rules: delve\n3X5 h1,1 prize1,2"), "--hero", "thief", *asked)
    assert ("at rank" in story.press("?").screen()) == bool(asked)
    assert told in story.press(["esc", "d"]).screen()
    assert told in story.press(["enter"]).screen()


def test_a_small_window_chooses_a_rank_too(sit):
    choice = sit("--delve")
    choice.screen(12, 40)
    assert "Thief rank 1, practice" in choice.press(["down", "+"]).screen(12, 40)


def test_a_win_opens_that_heros_next_rank_and_no_other(sit):
    won = sit(*THIEF).win()
    assert "The thief, rank 0" in won.screen() and "Rank 1 is now open" in won.screen()
    assert (won.press("+").game.options.rank, won.game.practice) == (1, False)
    assert sit(*THIEF, "--rank", 2).game.practice
    assert sit("--hero", "witch", "--rank", 1).game.practice
    assert "Rank 2 is now open" in won.win().screen()
    assert [row.split()[1:3] for row in table("scores")[1:]] == [["thief", "1"], ["thief", "0"]]


def test_the_usual_rank_is_the_last_chosen_or_the_highest_that_is_open(sit):
    sit(*THIEF).win()
    assert sit(*THIEF).game.options.rank == 0
    for chosen, usual in ((5, 1), (0, 0), (1, 1)):
        sit(*THIEF, "--rank", chosen).press(".")
        assert sit(*THIEF).game.options.rank == sit("--delve").press("2").game.options.rank == usual
    assert sit("--delve").press("1").game.options.rank == 0


def test_the_days_game_is_rank_0_and_changes_no_choice(sit):
    hero = sit("--daily").game.options.hero
    sit("--hero", hero).win().press("+.")
    assert sit("--daily").press(".").game.options.rank == 0
    assert sit("--hero", hero).game.options.rank == 1


@pytest.mark.parametrize("how", [["--rank", 3], ["--level", 2], ["--rooms", "own"], ["own"]])
def test_practice_and_a_players_own_rooms_open_nothing(sit, write, how):
    path = write("7X15 h3,3 dw3 de3\n")
    won = sit(*THIEF, *(path if it == "own" else it for it in how)).win()
    assert "The thief won" in won.screen() and "now open" not in won.screen()
    assert "0 of 36 ranks won" in sit().press("b").screen()


def test_a_game_that_is_continued_still_counts(sit):
    sit(*THIEF).press(".q")
    assert "Rank 1 is now open" in sit("--continue").win().screen()


def test_what_was_stored_before_there_were_ranks_is_of_rank_0(sit, home):
    home.mkdir()
    shutil.copyfile(ROOT / "tests" / "fixtures" / "format-2.db", home / "sixrooms.db")
    for game, hero, title, practice in (
        (11, "warden", "warden seed 9", 0),
        (12, "ranger", "mine.txt", 0),
        (13, "witch", "witch seed 9", 1),
    ):
        sql(home, "INSERT INTO scores VALUES (?, 5, 12, NULL, 9, ?, ?, 1)", game, title, practice)
        sql(home, "INSERT INTO recaps VALUES (?, ?, 'delve', ?, '', 1, '')", game, title, hero)
    book = sit().press("b").screen()
    assert "1 of 36 ranks won" in book and "Rank 0: won" in book and "reached level 1" in book
    assert not sit("--hero", "warden", "--rank", 1).game.practice
    assert "Rank 1 is now open to the thief" in sit("--continue", 3).win().screen()


def test_programs_take_any_rank():
    usual, frail = (Game(rank=rank, delve=True).status["max_hp"] for rank in (0, TOP_RANK))
    env = gymnasium.make("sixrooms.gym:SixRooms/Delve-v0", rank=TOP_RANK)
    assert usual > frail == env.reset(seed=0)[0]["status"][1]
    assert run("sixrooms", "--rank", TOP_RANK).returncode == 0


@pytest.mark.parametrize("rank", [-1, TOP_RANK + 1, "1", 1.5])
def test_a_program_is_refused_any_other(rank):
    with pytest.raises(Refusal, match="rank must be"):
        Game(rank=rank)


@pytest.mark.parametrize(
    "flags", [[TOP_RANK + 1], [0, "--daily"], [0, "--continue"], [0, "--rogue"]]
)
def test_so_is_the_command(flags):
    assert run("sixrooms", "--rank", *flags).returncode == 2


def test_every_ranks_rule_is_shown_whole(sit):
    choice = sit("--delve").press("++")
    for rank in range(3, len(RANK_RULES)):
        assert (
            f"{RANK_RULES[rank]} Plus the rules of ranks 1 to {rank - 1}."
            in choice.press("+").screen()
        )
