"""The close-up, read as a player reads it."""

import random

import pytest

from sixrooms.app.glyphs import STAND_INS
from sixrooms.app.picture import row_of
from tests.support.programs import Terminal, command

CHARGE = "rules: delve\n9X24 h4,5 M4,9:boar"


def tile(game, down=0, right=0):
    """The two rows of the tile so many cells from the hero's."""
    frame = game.app.frame(24, 80)
    row, col = frame.cursor[0] + 2 * down, frame.cursor[1] + 3 * right - 1
    return [line.ljust(80)[col : col + 3] for line in frame.text()[row : row + 2]]


def is_close_up(game):
    return "▒▒▒" in game.screen()


def pictures(game, key):
    """Each that the key brings, up to the one that stays."""
    game.app.press(key)
    shown = [game.screen()]
    while game.app.patience is not None:
        game.app.tick(1)
        shown.append(game.screen())
    return shown


@pytest.mark.parametrize(
    ("text", "starts_close"),
    [("3X8 h1,1", False), (None, False), (CHARGE, True), ("Rules: Close-Up\n3X8 h1,1", True)],
)
def test_each_game_starts_in_its_own_view_and_z_changes_it_for_no_turn(play, text, starts_close):
    game = play(text)
    first = game.screen()
    assert is_close_up(game) == starts_close
    assert is_close_up(game.press("z")) != starts_close
    assert game.press("z").screen() == first
    assert game.result["turns"] == 0


@pytest.mark.parametrize(
    ("view", "text", "sign"),
    [("whole-level", CHARGE, "|....@...b"), ("close-up", "3X8 h1,1", "▒▒▒▐@▌")],
)
def test_a_setting_overrides_the_view(home, write, view, text, sign):
    home.mkdir()
    (home / "settings.toml").write_text(f'view = "{view}"')
    with Terminal(command("sixrooms", write(text))) as game:
        assert sign in game.wait_for("help").text


def test_the_largest_room_is_one_screen_and_holds_still(play):
    game = play("rules: delve\n9X24 h1,1")
    walls = game.screen().splitlines()[1:19]
    assert walls[0] == walls[-1] == "    " + "▒" * 72
    start = game.app.frame(24, 80).cursor
    game.press("d" * 21 + "s" * 6)
    assert game.app.frame(24, 80).cursor == (start[0] + 12, start[1] + 63)


def test_a_charge_shows_its_way_its_damage_and_the_safe_steps(play):
    game = play(CHARGE, keys="..")
    assert tile(game, right=4) == ["◄b▌", "♥6 "]
    assert tile(game, right=2) == [" ◄ ", "-3 "]
    assert [tile(game, *way)[1] for way in ((-1, 0), (0, 0), (1, 0))] == ["ok ", "-3 ", "ok "]
    assert "boar charges west for 3" in game.screen()
    assert "× Hp 20/20 -3 if you wait" in game.screen()
    assert "w ok  a -3  s ok  d -3  . wait -3" in game.screen()


def test_the_whole_level_has_the_same_facts_in_words(play):
    screen = play(CHARGE, keys="..z").screen()
    assert "boar charges west for 3" in screen
    assert "w ok  a -3  s ok  d -3  . wait -3" in screen
    assert "A boar: 4 east. 6 Hp; charges west for 3" in play(CHARGE, keys="..n").screen()


def test_ground_shows_under_a_mark_and_under_a_monster(play):
    game = play(f"{CHARGE} water4,7-4,9", keys="..")
    assert tile(game, right=2) == ["~◄ ", "-3 "]
    assert tile(game, right=4)[1] == "♥6~"


def test_a_blow_that_the_ward_takes_is_not_called_safe(play):
    game = play(CHARGE, keys="..")
    game.state.hero.ward = 5
    assert [tile(game, right=cells)[1] for cells in (0, 1, 2)] == ["-3◊", "-3◊", "-3 "]
    assert "boar charges west for 3: hits you" in game.screen()
    assert "w ok  a -3 ward" in game.screen()


