"""Opening, editing and giving away room files."""

import shutil
import subprocess
import zlib
from base64 import urlsafe_b64encode

from tests.support.programs import ROOT, run
from tests.support.tabs import PAGE

MARKUP = "</script></title><!--<img src=x onerror=alert(1)>&amp; $& \\1 ${x}"
GIFT = f"title: {MARKUP}\nintro: <b>水車</b> é\n3X12 h1,1 g1,2:7 g1,3:70 s1,9\n"


def assert_plays_as_text(tab):
    tab.wait_for("</script></title><!--<img src=x").wait_for("<b>水車</b> é")
    assert tab.page.title() == MARKUP
    assert tab.page.locator("img, b").count() == 0
    tab.press("dd").wait_for("Gold: 77")


def link_to(hosted, data):
    return f"{hosted}#rooms={urlsafe_b64encode(zlib.compress(data)).decode()}"


def test_a_dropped_file_s_faults_are_listed_and_it_plays(tab, write):
    path = write("3X8 h1,1 zork1,2 g1,2:9 p77,3 <i>\n".encode("utf-16"), "faulty.txt")
    tab.drop(path).wait_for("4 warnings")
    printed = run("sixrooms", "check", path.name, cwd=path.parent).stdout
    assert " ".join(printed.split()) in " ".join(tab.text.split())
    tab.press("\nd").wait_for("Gold: 9")


def test_a_file_that_is_refused_says_why_and_replaces_nothing(tab, write):
    tab.drop(write("3X8 h1,1 g1,2:9")).wait_for("Gold: 0")
    tab.drop(write("Dear diary")).wait_for("That could not be done").wait_for("has no room line")
    tab.drop(write("#" * 2**21)).wait_for("is over the limit of 1 MB")
    tab.press("\x1bf").wait_for("room.txt").press("ss\nd").wait_for("Gold: 9")


def test_an_edited_file_is_downloaded_and_opens_again_elsewhere(tab, new_profile, write):
    tab.press("m").wait_for("A new file").drop(write("# Mine\r\n3X8 h1,1\r\n", "mill.txt"))
    tab.wait_for("S save").press("d\ngold\n").wait_for("g1,2")
    saved = tab.download("S")
    assert (saved.name, saved.read_bytes()) == ("mill.txt", b"# Mine\r\n3X8 h1,1 g1,2\r\n")
    assert tab.download("S").read_bytes() == b"# Mine\r\n3X8 h1,1 g1,2\r\n"
    friend = new_profile().open().press("f").wait_for("Open a file").choose("o", saved)
    friend.wait_for("Gold: 0").press("dq").wait_for("a pile of gold")


def test_unsaved_work_outlives_its_tab_and_can_be_solved(profile):
    tab = profile.open().press("m\nmill\n").wait_for("S save")
    tab.press("d\nstairs\n").wait_for("x remove").wait_until_stored().page.close()
    tab = profile.open().press("m").wait_for("mill.txt").press("ss\n").wait_for("Take it up?")
    tab.press("y").wait_for("Your unsaved work is back").press("v").wait_for("step")
    assert "a bug of ours" not in tab.text


def test_a_gift_from_the_menu_starts_in_its_adventure_and_goes_on(tab, new_profile, write):
    tab.press("g").wait_for("Give away which").choose("o", write(GIFT, "<mill>.txt"))
    tab.wait_for("As a link").press("l").wait_for("opened from a file").press("\x1b")
    gift, friend = tab.download("p"), new_profile()
    assert_plays_as_text(theirs := friend.open(gift.as_uri()))
    theirs.page.close()
    theirs = friend.open(gift.as_uri()).wait_for("Gold: 77").press("q").wait_for("77 pieces")
    theirs.press("\x1b").wait_for("that you were given").press("g")
    theirs.wait_for("Give away which").choose("o", write("title: Two\n3X5 h1,1", "two.txt"))
    assert friend.open(theirs.wait_for("As a page").download("p").as_uri()).page.title() == "Two"


def test_make_builds_a_gift_and_refuses_a_bad_file(profile, write):
    def make(path):
        return subprocess.run(
            ["make", "web", f"FILE={path}"], cwd=ROOT, capture_output=True, text=True
        )

    refused = make(write("Dear diary", "test diary.txt"))
    assert refused.returncode
    assert "test diary.txt: has no room line" in refused.stderr
    assert make(write(GIFT, "test's gift.txt")).returncode == 0
    gift = shutil.move(PAGE.with_name("test's gift.html"), profile.downloads / "gift.html")
    assert_plays_as_text(profile.open(gift.as_uri()))


def test_a_link_carries_an_adventure_and_replaces_nothing(new_profile, hosted, write):
    author = new_profile(permissions=["clipboard-read", "clipboard-write"]).open(hosted)
    author.press("g").wait_for("Give away which").choose("o", write(GIFT, "mill.txt"))
    author.wait_for("As a link").press("l").wait_for("Your link")
    link = author.page.evaluate("navigator.clipboard.readText()")
    friend = new_profile()
    tab = friend.open(hosted).drop(write("3X8 h1,1 g1,2:9", "mill.txt")).wait_for("Gold: 0")
    tab.press("d").wait_for("Gold: 9").page.goto(link)
    assert_plays_as_text(tab)
    tab.page.close()
    tab = friend.open(link).wait_for("Gold: 77").press("q\x1be").wait_for("2 games")
    tab.press("\x1bfss\nd").wait_for("Gold: 9")


def test_a_bad_link_is_refused_and_a_link_s_name_is_only_a_name(profile, hosted):
    tab = profile.open(link_to(hosted, b"a.txt\n3X5 h1,1 g1,2")[:-9]).wait_for("was cut short")
    tab.page.goto(link_to(hosted, b"a.txt\n" + b"#" * 10**8))
    tab.wait_for("a.txt: is over the limit")
    tab.page.goto(link_to(hosted, b"../sixrooms.db\n3X5 h1,1 g1,2:4"))
    tab.wait_for("Gold: 0").press("dq").wait_for("The game is kept")


def test_the_page_is_small_and_carries_its_licences():
    text = PAGE.read_text("utf-8")
    assert PAGE.stat().st_size <= 12_000_000
    for owner in "Mozilla Public License", "Python Software Foundation", "Bitstream", "== msgspec":
        assert owner in text
