"""Any picture comes back from a recording as it went in, and so do those of format 2."""

import json
import shutil
import zlib

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.app.frame import BOLD, PLAIN, Colour, Style
from sixrooms.app.picture import line_of, row_of
from sixrooms.rogue.recording.asciicast import asciicast
from sixrooms.rogue.recording.reels import Recording, Reel
from sixrooms.rogue.recording.scenes import COLS, NOTHING, ROWS, Scene
from sixrooms.rogue.saves.recordings import list_recordings, past_game
from sixrooms.store.store import Store
from tests.support.programs import ROOT

WATER = Style(Colour.BLUE, dim=True, reverse=True, ink=39, paper=25)

flags, fixed = st.booleans(), st.just(0) | st.integers(16, 255)
styles = st.builds(Style, st.sampled_from(Colour), flags, flags, flags, flags, fixed, fixed)
spans = st.tuples(
    st.integers(0, 6) | st.integers(0, COLS - 1),
    st.lists(st.sampled_from([*'a "\\♥▀宝物', "e\u0301"]), max_size=6).map("".join),
    st.sampled_from([PLAIN, BOLD]) | styles,
)


def scene(*top_line):
    return Scene(0, 1, (0, 0), (row_of(top_line, COLS), *NOTHING.grid[1:]))


def recorded(scenes):
    recording = Recording()
    for each in scenes:
        recording.append(each)
    return [*Recording(recording.reels)]


def reel(lines):
    return Recording([Reel(1, len(lines), zlib.compress("\n".join(lines).encode()))])


@given(st.lists(st.lists(spans, max_size=5).map(lambda line: scene(*line)), max_size=4))
def test_scenes_come_back_with_their_text_inks_and_papers(scenes):
    assert recorded(scenes) == scenes


def test_a_reel_holds_thousands_of_styles():
    scenes = [
        scene(*((col, "x", Style(ink=16 + col, paper=paper)) for col in range(COLS)))
        for paper in range(16, 66)
    ]
    assert recorded(scenes) == scenes


def test_a_reel_of_format_2_plays_and_is_added_to():
    recording = reel(['[0,[0,0],[[0,0,"宝a",1],[0,3,"b",24]]]', '[0,[0,0],[[0,2,"c",0]]]'])
    recording.append(scene((0, "~", WATER)))
    b = 3, "b", Style(Colour.RED, underline=True)
    assert [*recording] == [
        scene((0, "宝a", BOLD), b),
        scene((0, "宝", BOLD), (2, "c", PLAIN), b),
        scene((0, "~", WATER)),
    ]


def test_the_recordings_of_a_released_database_play(home):
    home.mkdir()
    shutil.copyfile(ROOT / "tests" / "fixtures" / "format-2.db", home / "sixrooms.db")
    games = [past_game(Store(), each.id) for each in list_recordings(Store())]
    scenes = [each for game in games for each in game.recording]
    assert len(scenes) > len(games) > 0
    assert {each.grid[each.hero[0]][each.hero[1]][0] for each in scenes} == {"@"}


@pytest.mark.parametrize(
    "change", ['[[0,0,"a","0"]]', '[[99,0,"a",0]]', '[[0,0,"a","0"]],[240]', '[[0,0,"a",256]]']
)
def test_a_reel_that_makes_no_sense_is_damaged(change):
    assert "damaged" in line_of(reel([f"[0,[0,0],{change}]"])[0].grid[0])[0][1]


def test_a_message_is_given_time_but_not_its_going_from_beside_a_title():
    title = 60, "The Drowned Well", WATER
    quiet, news = scene(title), scene((1, "The boar dies.", PLAIN), title)
    assert (news.seconds_after(quiet), quiet.seconds_after(news)) == (0.7, 0.1)


def test_a_cast_has_inks_and_papers_in_place_of_the_plain_look():
    picture = scene((0, "~", WATER), (1, "!", Style(Colour.RED))).grid
    screen = pyte.Screen(COLS, ROWS + 1)
    for line in [*asciicast("", ROWS, COLS, [(picture, 1)])][1:]:
        pyte.Stream(screen).feed(json.loads(line)[2])
    assert [(cell.fg, cell.bg, cell.reverse) for cell in screen.buffer[0].values()][:2] == [
        ("00afff", "005faf", False),
        ("red", "default", False),
    ]
