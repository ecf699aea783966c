import pytest

from tests.rogue.solver.puzzles import proved

OGRE = "gear: none\nmonster: ogre O"
GUARDED = "gate1,12-7,12:cleared prize4,13"


@pytest.mark.parametrize(
    "text",
    [
        f"rules: delve\n9X15 h4,1 M2,6:wolf M6,6:wolf M4,9:archer M2,9:knight {GUARDED}",
        # Striking a boss brings its helpers, which must not put the search off.
        f"rules: delve\n9X15 h4,1 M4,8:great-boar {GUARDED}",
        # Only what lies in a corner, out of the way, can win these.
        f"rules: delve\n{OGRE} hp:12 bite:9 rooted\n9X15 h4,1 M4,8:ogre w1,1:spear {GUARDED}",
        f"{OGRE} hp:40 bite:2\n9X15 h4,1 M4,8:ogre w1,1:+9-long-sword {GUARDED}",
        # A sealed room's doors and stairs wait for a monster that would never come near.
        "rules: delve\nending: Out.\n3X5 h1,1 de1\n7X12 sealed dw3 s3,3 M1,9:thornbush",
        # What cannot be beaten is run past.
        "rules: delve\nmonster: ogre O hp:999 bite:2\n7X15 h3,1 M3,7:ogre prize3,13",
    ],
)
def test_its_keys_win(play, text):
    assert play(text, proved(text).keys, watched=False).result["outcome"] == "won"
