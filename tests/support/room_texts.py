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

_PLACE = st.builds("{},{}".format, _NUMBER, _NUMBER)
_AREA = _PLACE | st.builds("{}{}{}".format, _PLACE, st.sampled_from(["-", " \u2013 "]), _PLACE)
_LOCK = st.sampled_from(["", ":red", ":RED", ":secret", ":cleared", ':"old oak"', ":\u00e9"])
_WORDS = st.text('ab #,;:"\u201c\u201d\u201e\x1b\t\u3088\u200d{}', max_size=6) | st.text(max_size=3)
_TEXT = st.just("") | st.builds(
    str.format, st.sampled_from([':"{}"', ":\u201c{}\u201d", ':"{}', ":{}"]), _WORDS
)


def _joined(*parts):
    return st.tuples(*parts).map("".join)


def _one_of(words):
    return st.sampled_from(words.split())


ADVENTURE_WORDS = st.one_of(
    _joined(_one_of("floor wall Water grass ice lava chasm watre"), _AREA),
    _joined(_one_of("gate key lever plate boulder"), _AREA, _LOCK),
    _joined(_one_of("sign prize trap M w key"), _PLACE, _NAMES | st.just(":+2-mace"), _TEXT),
    _joined(DOORS, _LOCK),
    _joined(_one_of("name dark LIVE"), _TEXT),
    THINGS,
)
_HEADERS = _joined(
    _one_of("title: by: Intro: ending: gear: rules: level: titel:"),
    _WORDS | _one_of("mace,food combat hallways m-is-monster"),
)
_ADVENTURE_ROOMS = _joined(
    SIZES, st.lists(ADVENTURE_WORDS.map(" ".__add__), max_size=9).map("".join)
)
ADVENTURE_FILES = st.builds(
    lambda before, room, after: "\n".join([*before, room, *after]),
    st.lists(_HEADERS, max_size=2),
    _ADVENTURE_ROOMS,
    st.lists(_ADVENTURE_ROOMS | _HEADERS, max_size=5),
)
ANY_ADVENTURE_TEXT = st.lists(ADVENTURE_WORDS | _HEADERS | ANY_TEXT, max_size=8).map("".join)
