from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.text import shortened, wrapped
from sixrooms.app.widgets.menu import LETTERS, Entry, Menu


def test_text_outside_the_frame_is_left_out():
    frame = Frame(2, 5)
    frame.put(0, -2, "abcdefghij")
    frame.put(0, 1, "X")
    frame.put(2, 0, "below")
    frame.put(1, 5, "beside")
    assert frame.text() == ["cXefg", ""]


def test_the_last_hints_survive_a_narrow_screen():
    frame = Frame(1, 28)
    frame.put_hints([("wasd", "move"), ("i", "pack"), ("?", "help"), ("q", "quit")])
    assert frame.text() == ["wasd move  ? help  q quit"]


def test_a_menu_is_worked_by_letter_or_by_arrows():
    chosen = []
    entries = [Entry(key, f"thing {n}", partial(chosen.append, n)) for n, key in enumerate(LETTERS)]
    menu = Menu("Pick", entries)
    for key in ["c", "!", *[keys.DOWN] * 18, keys.ENTER]:
        menu.press(key)
    assert " v  thing 20" in menu.frame(12, 40).text()
    assert chosen == [2, 20]


def test_text_is_measured_by_its_width_on_screen():
    frame = Frame(3, 9)
    frame.centre(0, "日本")
    frame.put(1, 0, "ようこそ日本")
    frame.put(2, 0, "e\u0301" * 12)
    assert frame.text() == ["  日本", "ようこそ", "e\u0301" * 9]
    assert wrapped("ようこそ ようこそ", 9) == ["ようこそ", "ようこそ"]
    assert shortened("ようこそ日本", 9) == "ようこ..."
