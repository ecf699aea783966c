"""The home screen leads everywhere, and everything comes back to it."""

import subprocess
import sys

import pytest

from sixrooms.home.ways_in import WAYS_IN
from tests.rogue.saves.stored import HALL, sixrooms, store_game, table
from tests.support.programs import run


@pytest.mark.parametrize(
    ("keys", "shown", "way_back"),
    [
        ("\r", "who goes down?", "\x1b"),
        ("d2", "Level: 1", "q"),
        ("t", "This try is the one that counts", "q"),
        ("a", "Trollbridge", "q"),
        ("a1", "Hp", "q"),
        ("r", "Str: 16", "q"),
        ("b", "ranks won", "\x1b"),
        ("l1", "The Top of the Stair", "q"),
        ("l2", "You are the @. Walk with wasd", "q"),
        ("f\r", "doors + lead on", "q"),
        ("m\r\r", "This is a new file", "q"),
        ("e", "Unfinished games", "\x1b"),
        ("p", "Platformer", "q"),
        ("x", "Campaign", "q"),
        ("o", "Keys of the shooter", "q"),
    ],
)
def test_each_way_in_comes_back_as_often_as_it_is_taken(visit, keys, shown, way_back):
    home = visit()
    for _ in range(2):
        home.app.top.cursor = 0
        assert shown.lower() in home.press(keys).text().lower()
        assert home.press(way_back).is_home


def test_every_entry_says_what_it_is_in_the_smallest_window(visit):
    home = visit()
    for way in WAYS_IN:
        text = " ".join(home.text(12, 40).split())
        assert way.name in text and way.note in text
        home.press("s")


def test_at_the_usual_size_all_of_it_is_in_view_and_stays_put(visit):
    before = visit().text().splitlines()
    store_game()
    after = visit().text().splitlines()
    assert all(way.note in "\n".join(before) for way in WAYS_IN)
    changed = [new for old, new in zip(before, after, strict=True) if old != new]
    assert [line.split()[:3] for line in changed] == [["►", "c", "Continue"], ["d", "The", "Delve"]]


def test_a_game_that_was_left_is_first_and_chosen(visit, write):
    write(HALL, "hall.txt")
    home = visit("fhall\rdq")
    assert "hall.txt, on level 1 at turn 1" in home.text()
    assert "Welcome back" in home.press("\r").text()
    printed = home.press("dqq").printed()
    assert printed.count("You picked up") == 1 and "2 piles of gold (12 pieces)" in printed


def test_each_game_has_its_list_printed_on_leaving(visit, write):
    write(HALL, "hall.txt"), write("3X5 h1,1 w1,2:spear", "spear.txt")
    printed = visit("fhall\rdq" + "fspear\rdq" + "q").printed()
    order = ("== hall.txt ==", "(7 pieces)", "\n\n== spear.txt ==", "a spear")
    assert sorted(order, key=printed.index) == [*order]
    assert len(table("games")) == 2


@pytest.mark.parametrize(("way_in", "name"), [("l2", "tutorial"), ("a1", "The Winter Crown")])
def test_what_was_begun_before_is_continued_or_started_again(visit, way_in, name):
    home = visit(way_in + ".q")
    assert f"{name}, on level 1" in home.text()
    assert "Welcome back" in home.press(way_in + "\r").text()
    home.press("q" + way_in + "n.q")
    assert len(table("games")) == 2


def test_a_game_that_is_open_elsewhere_is_explained_and_home_goes_on(visit):
    store_game()
    visit("c")
    second = visit("c")
    assert "open in another window" in second.text()
    assert second.press("\x1b").is_home


def test_a_damaged_store_leaves_the_games_to_play(visit, home):
    home.mkdir()
    (home / "sixrooms.db").write_bytes(b"not a database" * 100)
    assert "sixrooms.db" in visit("e").text()
    assert "NOT STORED" in visit("a1").text()


def test_a_letter_that_quits_opens_nothing(visit, home):
    home.mkdir()
    (home / "settings.toml").write_text('preset = "azerty"')
    assert " p  Platformer" not in visit().text()
    assert visit("p").printed() == ""


def test_on_a_real_terminal_a_game_begun_there_is_listed_on_leaving():
    with sixrooms() as home:
        home.wait_for("Today's Delve").press("f").wait_for("Our first game").press("\r")
        home.wait_for("Hp").press("ssddq").wait_for("Continue").press("Q")
        assert home.exit_status() == 0
    assert "You picked up:\n  a pile of gold" in home.printed


@pytest.mark.parametrize("flags", [["--rogue"], ["--seed", 3], ["--json"]])
def test_any_flag_of_play_starts_the_dungeon(flags):
    with sixrooms(*flags) as game:
        assert game.wait_for("Str: 16").press("q").exit_status() == 0


def test_rogue_and_the_delve_are_not_asked_for_together():
    assert run("sixrooms", "--rogue", "--delve").returncode == 2


@pytest.mark.parametrize(
    ("command", "too_slow"), [("home", "sixrooms.rogue.engine"), ("play", "sixrooms.rogue.delve")]
)
def test_a_first_frame_waits_for_no_database_and_no_other_game(command, too_slow):
    source = f"import sys, sixrooms.cli.commands.{command}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", source], text=True).split()
    assert {"sqlite3", "msgspec", too_slow}.isdisjoint(modules)


def test_a_large_window_has_it_in_the_middle_with_the_cursor_on_the_choice(visit):
    frame = visit("s").app.frame(40, 140)
    row, col = frame.cursor
    assert frame.text()[row][col:].startswith("t  Today's Delve") and col > 30
    assert not any(frame.text()[:7] + frame.text()[-7:])
