"""What the browser keeps: through closed tabs and crashes, between tabs, and when it will not."""

import os
import shutil
import signal

from tests.support.programs import ROOT, Terminal, command, run
from tests.support.tabs import LAUNCH, Profile

STRIP = "3X12 h1,1 g1,2:1 g1,3:10 g1,4:100 g1,5:1000 s1,10\n"
REFUSE = "indexedDB.open = () => { throw new DOMException('denied', 'SecurityError'); }"
NO_LOCKS = "delete Navigator.prototype.locks"  # As on a host without HTTPS.


def unfinished(tab):
    """From the home screen."""
    return tab.press("eu").wait_for("the latest first").text


def test_a_game_outlives_its_tab_and_then_its_browser(chromium, tmp_path, write):
    def start():
        return Profile(chromium.launch_persistent_context(tmp_path / "profile", **LAUNCH), tmp_path)

    profile = start()
    tab = profile.open().drop(write(STRIP)).wait_for("Gold: 0")
    tab.press("dd").wait_for("Gold: 11 ").page.close()
    tab = profile.open().wait_for("Continue").press("c").wait_for("Gold: 11 ")
    tab.press("d").wait_for("Gold: 111 ").wait_until_stored()
    session = profile.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    with profile.context.expect_event("close"):
        os.kill(next(it["id"] for it in processes if it["type"] == "browser"), signal.SIGKILL)
    profile = start()
    profile.open().wait_for("at turn 3").press("c").wait_for("Gold: 111 ")
    profile.context.close()
    assert not profile.faults


def test_two_tabs_play_their_own_games_and_not_each_other_s(profile, write):
    one = profile.open().drop(write(STRIP, "one.txt")).wait_for("Gold: 0")
    two = profile.open()
    one.press("d").wait_for("Gold: 1 ")
    two.press("q").wait_for("Continue").press("c").wait_for("game 1 is open in another window")
    two.drop(write(STRIP, "two.txt")).wait_for("Gold: 0")
    for tab in two, one, two, one, two, two:
        tab.press("d")
    one.wait_for("Gold: 111 ").page.close()
    listed = unfinished(two.wait_for("Gold: 1111 ").press("q").wait_for("is kept").press("\x1b"))
    assert "one.txt  Level 1, 3 turns" in listed
    assert "two.txt  Level 1, 4 turns" in listed
    two.press("s\nc").wait_for("Gold: 111 ")


def test_without_locks_a_game_that_two_tabs_play_becomes_two(profile, write):
    profile.context.add_init_script(NO_LOCKS)
    one = profile.open().drop(write(STRIP)).wait_for("Gold: 0").press("d").wait_for("Gold: 1 ")
    two = profile.open().wait_for("Continue").press("cddd").wait_for("Gold: 1111 ")
    one.press("d").wait_for("Gold: 11 ")
    listed = unfinished(two.press("q").wait_for("is kept").press("\x1b"))
    assert "4 turns" in listed
    assert "2 turns" in listed


def test_a_browser_that_refuses_says_so_and_the_records_can_still_be_saved(profile, write, home):
    profile.context.add_init_script(REFUSE)
    tab = profile.open().wait_for("NOT STORED: this browser refuses to store")
    tab.drop(write(STRIP)).wait_for("Gold: 0").press("ddq").wait_for("only as long as this tab")
    shutil.copytree(tab.press("\x1be").wait_for("1 game").download("f").parent, home)
    assert "(11 pieces)" in run("sixrooms", "--continue").stdout


def test_a_full_browser_says_so_and_stores_it_all_once_there_is_room(profile, hosted, write):
    origin = hosted.rpartition("/")[0]
    session = profile.context.new_cdp_session(profile.context.new_page())
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab = profile.open(hosted).drop(write(STRIP)).wait_for("Gold: 0").press("dd")
    tab.wait_for("NOT STORED: this browser has no room").wait_for("Gold: 11 ")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tab.press("d").wait_until(lambda: "NOT STORED" not in tab.text).page.close()
    profile.open(hosted).wait_for("at turn 3").press("c").wait_for("Gold: 111 ")


def test_a_game_is_stored_again_after_the_site_s_data_is_cleared(profile, hosted, write):
    tab = (
        profile.open(hosted).drop(write(STRIP)).wait_for("Gold: 0").press("d").wait_for("Gold: 1 ")
    )
    everything = {"origin": hosted.rpartition("/")[0], "storageTypes": "indexeddb"}
    profile.context.new_cdp_session(tab.page).send("Storage.clearDataForOrigin", everything)
    tab.press("d").wait_for("Gold: 11 ").wait_until_stored().page.close()
    profile.open(hosted).wait_for("at turn 2")


def test_records_go_from_the_terminal_to_the_page_and_back(tab, write, home):
    with Terminal(command("sixrooms", write(STRIP))) as game:
        game.wait_for("q quit").press("d").wait_for("Gold: 1 ").press("q").exit_status()
    tab.drop(write(STRIP, "mine.txt")).wait_for("Gold: 0").press("dq").wait_for("is kept")
    tab.press("\x1be").wait_for("Bring records back").choose("b", home / "sixrooms.db")
    assert b"mine.txt" in tab.wait_for("Replace your records").download("f").read_bytes()
    assert "mine.txt" not in tab.press("u").wait_for("room.txt").text
    tab.press("\ncd").wait_for("Gold: 11 ").press("q").wait_for("is kept").press("\x1b\x1b")
    shutil.copy(tab.wait_for("Save the records").download("f"), home)
    assert "(111 pieces)" in run("sixrooms", "--continue", keys="d").stdout


def test_old_records_are_upgraded_and_damaged_ones_replace_nothing(tab, write):
    old = ROOT / "tests" / "fixtures" / "format-2.db"
    before = unfinished(
        tab.drop(old).wait_for("Replace").press("y").wait_for("Replays").press("\x1b")
    )
    assert "Level" in before
    tab.drop(write(old.read_bytes()[:9000], "cut.db")).wait_for("cut.db is damaged")
    tab.press("\x1be").choose("b", write(STRIP)).wait_for("room.txt is not a file of")
    assert unfinished(tab.press("\x1b")) == before
