"""What a finger or a mouse can choose, found by the words that a player would aim at."""

import pytest

from tests.home.conftest import Visit


@pytest.fixture
def visit():
    yield (visit := Visit())
    visit.app.close()


def point_at(visit, words, rows=24, cols=80):
    frame = visit.app.frame(rows, cols)
    row, line = next(each for each in enumerate(frame.text()) if words in each[1])
    (key,) = (it.key for it in frame.targets if row in it.rows and line.index(words) in it.cols)
    visit.app.press(key)
    visit.app.keep()
    return visit.text(rows, cols)


@pytest.mark.parametrize("size", [(24, 80), (40, 140), (20, 40)])
def test_an_entry_of_the_home_screen_is_chosen_at_once(visit, size):
    assert "Unfinished games" in point_at(visit, "Records", *size)


@pytest.mark.parametrize("size", [(24, 80), (40, 140), (20, 40)])
def test_an_entry_with_more_to_read_is_shown_before_it_is_chosen(visit, size):
    last = visit.press("d").app.top.entries[-1].text
    assert "who goes down?" in point_at(visit, last, *size)
    assert "who goes down?" not in point_at(visit, last, *size)
    assert visit.app.top.session.game.options.hero == last.lower()


def test_a_page_of_the_book_is_pointed_at(visit):
    visit.press("bd")
    assert "Send a monster into lava." in point_at(visit, "Slag")


def test_the_shooter_s_menus_are_pointed_at(visit):
    visit.press("x")
    assert "MISSION 1 OF" in point_at(visit, "Campaign, hard")
    assert "Campaign, hard" in point_at(visit, "Back")


def test_a_story_s_answer_is_pointed_at(visit, write, monkeypatch):
    story = '3X8 h1,1\non enter: ask "Stay?" "Yes" "Never":no\non open no: say "Then go."\n'
    monkeypatch.chdir(write(story, "ask.txt").parent)
    visit.press("fask\n")
    assert "Then go." in point_at(visit, "Never")
