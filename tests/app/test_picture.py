from hypothesis import given
from hypothesis import strategies as st

from sixrooms.app.frame import BOLD, PLAIN, REVERSE, characters
from sixrooms.app.picture import line_of, patches, row_of

COLS = 10
spans = st.tuples(
    st.integers(0, COLS - 1),
    st.lists(st.sampled_from(["a", "b", " ", "宝", "物", "e\u0301"]), max_size=6).map("".join),
    st.sampled_from([PLAIN, BOLD, REVERSE]),
)
rows = st.lists(spans, max_size=4).map(lambda line: row_of(tuple(line), COLS))


@given(st.tuples(rows, rows), st.tuples(rows, rows))
def test_patches_turn_one_picture_into_the_other(old, new):
    lines = [line_of(row) for row in old]
    for number, *span in patches(old, new):
        lines[number] += (tuple(span),)
    assert tuple(row_of(line, COLS) for line in lines) == new


def test_a_wide_character_that_is_half_covered_goes_altogether():
    row = row_of(((0, "宝物", PLAIN), (1, "ab", PLAIN), (9, "宝", PLAIN)), COLS)
    assert characters(line_of(row)) == " ab"