def test_a_step_is_no_blow_though_a_monster_dies_in_its_turn(play):
    game = play("rules: delve\n9X24 h4,5 M4,7:thornbush M4,11:boar", keys="..")
    assert "hits the thornbush" in game.screen()
    assert "w ok  a ok  s ok  d " in game.screen()
    assert "finish" not in game.screen()


@pytest.mark.parametrize(("ground", "top"), [("", "1r▌"), ("water2,3", "1r~")])
def test_the_cost_of_a_blow_is_beside_the_monster(play, ground, top):
    game = play(f"rules: delve\n5X12 h2,2 M2,3:rat M2,1:rat {ground}", keys=".")
    assert tile(game, right=1) == [top, "♥2†"]
    assert "d finish -1" in game.screen()


def test_a_safe_blow_has_no_price_on_the_board(play):
    game = play("rules: delve\n5X12 h2,2 M2,3:rat", keys=".")
    assert tile(game, right=1) == ["▐r▌", "♥2†"]
    assert "d finish ok" in game.screen()


def test_a_shield_does_not_look_like_an_attack(play):
    game = play("rules: delve\n5X12 h2,2 M2,8:knight", keys="..")
    assert "[k▌" in game.screen()
    assert "shield is to the west" in game.screen()


def test_a_fatal_wait_and_a_killing_blow_show(play):
    game = play("rules: delve\n5X9 h2,2 M2,3:rat", keys=".")
    game.state.hero.hit_points = 1
    assert tile(game)[1] == "DIE"
    assert tile(game, right=1)[1] == "♥2†"
    assert "d finish ok" in game.screen()


def test_a_shove_is_drawn_before_it_is_made(play):
    game = play("rules: delve\n5X12 h2,2 M2,3:yeti", keys="c")
    assert tile(game, right=1)[1] == "-2 "
    assert tile(game, right=4)[0] == "(y)"
    assert "East: yeti -2, flies 3, stunned." in game.screen()
    assert tile(game.press("d"), right=4)[1] == "♥8 "


def test_a_throw_is_drawn_before_it_is_made(play):
    game = play("rules: delve\ngear: potion-of-fire\n7X14 h3,2 M3,6:rat", keys="t")
    assert "East: rat dies." in game.press(["enter"]).screen()
    assert tile(game, -1, 4)[0] == " → "


def test_a_throw_that_does_no_damage_still_names_whom_it_hits(play):
    game = play("rules: delve\ngear: potion-of-flood\n7X16 h3,2 M3,7:frost-king", keys="t")
    assert "East: frost king is hit, for no damage." in game.press(["enter"]).screen(12, 50)


def test_f_makes_the_cheapest_move_when_none_is_toward_the_enemy(play):
    game = play("rules: delve\n7X16 h3,4 M2,4:puffball M3,8:boar", keys=".f")
    assert "s ok  d -3  . wait -4" in game.screen()
    health = game.state.hero.hit_points
    assert game.press("f").state.hero.hit_points == health


def test_a_small_window_keeps_every_price_and_all_the_help(play):
    game = play("rules: delve\n5X12 h2,2 M2,3:rat M2,1:rat", keys=".")
    assert game.screen(12, 40).splitlines()[-1] == "w -2  a -1  s -2  d -1  . -4"
    assert "number pad" in game.press("?").screen(12, 40)


def test_a_charge_is_seen_to_come_and_then_to_hurt(play):
    shown = pictures(play(CHARGE, keys=".."), ".")
    columns = [next(it.index("▐b▌") for it in each.splitlines() if "▐b▌" in it) for each in shown]
    assert columns == sorted(columns, reverse=True)
    assert len({*columns}) == 4
    assert ["Hp 20/20" in each for each in shown] == [True] * 3 + [False] * (len(shown) - 3)


def test_a_fall_is_seen(play):
    shown = pictures(play("rules: delve\n5X12 h2,2 M2,3:yeti chasm2,5", keys="c"), "d")
    assert "▐y▌" in shown[0]
    assert any("°" in each for each in shown)
    assert "▐y▌" not in shown[-1]


