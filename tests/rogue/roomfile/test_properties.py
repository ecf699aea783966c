from hypothesis import example, given, settings
from hypothesis import strategies as st

from sixrooms.errors import Refusal
from sixrooms.rogue.classic.rules import RULES
from sixrooms.rogue.level.building.build import build_level
from sixrooms.rogue.level.building.free_floor import FreeFloor
from sixrooms.rogue.level.faces import drawn
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.roomfile.reader import read_rooms
from sixrooms.rogue.roomfile.writer import repaired_lines
from sixrooms.rogue.saves import codec
from tests.support import maps
from tests.support.playing import Played
from tests.support.room_texts import ADVENTURE_FILES, ANY_ADVENTURE_TEXT, ANY_TEXT, ROOM_FILES

# What a repaired file can still be warned of, since no repair is made.
NOT_REPAIRS = ("; kept", "--m-is-monster")


@settings(max_examples=120)
@given(ANY_TEXT | ANY_ADVENTURE_TEXT)
@example("5X5 d\u017f1 \u017f1,1 g\u0663,\u0663:\u0663")
def test_any_text_loads_or_is_refused(text):
    try:
        levels = read_rooms(text, "f", RULES.lexicon).levels
    except Refusal as refusal:
        assert str(refusal).startswith("f:")
    else:
        assert all(build_level(plan.rooms, hallways=False).ground for plan in levels)


@given(ROOM_FILES, st.booleans())
def test_nothing_stands_in_a_wall_or_shares_a_cell(text, hallways):
    for plan in read_rooms(text, "f", RULES.lexicon).levels:
        level = build_level(plan.rooms, hallways)
        places = [level.start, *(thing.cell for thing in level.things)]
        assert len(set(places)) == len(places)
        assert all(drawn(level.ground[row])[col] in ".%" for row, col in places)


@given(ROOM_FILES)
def test_a_repaired_file_is_the_same_and_needs_no_more_repair(text):
    file = read_rooms(text, "f", RULES.lexicon)
    repaired = read_rooms("\n".join(repaired_lines(file)), "f", RULES.lexicon)
    assert repaired.levels == file.levels
    assert [w.text for w in repaired.warnings if not any(x in w.text for x in NOT_REPAIRS)] == []


@settings(max_examples=120)
@given(ADVENTURE_FILES)
def test_a_repaired_adventure_plays_the_same_and_is_then_left_alone(text):
    file = read_rooms(text, "f", RULES.lexicon)
    lines = repaired_lines(file)
    repaired = read_rooms("\n".join(lines) + "\n", "f", RULES.lexicon)
    assert repaired.levels == file.levels
    assert repaired_lines(repaired) == lines


@given(ADVENTURE_FILES, st.text("wasd.>uUox", max_size=30))
def test_any_adventure_can_be_played_drawn_and_stored(text, keys):
    game = Played(text, keys)
    assert all(
        line.replace("\u200c", "").replace("\u200d", "").isprintable()
        for line in game.screen().split("\n")
    )
    assert codec.encode(codec.decode(codec.encode(game.state))) == codec.encode(game.state)


@given(ROOM_FILES)
def test_hallways_join_every_door_and_cut_no_room(text):
    rooms = read_rooms(text, "f", RULES.lexicon).levels[0].rooms
    level = build_level(rooms, hallways=True)
    walkable = maps.walkable_from([*map(drawn, level.ground)], level.start)
    assert walkable == maps.open_cells([*map(drawn, level.ground)])
    hallways = maps.cells([*map(drawn, level.ground)], "#".__eq__)
    assert not any(room.walls.holds(cell) for room in level.chambers for cell in hallways)
    if len(rooms) > 1:
        assert all(len(walkable.intersection(cell.neighbours())) >= 2 for cell in hallways)


@given(
    st.integers(1, 7),
    st.integers(1, 7),
    st.lists(st.builds(Cell, st.integers(-3, 12), st.integers(-3, 12)), min_size=10, max_size=60),
)
def test_the_nearest_free_floor_is_what_trying_every_cell_finds(rows, cols, wishes):
    floor = Rect(2, 3, rows + 1, cols + 2)
    free, left = FreeFloor(floor), floor.cells()
    for wish in wishes:
        expected = min(left, key=wish.steps_to, default=None)
        assert free.nearest(wish) == expected
        if expected:
            free.take(expected)
            left.remove(expected)


def test_twenty_thousand_things_on_one_cell_all_find_room():
    (room,) = read_rooms("200X200 h1,1" + " g0,0" * 20_000, "f", RULES.lexicon).levels[0].rooms
    assert len({thing.cell for thing in room.things}) == 20_000
