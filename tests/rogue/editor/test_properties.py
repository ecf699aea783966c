import re

from hypothesis import given
from hypothesis import strategies as st

from sixrooms.app import keys
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks import game_of
from sixrooms.rogue.starting.loading import load
from sixrooms.rogue.views.map_lines import whole_picture
from tests.rogue.editor.editing import Edited
from tests.support.room_texts import ROOM_LINES

_EXTRAS = [
    b"",
    b"",
    b" water1,1-4,4",
    b' sign2,2:"caf\xe9"',
    b" de2:a key1,2:a",
    b"  xx",
    b' name:"a',
]
_LINES = st.builds(
    lambda above, room, extra, comment: [*above, room.encode() + extra + comment],
    st.lists(
        st.sampled_from([b"", b"# \xff note", b"level: A", b"title: T", b"prose"]), max_size=2
    ),
    ROOM_LINES,
    st.sampled_from(_EXTRAS),
    st.sampled_from([b"", b"\t# why"]),
)
FILES = st.builds(
    lambda mark, rooms, end, last: (
        mark + end.join(line for room in rooms for line in room) + end * last
    ),
    st.sampled_from([b"", b"\xef\xbb\xbf"]),
    st.lists(_LINES, min_size=1, max_size=8),
    st.sampled_from([b"\n", b"\r\n", b"\r"]),
    st.booleans(),
)

_STEPS = st.text("wasd", max_size=6)
_TEXT = st.text('ab #:,"“é\\', max_size=5)
_IN_ROOMS = "door secret locked gate stairs prize key lever plate boulder sign"
_IN_ROOMS += " wall floor water lava gold troll hero"
_WHOLE = "radd rresize rname rdark rcopy rswap rremove"
_WHOLE += " ladd lname lcopy lup ldown lremove ttitle tending tgear thallways"
EDITS = st.one_of(
    _STEPS,
    st.builds(
        "{}\n{}\n{}\n{}\n".format, _STEPS, st.sampled_from(_IN_ROOMS.split()), _STEPS, _STEPS
    ),
    st.builds("{}\n{}\n".format, st.sampled_from(_WHOLE.split()), _STEPS),
    st.builds("{}e\n{}\n".format, st.sampled_from(["", "\t"]), _TEXT),
    st.builds("m{}\n".format, _STEPS),
    st.sampled_from(
        [
            "x",
            "X",
            "g2\n",
            "#\nwhy\nnot\x1b",
            "\tx",
            " ",
            "u",
            "U",
            "<",
            ">",
            [keys.Paste("-+---\n|@~*|\n--[--")],
        ]
    ),
)


def shown(path):
    levels = load(str(path), m_is_monster=False, hallways=False).levels
    plans = [plan._replace(story=levels[0].story) for plan in levels]
    return [
        whole_picture(game_of([plan], 0, Options(), depth)).text()
        for depth, plan in enumerate(plans, 1)
    ]


def on_screen(edited):
    edited.press("<" * 30)
    levels = int(re.search(r"Level 1 of (\d+)", edited.lines()[0])[1])
    return [edited.press(">" * bool(level)).map for level in range(levels)]


@given(FILES, st.lists(EDITS, min_size=4, max_size=14))
def test_what_is_saved_is_what_was_shown_and_undoing_gives_the_first_bytes(write, data, edits):
    edited, presses = Edited(write(data)), 0
    for typing in edits:
        edited.press(typing).lines(12, 40)
        edited.press([keys.ESCAPE])
        presses += len(typing)
    edited.saved_bytes()
    assert shown(edited.path) == on_screen(edited)
    assert edited.press("u" * presses).saved_bytes() == data


@given(FILES, _STEPS)
def test_putting_one_thing_down_changes_one_cell_and_one_word(write, data, steps):
    edited = Edited(write(data)).press(steps)
    is_free = edited.status.split()[-2] == "at"
    row, col = edited.app.frame(100, 200).cursor
    if is_free and edited.map[row - 1][col] == ".":
        word = f" boulder{edited.status.split()[-1]}".encode()
        assert edited.press("\nboulder\n").map[row - 1][col] == "0"
        assert edited.saved_bytes().replace(word, b"") == data