def test_a_key_cuts_the_pictures_short_and_is_played(play):
    game = play(CHARGE, keys="..")
    game.app.press(".")
    assert game.app.patience
    assert game.press("w").result["hero"] == {"row": 3, "col": 5}


def test_the_killing_blow_is_seen_before_the_end(play):
    game = play(CHARGE, keys="..")
    game.state.hero.hit_points = 1
    assert "your death" in game.press(".").screen()
    shown = pictures(game, ".")
    assert "▐b▌" in shown[0]
    assert "Killed by a boar" in shown[-1]


def test_an_enemy_out_of_the_picture_has_a_sign_at_that_edge(play):
    screen = play("rules: delve\n5X30 h2,2 M2,24:boar", keys=".").screen(12, 40)
    assert "→b" in "".join(line[38:] for line in screen.splitlines())


def test_a_turns_sentences_are_all_shown_where_they_fit(play):
    game = play("rules: delve\n7X12 h3,3 M2,4:rat M3,4:boar M4,4:rat M3,2:wolf", keys="d")
    assert len(game.message) > 80
    assert game.message in " ".join(game.screen().splitlines()[:3])


def test_a_wide_window_adds_the_small_map_the_boons_and_the_pack(play):
    game = play("rules: delve\n5X9 h2,2 m2,3:daring s2,6", keys="dg1")
    panel = "\n".join(line[90:] for line in game.screen(40, 140).splitlines())
    assert all(each in panel for each in ("@", "%", "daring", "a flask of healing", "Messages"))


@pytest.mark.parametrize("seed", range(8))
def test_in_any_window_the_cursor_is_on_the_hero_and_every_glyph_has_a_stand_in(play, seed):
    chance = random.Random(seed)
    game = play(seed=seed, depth=1 + 3 * (seed % 4), hero="warden" * (seed < 6))
    game.press("z" * (seed >= 6))
    for _ in range(60):
        if game.press(chance.choice(["o", "f", ".", *"wasd"])).result["outcome"] != "quit":
            break
        rows, cols = chance.choice([(24, 80), (12, 40), (40, 140), (17, 53), (13, 111)])
        frame = game.app.frame(rows, cols)
        assert len(frame.lines) == rows
        assert row_of(frame.lines[frame.cursor[0]], cols)[frame.cursor[1]][0] == "@"
        assert all(char.isascii() or char in STAND_INS for char in "".join(frame.text()))


@pytest.mark.parametrize(
    ("env", "mark", "papers"),
    [
        ({"TERM": "screen-256color"}, "◄", 5),
        ({"TERM": "screen"}, "◄", 1),
        ({"TERM": "screen-256color", "NO_COLOR": "1", "LC_ALL": "C"}, "<", 1),
    ],
)
def test_a_mark_stands_out_on_any_terminal(write, env, mark, papers):
    with Terminal(command("sixrooms", write(CHARGE)), env=env) as game:
        game.wait_for("help").press("..").wait_for("wait -3").wait_for_cursor_on("@")
        marked, beside = game.cell_by_cursor(0, 6), game.cell_by_cursor(-2, 6)
        cells = game.screen.buffer
        assert marked.data == mark
        assert (marked.bg, marked.reverse) != (beside.bg, beside.reverse)
        assert len({cell.bg for row in cells.values() for cell in row.values()}) >= papers


def test_a_walk_to_a_boon_that_is_cut_short_says_so(play):
    game = play("rules: delve\n9X22 h4,3 m2,2:thorns m3,2:daring M4,14:frost-king", keys="g1")
    assert not game.state.hero.boons
    assert "You stop before you have taken it." in game.screen()


def test_an_aim_tells_of_a_death_that_comes_later_in_the_turn(play):
    game = play("rules: delve\n5X12 h2,2 M2,5:archer", hero="witch", keys="c")
    assert "East: archer -1, then dies." in game.screen()
