"""Hypothesis strategies for room files, from sound ones to nonsense."""

from hypothesis import strategies as st

_NUMBER = st.integers(-2, 14)
_NAMES = st.sampled_from(["", "", "", ":troll", ":light", ":wand-of-fire", ":12", ":mace"])

DOORS = st.builds("d{}{}".format, st.sampled_from("nesw"), _NUMBER)
THINGS = st.builds("{}{},{}{}".format, st.sampled_from("hgpwmMsefatG"), _NUMBER, _NUMBER, _NAMES)
SIZES = st.builds("{}X{}".format, st.integers(0, 12), st.integers(0, 12))

ROOM_LINES = st.builds(
    lambda size, words: " ".join([size, *words]), SIZES, st.lists(DOORS | THINGS, max_size=9)
)
ROOM_FILES = st.lists(ROOM_LINES, min_size=1, max_size=8).map("\n".join)
ANY_TEXT = st.lists(
    SIZES | DOORS | THINGS | st.text(max_size=4) | st.sampled_from(" \n,:#\u017f\u212a\u0663-"),
    max_size=30,
).map("".join)
