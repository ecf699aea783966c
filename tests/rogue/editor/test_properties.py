import re

from hypothesis import given, settings
from hypothesis import strategies as st

from sixrooms.app import keys
from sixrooms.rogue.roomfile.writer import Form, repaired_lines
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.starting.loading import load
from tests.rogue.editor.editing import Edited
from tests.support.maps import shown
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

_PICTURES = [
    "room: name:Yard # first\n--+---\n|@1~~| # pond\n|.2~W+\n------\n"
    "1 = person:Tom # him\n2 = ice p",
    "room:dark\n    --+--\n  ---.K---\n  +..\\.[.|\n  --....--\n   ------",
    "# Of hashes.\nroom:\n######\n#.*.0#\n#.##.+\n######",
    "room:\n-----\n|.\u00e9 |\n# between\n|1@.\n-----\n1 = M:trol\n5 = g",
]
_EVENTS = ['on enter: say "#{}"', 'on talk Tom if iron: say "#{}"; open a # why', "on stp: win {}"]


def _as_pictures(line):
    return "\n".join(repaired_lines(read_file(f"level:\n{line}", ""), Form.PICTURES)[1:])


def _story(head, rooms):
    blocks = (
        f"{room}\n{event.format(number)}\n{after}"
        for number, (room, event, after) in enumerate(rooms)
    )
    return (head + "".join(blocks)).encode()


STORIES = st.builds(
    _story,
    st.sampled_from(["", "K = key:a\n", "rules: delve\nmonster: wight W hp:3\n  attack: round\n"]),
    st.lists(
        st.tuples(
            st.sampled_from(_PICTURES) | ROOM_LINES | ROOM_LINES.map(_as_pictures),
            st.sampled_from(_EVENTS),
            st.sampled_from(["", "", "\n", "level:\n", "monster: imp i\n", "prose\n"]),
        ),
        min_size=1,
        max_size=7,
    ),
)

_STEPS = st.text("wasd", max_size=6)
_TEXT = st.text('ab #:,"“é\\', max_size=5)
_IN_ROOMS = "door secret locked gate stairs prize key lever plate boulder sign"
_IN_ROOMS += " wall floor water lava gold troll hero rock switch"
_WHOLE = "radd rresize rname rdark rcopy rswap rremove rmake"
_WHOLE += " ladd lname lcopy lup ldown lremove ttitle tending tgear thallways"
EDITS = st.one_of(
    _STEPS,
    st.builds(
        "{}\n{}\n{}\n{}\n".format, _STEPS, st.sampled_from(_IN_ROOMS.split()), _STEPS, _STEPS
    ),
    st.builds("{}\n{}\n".format, st.sampled_from(_WHOLE.split()), _STEPS),
    st.builds("{}e\n{}\n".format, st.sampled_from(["", "\t"]), _TEXT),
    st.builds("m{}\n".format, _STEPS),
    st.builds("i{}\x1b".format, st.text("-|.~@+ #1=\n\t\b", max_size=6)),
    st.builds("{}\x1b".format, st.sampled_from(["\nperson\nTom\nHi", "E\n\t\n\t\nHi", "E\n5X5"])),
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


def opened(path):
    """Past the offer of what an earlier example left unsaved."""
    return Edited(path).press([keys.ESCAPE])


def on_screen(edited):
    edited.press("<" * 30)
    levels = int(re.search(r"Level 1 of (\d+)", edited.lines()[0])[1])
    return [edited.press(">" * bool(level)).map for level in range(levels)]


@settings(max_examples=40)
@given(FILES | STORIES, st.lists(EDITS, min_size=4, max_size=14))
def test_what_is_saved_is_what_was_shown_and_undoing_gives_the_first_bytes(write, data, edits):
    edited, presses = opened(write(data)), 0
    for typing in edits:
        edited.press(typing).lines(12, 40)
        edited.press([keys.ESCAPE] * 3)
        presses += len(typing)
    edited.saved_bytes()
    assert shown(edited.path) == on_screen(edited)
    assert edited.press("u" * presses).saved_bytes() == data


def rooms_of(edited):
    """Each room as it plays, but for where the level starts."""

    def things(room):
        is_roomy = room.rows > 3 and room.cols > 5  # Else the hero can crowd one out.
        return tuple(sorted(f"{it.kind} {it.name} {it.text}" for it in room.things if is_roomy))

    edited.saved_bytes()
    levels = load(str(edited.path), m_is_monster=False, hallways=False).levels
    return [
        (room.rows, room.cols, room.name, room.doors, room.patches, room.cues, things(room))
        for plan in levels
        for room in plan.rooms
    ]


_REORDERINGS = ["rswap", "lup", "ldown", "gro", "g2", "g3", "tending", "lname", "#", "M\nogre"]


@settings(max_examples=25)
@given(STORIES, st.lists(st.sampled_from(_REORDERINGS), max_size=5), st.sampled_from("rl"))
def test_a_room_takes_its_legend_and_events_wherever_it_goes(write, data, edits, whole):
    edited = opened(write(data))
    before = rooms_of(edited)
    for typing in edits:
        edited.press(typing, "\n", [keys.ESCAPE] * 2)
    assert sorted(map(repr, rooms_of(edited))) == sorted(map(repr, before))
    edited.press(f"{whole}copy\n\n", [keys.ESCAPE])
    assert {*rooms_of(edited)} == {*before}
    assert {*rooms_of(edited.press(f"{whole}remove\n"))} <= {*before}


_ALIKE = st.one_of(
    st.builds(
        "{}\n{}\n".format, _STEPS, st.sampled_from(["gold", "troll", "hero", "door", "secret"])
    ),
    st.builds("{}\n{}\n{}\n".format, _STEPS, st.sampled_from(["water", "grass", "floor"]), _STEPS),
    st.builds("{}\n{}\na\n".format, _STEPS, st.sampled_from(["key", "sign", "plate", "switch"])),
    st.builds("\nboulder\nm{}\n".format, _STEPS),
    st.sampled_from(["\nfood\nx", "\ndoor\nx", "rresize\nsd\n", "radd\n"]),
)


@settings(max_examples=15)
@given(st.lists(_ALIKE, min_size=3, max_size=8))
def test_the_same_keys_make_the_same_room_of_a_line_and_of_a_picture(write, edits):
    text = "5X7 h1,1 ice2,2-3,3 M2,2:bat dn2:a\n4X5 dw1 g1,1"
    line = opened(write(text))
    picture = opened(write(text)).press("rmake\n", "groom 2\n", "rmake\n", "glevel\n")
    for typing in edits:
        assert picture.press(typing, [keys.ESCAPE]).map == line.press(typing, [keys.ESCAPE]).map


@given(FILES, _STEPS)
def test_putting_one_thing_down_changes_one_cell_and_one_word(write, data, steps):
    edited = opened(write(data)).press(steps)
    is_free = edited.status.split()[-2] == "at"
    row, col = edited.app.frame(100, 200).cursor
    if is_free and edited.map[row - 1][col] == ".":
        word = f" boulder{edited.status.split()[-1]}".encode()
        assert edited.press("\nboulder\n").map[row - 1][col] == "0"
        assert edited.saved_bytes().replace(word, b"") == data
