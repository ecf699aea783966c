"""The page's Python, with a stand-in for its script. tests/chromium has the real thing."""

import json
import os
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from sixrooms.home.ways_in import WAYS_IN
from sixrooms.page.page import Page
from sixrooms.rogue.foresight.forecast import forecast


class Script:
    """One tab. `records` is the browser's storage, which tabs share."""

    trouble = ""

    def __init__(self, records):
        self.records, self.written, self.rows = records, 0, {}
        self.page = Page(self)
        self.send("begin", 30, 90, "")

    def hold(self, name):
        return True

    def release(self, name):
        pass

    def text(self, element):
        return ""

    def paint(self, picture):
        for row, runs in json.loads(picture)["rows"].items():
            self.rows[int(row)] = "".join(run[0] for run in runs)

    @property
    def screen(self):
        return "\n".join(self.rows.values())

    def send(self, *event):
        mirror, records = self.page.mirror, self.records
        if not mirror.knows(index := records.get("index", "")):
            mirror.take(index, lambda key: SimpleNamespace(to_bytes=lambda: records[key]))
        self.page.handle(*event)
        mirror.send(self._put, records.pop)
        if records.get("index", "") != index:
            mirror.confirm()
        return self

    def press(self, keys):
        for key in keys:
            self.send("press", key, False)
        return self

    def drop(self, data):
        return self.send("dropped", "room.txt", SimpleNamespace(to_bytes=lambda: data))

    def _put(self, key, data):
        self.records[key] = data
        self.written += len(data)


@pytest.fixture
def open_tab(tmp_path, monkeypatch):
    """Each has an empty folder, as a tab's memory is. A page's database keeps no log."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sixrooms.store.disk.is_on_a_network", lambda _: True)
    records, tabs = {}, []

    def start():
        if tabs:
            tabs[-1].send("dropped", "leaves the game", None)
        monkeypatch.setenv("SIXROOMS_HOME", str(tmp_path / f"tab-{len(tabs)}"))
        tabs.append(Script(records))
        return tabs[-1]

    yield start
    tabs[-1].send("dropped", "leaves the game", None)


def test_the_page_s_own_ways_in_take_no_key_of_the_terminal_s(open_tab):
    assert "g" not in {way.key for way in WAYS_IN}
    tab = open_tab()
    for key, shown in zip(
        "fmgeo", ["drop one"] * 3 + ["Save the records", "Licences"], strict=True
    ):
        assert shown in tab.press([key]).screen
        assert "A roguelike whose levels" in tab.press(["esc", "q"]).screen


def test_a_turn_sends_little_of_a_large_database(open_tab):
    tab = open_tab().drop(b"3X9 h1,1 g1,3:7").press("d")
    with closing(sqlite3.connect(os.path.join(os.environ["SIXROOMS_HOME"], "sixrooms.db"))) as db:
        db.execute("CREATE TABLE ballast AS SELECT randomblob(3000000)")
    before = tab.send("tick").written
    assert before > 3_000_000
    assert tab.press("d").written - before < 100_000
    assert "Gold: 7" in open_tab().press("c").screen


def test_the_screen_and_the_recording_share_one_forecast_a_turn(open_tab, monkeypatch):
    tab, turns = open_tab().drop(b"rules: delve\n3X20 h1,1 M1,15:rat").press("."), []
    monkeypatch.setattr(
        "sixrooms.rogue.foresight.forecast.forecast",
        lambda game: turns.append(game.turns) or forecast(game),
    )
    tab.press("..")
    assert turns == [2, 3]


def test_a_bug_leads_home_with_the_game_as_it_was(open_tab, monkeypatch, capsys):
    tab = open_tab().drop(b"3X9 h1,1 g1,2:7 g1,3:70").press("d")
    with monkeypatch.context() as patch:
        patch.setattr("sixrooms.rogue.session.messages.Messages.report", lambda *_: 1 / 0)
        assert "ZeroDivisionError" in tab.press("d").screen
    assert "Traceback" in capsys.readouterr().err
    assert "Gold: 7 " in tab.press(["esc", "c"]).screen
