"""Unfinished games, scores, recaps and replays, from the home screen."""

from sixrooms.rogue.saves.recordings import list_recordings
from sixrooms.store.store import Store
from tests.rogue.saves.stored import LAIR, TO_DEATH, store_game, table


def test_an_empty_list_says_so(visit):
    assert "There are none" in visit("eu\r").text()


def test_any_unfinished_game_can_be_continued(visit):
    store_game(title="older.txt"), store_game(keys="dd", title="newer.txt")
    assert "This is game 1, older.txt" in visit("eus\rc").text()


def test_a_game_is_deleted_only_by_saying_yes(visit):
    store_game()
    home = visit("eu\rD\r")
    assert len(table("games")) == 1
    assert "There are none" in home.press("\rDy").text()
    assert "Continue" not in home.press("qq").text()


def test_a_score_leads_to_its_recap_and_its_replay(visit):
    store_game(LAIR, TO_DEATH, combat=True)
    home = visit("er")
    assert "7 gold, killed by a dragon" in home.text()
    assert "Your last wounds" in home.press("\rr").text()
    assert "turn 0" in home.press("qv").text()
    assert home.press("qqqq").is_home


def test_deleting_a_replay_leaves_the_score(visit):
    store_game(LAIR, TO_DEATH, combat=True)
    visit("ev\rDy")
    assert (list_recordings(Store()), len(table("scores"))) == ([], 1)


def test_a_title_stays_text(visit):
    store_game(title="a\x1b[2Jb")
    assert all("\x1b" not in visit(keys).text() for keys in ("", "eu", "eu\r", "ev"))


def test_a_game_that_was_deleted_is_not_said_to_be_kept(visit):
    printed = visit("r.q" + "eu\rDyqq" + "q").printed()
    assert "You picked up" in printed and "kept" not in printed


def test_games_that_were_only_looked_at_are_told_of_once(visit):
    assert visit("rqlqrqq").printed() == "You picked up nothing."
