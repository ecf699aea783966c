from sixrooms.app.screen import STAY
from sixrooms.app.widgets.menu import Entry, Menu


def test_a_long_name_on_another_page_cuts_no_note():
    note = "In the nearest wall. It leads to the room that it faces."
    entries = [Entry("", name, lambda: STAY, note) for name in [*["door"] * 30, "long " * 8]]
    assert f"    door  {note}" in Menu("Add", entries).frame(24, 80).text()
