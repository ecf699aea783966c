"""Levels that several test files use, and a maker of random ones."""

from hypothesis import strategies as st

from sixrooms.platformer.level import UPHILL, beside, opposite

# The key is up a ramp, and the exit is behind a raised platform.
GATE = """\
+\\--A-
****A-

P 2 0
X 5 0
a 3 0 0 0 1
"""
GATE_WIN = "aadddxdd"

WALLED_OFF = "-*-\n\nP 0 0\nX 2 0\n"


@st.composite
def random_levels(draw):
    """The text of a small valid level, which may or may not have a win."""
    chance = draw(st.randoms(use_true_random=False))
    width, height = 7, 5
    points = [(x, y) for x in range(width) for y in range(height)]
    chance.shuffle(points)
    tiles = {point: chance.choice("-----++*ABC") for point in points}
    places, platforms, rest = points[:8], points[8:11], points[11:]
    tiles.update({point: chance.choice("---+") for point in places})
    tiles.update(zip(platforms, "ABC", strict=True))
    ends = set()
    for point in rest:
        ramp = chance.choice(list(UPHILL))
        front, back = beside(point, opposite(UPHILL[ramp])), beside(point, UPHILL[ramp])
        if point not in ends and tiles.get(front, "*") in "-ABC" and tiles.get(back, "*") in "+ABC":
            tiles[point] = ramp
            ends |= {front, back}
    rows = ["".join(tiles[x, y] for x in range(width)) for y in range(height)]
    at = [f"{x} {y}" for x, y in places]
    switches = [f"{group} {at.pop()} {at.pop()} {chance.randint(0, 1)}" for group in "abc"]
    return "\n".join([*rows, "", f"P {at.pop()}", f"X {at.pop()}", *switches])
