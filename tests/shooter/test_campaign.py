"""The campaign from the menu on: winning, losing, and being kept."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.app import keys
from sixrooms.shooter.content.chapters import CHAPTERS
from sixrooms.shooter.engine.state import Phase
from tests.rogue.saves.stored import sql
from tests.shooter.autopilot import fly, sitting_duck, veteran
from tests.shooter.player import Player
from tests.support.programs import ROOT, Terminal, command

PINNED = ROOT / "tests/fixtures/shooter"


@pytest.fixture
def kept(home):
    """A normal campaign, in format 1, with two missions won."""
    return shutil.copytree(PINNED, home / "shooter") / "normal.json"


def at_the_menu():
    return Player(None)


def win(player):
    """Skips to the end of the mission in flight."""
    world = player.world
    world.arrived, world.enemies = len(world.route.arrivals), []
    return player.wait(70)


@pytest.mark.parametrize(
    ("difficulty", "shopping"),
    [("1", "33446688"), ("2", "22557788"), ("3", "11446688")],
    ids=["easy, seekers", "normal, lance", "hard, fan"],
)
def test_holding_still_loses_each_mission_and_the_same_ship_can_win_it(difficulty, shopping):
    player = at_the_menu().press(difficulty)
    for chapter in CHAPTERS:
        assert chapter.title in player.text()
        assert fly(player.press(keys.ENTER), sitting_duck, shopping).phase is Phase.LOST
        assert "SHOT DOWN" in player.wait(70).text()
        assert fly(player.press(keys.ENTER), veteran, shopping).phase is Phase.WON
        ending = player.wait(70).text()
        player.press(keys.ENTER)
    assert "Your best campaign yet!" in ending
    assert at_the_menu().text().count("best ") == 1
    assert "MISSION 1 OF 5" in at_the_menu().press(difficulty).text()


def test_each_mission_has_its_own_sky_and_boss():
    assert len({chapter.sky for chapter in CHAPTERS}) == 5
    assert len({chapter.cast[9].fire for chapter in CHAPTERS}) == 5


def test_a_kept_campaign_goes_on_with_its_ship(kept):
    player = at_the_menu()
    assert "mission 3/5" in player.text()
    text = player.press(keys.ENTER).text()
    assert all(part in text for part in ("The Storm", "Lance II, Armour, Bomb rack", "$700"))
    assert "SHIELDS ■■■■  LIVES ▲▲   BOMBS 3" in text


def test_a_win_is_kept_at_once(kept, home):
    player = win(at_the_menu().press(keys.ENTER, keys.ENTER, "4", keys.ESCAPE))
    before = json.loads((PINNED / "normal.json").read_text())
    wares = before["wares"] | {"armour": 2}
    after = before | {"won": 3, "points": 54000, "money": 200, "wares": wares}
    [(state,)] = sql(home, "SELECT state FROM bookmarks")
    assert {"format": 1, **json.loads(state)} == after
    assert player.quit().endswith("Your normal campaign is kept, at mission 4 of 5.")


def test_a_lost_mission_is_tried_again_with_what_it_began_with(kept):
    player = at_the_menu().press(keys.ENTER, keys.ENTER)
    shop = player.text().splitlines()[3:20]
    fly(player.press("9", "6", "6", keys.ESCAPE, "b"), sitting_duck)
    again = player.wait(70).press(keys.ENTER).text().splitlines()[3:20]
    assert [row[2:78] for row in again] == [row[2:78] for row in shop]
    assert player.world.ship.bombs == 3


def test_a_ware_that_rules_out_others_warns_before_it_is_bought(kept, home):
    player = at_the_menu().press(keys.ENTER, keys.ENTER, "5")
    assert "You have chosen another hull" in player.text()
    sql(home, """UPDATE bookmarks SET state = replace(state, '"armour":1,', '')""")
    player = at_the_menu().press(keys.ENTER, keys.ENTER, "5")
    assert "rules out every other hull" in player.text(12, 40)
    assert player.world.money == 700
    assert player.press("5").world.money == 500


def test_starting_again_replaces_the_kept_campaign_only_with_a_win(kept):
    player = at_the_menu().press(keys.ENTER, keys.DOWN, keys.ENTER)
    assert "A win replaces your kept campaign." in player.text()
    player.press(keys.ENTER).wait(300).quit()
    assert "mission 3/5" in at_the_menu().text()
    win(at_the_menu().press(keys.ENTER, keys.DOWN, keys.ENTER, keys.ENTER))
    assert "mission 2/5" in at_the_menu().text()


def test_each_difficulty_has_its_own_campaign_and_scores():
    win(at_the_menu().press("1", keys.ENTER))
    assert "MISSION 1 OF 5" in at_the_menu().press("3").text()
    assert "BEST 000000" in at_the_menu().press("3").text()
    assert "BEST 006000" in at_the_menu().press("1", keys.DOWN, keys.ENTER).text()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("}}", ""),
        ('"won":2', '"won":5'),
        ("700", "-1"),
        ("lance", "laser"),
        ('"lance":2', '"lance":999999999999'),
        ("armour", "fan"),
        ('"format":1', '"format":2'),
    ],
)
def test_a_file_that_makes_no_sense_is_named_and_left_alone(kept, old, new):
    kept.write_text(damaged := kept.read_text().replace(old, new))
    assert "Campaign unreadable" in at_the_menu().text()
    player = win(at_the_menu().press("2", keys.ENTER))
    assert "mission 2/5" in at_the_menu().text()
    assert "MISSION 2 OF 5" in player.press(keys.ENTER).text()
    assert f"had to start afresh: {kept}" in player.quit()
    assert kept.read_text() == damaged


@pytest.mark.parametrize("then", [lambda it: it.wait(70), lambda it: it.quit()])
def test_a_campaign_that_could_not_be_kept_is_tried_again(home, then):
    home.write_text("a file, where a folder should be")
    player = win(at_the_menu().press("2", keys.ENTER))
    assert "NOT KEPT" in player.text()
    assert "cannot be used" in win(at_the_menu().press("2", keys.ENTER)).quit()
    home.unlink()
    then(player)
    assert "mission 2/5" in at_the_menu().text()


def test_a_stale_window_gives_way_to_the_campaign_that_went_on():
    stale, at_title = at_the_menu().press("2", keys.ENTER), at_the_menu()
    win(win(at_the_menu().press("2", keys.ENTER)).press(keys.ENTER, keys.ENTER, keys.ESCAPE))
    assert "MISSION 3 OF 5" in at_title.press("2").text()
    assert "NOT KEPT: another window" in win(stale).text()
    assert "mission 3/5" in stale.press(keys.ENTER).text()
    stale.quit()
    assert "mission 3/5" in at_the_menu().text()


def test_on_a_terminal_it_bombs_and_says_where_it_is_kept(kept):
    with Terminal(command("shooter")) as game:
        game.wait_for("mission 3/5").press("2\r").wait_for("SHOP")
        game.press("\r").wait_for("b bomb").press("b")
        assert game.wait_for("BOMBS 2").press("q").exit_status() == 0
        assert "kept, at mission 3 of 5." in game.printed


@given(
    st.integers(0, 4),
    st.lists(st.sampled_from([*"wAbp?12469é", *keys.ARROWS, "enter", "esc"]), max_size=10),
    st.integers(12, 70),
    st.integers(40, 250),
)
def test_any_keys_at_any_size_stay_in_the_window_and_in_ascii(kept, home, won, pressed, rows, cols):
    kept.write_text((PINNED / "normal.json").read_text().replace('"won":2', f'"won":{won}'))
    (home / "sixrooms.db").unlink(missing_ok=True)
    player = at_the_menu().press(keys.ENTER)
    for key in pressed:
        if not player.press(key).app.is_open:
            break
        text = player.wait(30).text(rows, cols, unicode=False)
        assert text.isascii()
        assert max(map(len, text.splitlines())) <= cols
