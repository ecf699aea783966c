"""What the screens show after some keys. `test_on_a_terminal` has what needs a real terminal."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.solver import worst_level
from sixrooms.app import keys
from sixrooms.app.app import App
from sixrooms.app.screen import BUSY, STAY, push
from sixrooms.app.settings import Settings
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.platformer.controls import controls_from
from sixrooms.platformer.loading import parse_level
from sixrooms.platformer.maker.search import USUAL, new_level
from sixrooms.platformer.opening import first_screen
from sixrooms.platformer.playing.puzzles import shipped_puzzles
from sixrooms.platformer.solver import solve
from tests.platformer.levels import GATE, GATE_WIN, WALLED_OFF
from tests.platformer.player import Player


def test_the_board_is_drawn_with_or_without_unicode(play):
    game = play()
    assert " $a░◄░ @ (a) A [X]" in game.text()
    game.context.has_unicode = False
    assert " $a <  @ (a) A [X]" in game.text()
    assert game.press("h").text().isascii()
    assert game.press("?").text().isascii()


@pytest.mark.parametrize("level", ["****\n****\n**--\n\nP 2 2\nX 3 2", "--\n\nP 0 0\nX 1 0"])
def test_walls_and_the_edge_of_the_board_are_drawn_as_one_outline(play, level):
    rows = play(level=level).text().splitlines()
    assert [row.strip() for row in rows[1:-4] if row] == ["┌────────┐", "│  @ [X] │", "└────────┘"]


def test_all_that_is_high_is_filled_in(play):
    game = play()
    assert [game.style_of(cell).reverse for cell in (" $a", " A ", " @ ")] == [True, True, False]
    assert game.press("aa").style_of(" @ ").reverse
    assert not game.press("dddx").style_of(" A ").reverse


def test_a_key_its_switch_and_its_platforms_share_a_colour(play):
    assert len({play().style_of(cell).colour for cell in (" $a", "(a)", " A ")}) == 1


def test_held_keys_are_listed(play):
    assert "Keys  - " in play("a").text()
    assert "Keys  $a" in play("aa").text()


@pytest.mark.parametrize(
    ("pressed", "said"),
    [
        ("d", "Switch (a) is locked. Its key is $a."),
        ("dx", "It will not move without its key, $a."),
        ("dd", "That is too high to climb."),
        ("x", "You are not standing on a switch."),
        ("aa", "You have the key for switch (a)."),
        ("aaddd", "Press x to lower the A platforms."),
        ("aadddx", "The A platforms sink."),
        ("u", "There is nothing to undo."),
        ("ц", "Press ? for help."),
        ("?", "How to play"),
        (GATE_WIN, "You win in 8 moves, the best possible!"),
        ("da" + GATE_WIN, "You win in 10 moves! It can be done in 8."),
    ],
)
def test_the_screen_says_what_happened(play, pressed, said):
    assert said in play(pressed).text()


def test_only_moves_that_happen_are_counted(play):
    assert "Moves 1   Best possible 8" in play("wxzd?zdx").text()


def test_a_won_level_takes_no_more_moves(play):
    assert "You win in 8 moves" in play(GATE_WIN + "ah").text()


def test_undo_takes_back_keys_and_switches(play):
    game = play("a")
    before = game.text()
    assert game.press("adddxuuuuu").text() == before


def test_a_restart_can_be_undone(play):
    game = play("aad")
    before = game.text()
    assert "Moves 0" in game.press("r").text()
    assert game.press("ru").text() == before


def test_a_hint_marks_one_errand_and_lasts_while_it_is_followed(play):
    game = play("dh")
    assert " $a░◄• • (@)" in game.text()
    assert "follow the trail to key $a" in game.press("a").text()
    assert "Hint" not in game.press("d").text()
    assert "to switch (a), and press x" in game.press("aaah").text()
    assert "Hint: press x here." in game.press("ddd").text()
    assert "follow the trail to the exit" in game.press("xh").text()


def test_the_game_goes_on_while_the_solver_works(write):
    game = Player(write(worst_level(8)), patient=False).press("dh")
    game.app.tick(0)
    assert game.app.patience == BUSY
    text = game.text()
    assert "Moves 1   Best possible ..." in text
    assert "Looking for the shortest way" in text


def test_a_level_with_no_win_says_so(play):
    assert "This level cannot be won" in play("h", WALLED_OFF).text()


def test_the_best_result_is_kept_and_a_worse_one_is_not(play):
    for detours, best in (("dada", 12), ("da", 10), ("dadada", 10)):
        play(detours + GATE_WIN)
        assert f"Your best {best}" in play().text()


def test_a_best_result_belongs_to_the_puzzle_and_not_to_the_file(play):
    play(GATE_WIN)
    assert "Your best 8" in play(level=GATE.replace(" ", "  ")).text()
    assert "Your best" not in play(level=GATE.replace("X 5 0", "X 5 1")).text()


def test_the_ten_levels_are_played_in_turn_and_then_listed_as_won():
    game = Player()
    for puzzle in shipped_puzzles():
        lesson = controls_from(Settings()).fill(puzzle.lesson)
        assert lesson in game.press([keys.ENTER]).text()
        assert lesson in " ".join(game.text(12, 40).split())
        assert "the best possible!" in game.press(solve(puzzle.level).moves).text()
    assert "10 of 10 levels won" in game.press([keys.ENTER]).text()
    assert Player().text().count("perfect") == 10


def test_the_list_starts_on_the_first_level_not_won():
    first, second, *_ = shipped_puzzles()
    Player().press(["1", *"da", *solve(first.level).moves])
    assert "won in 22, par 20" in Player().text()
    assert Player().press([keys.ENTER]).text().startswith(second.title)


def test_a_level_left_for_the_list_is_found_as_it_was():
    assert "Moves 2" in Player().press(["1", *"ds", keys.ESCAPE, "1"]).text()


def test_the_largest_board_is_whole_at_80_by_24_and_scrolls_at_40_by_12(play):
    game = play(level=("-" * 60 + "\n") * 20 + "\nP 0 0\nX 59 19")
    assert game.text().count("·") == 60 * 20 - 2
    assert "·X" not in game.text(12, 40)
    assert "@X" in game.press("s" * 19 + "d" * 58).text(12, 40)


@given(
    st.lists(
        st.sampled_from([*"wasdxur?hgD127é", *keys.ARROWS, *keys.FREE_NAMED_KEYS, keys.ESCAPE]),
        max_size=20,
    ),
    st.integers(12, 40),
    st.integers(40, 120),
)
def test_any_keys_at_any_size_leave_a_way_out(pressed, rows, cols):
    game = Player(opening=partial(first_screen, back=STAY), patient=False)
    for key in pressed:
        game.press([key]).app.tick(0)
    lines = game.text(rows, cols).split("\n")
    assert len(lines) == rows
    assert max(map(len, lines)) <= cols
    assert lines[-1].endswith(("q quit", "Esc back"))
    assert not game.press("q").app.is_open


def test_after_the_tenth_level_the_list_offers_new_ones_without_end():
    game = Player().press(["0", *solve(shipped_puzzles()[-1].level).moves, keys.ENTER])
    assert game.press([keys.ENTER]).text().startswith("New level 1")
    win = solve(parse_level(new_level(1, USUAL))).moves
    assert "the best possible!" in game.press(win).text()
    assert game.press([keys.ENTER]).text().startswith("New level 2")
    assert "New level 2" in Player().text()


def test_the_list_takes_keys_while_a_level_is_being_made():
    game = Player(patient=False).press("m")
    game.app.tick(0)
    assert "Making a level" in game.text()
    assert game.press("1").text().startswith("The ramp")


def test_a_level_that_was_chosen_before_it_was_made_opens_unless_a_key_came_since():
    assert Player().press("n").text().startswith("New level 1")
    game = Player(patient=False).press(["n", keys.LEFT])
    while game.app.patience == BUSY:
        game.app.tick(0)
    assert game.text().startswith("Platformer")


@pytest.mark.parametrize("way_out", [["q"], ["?", "q"], ["g", "q"], [keys.ESCAPE] * 2])
def test_it_can_be_opened_from_another_screen_and_left_any_number_of_times(way_out):
    def outer(context, _):
        return Menu("Outer", [Entry("p", "Play", lambda: push(first_screen(context)))])

    game = Player(opening=outer)
    for moves, key in enumerate("dad", 1):
        assert f"Moves {moves} " in game.press(["p", "1", key]).text()
        assert game.press(way_out).text().startswith("Outer")


def test_a_key_that_comes_before_the_first_frame_loses_no_progress(write):
    game = Player(write(GATE)).press("aaq")
    app = App(first_screen(game.context, str(write(GATE))))
    app.type("d")
    app.close()
    assert "Moves 3 " in Player(write(GATE)).text()


def test_a_files_encoding_is_reported_on_leaving(write):
    game = Player(write(GATE.replace("P 2", "P\xa02").encode("cp1252"))).press("q")
    [(said, is_result, _)] = game.context.report
    assert "room.txt:4: warning: this line is not UTF-8" in said
    assert not is_result


def test_a_win_with_hints_is_never_called_perfect_until_it_is_matched_without():
    win = solve(shipped_puzzles()[0].level).moves
    game = Player().press(["1", "h", win[0], "r", *win])
    assert "with hints!" in game.text()
    assert "with hints!" in game.press(["u", win[-1]]).text()
    assert f"won in {len(win)}, hinted" in Player().text()
    assert "1 of 10 levels won" in Player().text()
    assert "the best possible!" in game.press(["r", *win]).text()
    assert f"won in {len(win)}, perfect" in Player().text()


def test_the_smallest_list_says_how_to_play_a_level():
    assert "Enter play" in Player().text(12, 40)
