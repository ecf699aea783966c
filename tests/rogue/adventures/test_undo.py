"""Taking moves back on a puzzle level."""

from tests.rogue.saves.stored import result, store_game

PUZZLE = "3X9 h1,1 g1,2:5 boulder1,3 chasm1,6 s1,7\nlevel:\n3X9 h1,1 ice1,3"


def test_undo_takes_back_one_move_and_is_not_practice(play):
    game = play(PUZZLE, "ddddu")
    assert game.map[1] == "|...@0;%|"
    assert game.press("uuu").result == play(PUZZLE).result
    assert "nothing to undo" in game.press("u").message
    assert not game.state.practice


def test_restart_can_itself_be_undone(play):
    game = play(PUZZLE, "dddU")
    assert game.map == play(PUZZLE).map
    assert game.press("u").map == play(PUZZLE, "ddd").map


def test_neither_goes_back_up_the_stairs(play):
    result = play(PUZZLE, "dddddd>dUuuuu").result
    assert (result["depth"], result["hero"]["col"]) == (2, 1)


def test_the_screen_offers_them_only_on_a_calm_puzzle(play):
    assert "u undo  U restart" in play(PUZZLE).screen()
    for game in play(PUZZLE, "du", combat=True), play("3X9 h1,1 water1,2", "du"):
        assert "undo" not in game.screen().splitlines()[-1]
        assert game.result["hero"]["col"] == 2


def test_a_continued_game_can_be_restarted_and_its_new_moves_undone():
    store_game(PUZZLE, "ddd")
    assert result("--continue", keys="du")["hero"]["col"] == 4
    again = result("--continue", keys="U")
    assert (again["hero"]["col"], again["gold"]) == (1, 0)
