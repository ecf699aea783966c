from collections import Counter

import pytest

from sixrooms.rogue.solver.expedition import Doubt
from sixrooms.rogue.solver.proof import Verdict, why_not
from tests.rogue.solver.long_run import judged
from tests.rogue.solver.puzzles import (
    can_be_won,
    only_walking,
    proved,
    puzzle,
    started,
    tiny_adventure,
    tiny_story,
)

DOORS = ["h4,2 de4", "dw4 de4", "dw4 ds18", "de4 s4,2", "de4 dw4", "dn18 dw4"]
LOOSE = "boulder2,5 boulder4,3 boulder5,5 boulder5,8"
MIRRORED = "boulder2,14 boulder4,16 boulder5,14 boulder5,11"


def test_on_puzzles_it_decides_as_trying_every_step_does(play):
    verdicts = []
    for text in map(puzzle, range(120)):
        verdicts.append((proof := proved(text)).verdict)
        if proof.verdict is Verdict.SOLVED:
            assert play(text, proof.keys).result["outcome"] == "won", text
        else:
            assert proof.verdict is Verdict.NO_WAY, text
            assert not can_be_won(started(text), 500, only_walking), text
    assert 40 < verdicts.count(Verdict.SOLVED) < 80


def test_under_either_rules_it_never_contradicts_trying_every_action(play):
    verdicts = []
    for text in map(tiny_adventure, range(120)):
        verdicts.append((proof := proved(text, most_states=1000)).verdict)
        if proof.verdict is Verdict.SOLVED:
            assert play(text, proof.keys).result["outcome"] == "won", text
        elif proof.verdict is Verdict.NO_WAY:
            assert not can_be_won(started(text), 250), text
    assert min(map(verdicts.count, (Verdict.SOLVED, Verdict.NO_WAY))) > 40


def test_on_stories_it_never_contradicts_trying_every_action():
    ends = Counter(judged(tiny_story(seed), most_states=100) for seed in range(80))
    assert not [end for end in ends if end.startswith("WRONG")]
    assert min(ends["solved"], ends["no way"]) > 15


@pytest.mark.parametrize(
    ("last_room", "verdict"),
    [
        (f"{MIRRORED} chasm1,4-7,7", Verdict.SOLVED),
        (f"{MIRRORED} chasm1,3-7,7", Verdict.NO_WAY),
        ("boulder3,13 boulder3,14 boulder4,13 boulder4,14 chasm1,7-7,7", Verdict.NO_WAY),
        ("boulder1,1 boulder1,18 boulder7,1 boulder7,18 ice1,1-7,18 de4 s3,9", Verdict.NO_WAY),
    ],
)
def test_six_rooms_of_four_boulders_take_few_states(last_room, verdict):
    plates = "gate1,14-7,14:a plate2,9:a plate3,11:a plate6,4:a plate6,10:a"
    rooms = [
        f"{LOOSE} chasm1,12-7,15",
        f"{LOOSE} {plates}",
        f"{LOOSE} ice2,6-6,9 water1,11-7,11 chasm1,13-7,14",
        last_room,
        f"{MIRRORED} lava1,4-7,6",
        f"{MIRRORED} chasm1,4-7,7",
    ]
    doors = ["" if "s3,9" in words else each for each, words in zip(DOORS, rooms, strict=True)]
    text = "\n".join(f"9X20 {each} {words}" for each, words in zip(doors, rooms, strict=True))
    assert proved(text, most_states=5000).verdict is verdict


@pytest.mark.parametrize(
    "text",
    [
        # A key for later; one of two that shut each other out; a prize above a dead end.
        "3X9 h1,3 key1,1:a s1,4\nlevel:\n3X9 h1,1 gate1,2:a s1,3",
        "3X5 h1,2 ds1 de1\n3X6 key1,1:a s1,3\n3X3\n3X6 key1,1:b s1,3 dark\nlevel:\n"
        "3X9 h1,1 gate1,2:b s1,3 gate1,5:a",
        "3X9 h1,3 s1,4 prize1,1\nlevel:\n3X9 h1,1",
        "3X4 h1,1 de1:secret\n3X4 s1,2",
        "3X9 h1,1 M1,3:bat de1:cleared\n3X4 s1,2",
        "5X9 live h1,1 M3,7:jackal M2,6:bat s3,6",
        # In the Delve a wedged boulder breaks, a crack gives way, and monsters never miss.
        "rules: delve\n3X6 h1,1 boulder1,2 prize1,3",
        "rules: delve\n3X9 h1,1 boulder1,2 boulder1,3 s1,7",
        "rules: delve\n3X6 h1,1 de1:secret\n3X6 dw1 prize1,3",
        "rules: delve\n5X5 s1,2 M1,1 M1,3",
        # A trapdoor, with no stairs or before them.
        "3X5 h1,1 trap1,2:trapdoor\nlevel:\n3X5 h1,1 s1,2",
        "3X9 h1,3 key1,1:a trap1,4:trapdoor s1,7\nlevel:\n3X9 h1,1 gate1,2:a s1,3",
        # An item makes the way: it cools lava, stops a boulder, or kills across a gap.
        "3X9 h1,1 m1,2:wand-of-cold lava1,4 s1,7",
        "3X5 h1,1 m1,2:wand-of-cold s1,3\nlevel:\n3X9 h1,1 lava1,4 s1,7",
        "rules: delve\ngear: flood\n3X9 h1,1 lava1,6 s1,7",
        "gear: food\n4X9 h1,1 boulder1,2 ice1,3-1,7 plate1,5:a ds1:a\n3X3\n3X3\n3X4 s1,2",
        "3X7 h1,1 chasm1,3 M1,5:bat ds1:cleared\n3X3\n3X3\n3X4 s1,2",
        # Lava lights a trap's gas, which melts the ice.
        "gear: none\n4X8 h1,1 trap1,2:gas ice1,3-1,5 lava1,6 wall2,1-2,6 floor2,4 s2,4",
        # A fight that blows alone would lose, and one with two at once beside a bystander.
        "gear: wand-of-striking\n3X9 h1,1 M1,3:troll chasm1,5 prize1,4",
        "3X9 live h1,1 M1,4:jackal M1,5:jackal de1\n3X40 dw1 s1,2 M1,38:bat",
    ],
)
def test_its_keys_win(play, text):
    text = f"ending: Done.\n{text}"
    assert play(text, proved(text).keys).result["outcome"] == "won"


@pytest.mark.parametrize(
    "text",
    [
        "3X8 h1,1 M1,3:dragon prize1,6",
        "3X8 h1,1 M1,3:dragon s1,6\nlevel:\n3X5 h1,1 s1,2",
        "rules: delve\n3X40 h1,1 prize1,38 " + " ".join(f"trap1,{col}" for col in range(2, 30)),
    ],
)
def test_a_way_that_kills_is_neither_given_nor_denied(text):
    proof = proved(text)
    assert (proof.verdict, proof.keys, proof.depth) == (Verdict.UNDECIDED, "", 1)
    assert proof.doubt in (Doubt.FIGHT, Doubt.MISHAP)


@pytest.mark.parametrize(
    "text",
    [
        "3X6 h1,1 boulder1,2 prize1,3",
        "rules: delve\n3X9 h1,1 boulder1,2 chasm1,4-1,5 s1,7",
        "3X9 h1,1 trap1,2:trapdoor chasm1,4 prize1,7",  # There is nowhere lower to fall.
        "gear: wand-of-cold\n3X9 h1,1 chasm1,4 s1,7",
    ],
)
def test_what_no_move_opens_is_denied(text):
    assert proved(text).verdict is Verdict.NO_WAY


def test_it_walks_round_monsters_and_traps_where_it_can():
    proof = proved("4X9 h1,1 M1,3:dragon trap1,5 s1,7")
    assert len(proof.keys) == 9 and "f" not in proof.keys


def test_bystanders_do_not_multiply_the_work():
    crowd = " ".join(f"M{row},{col}" for row in (2, 4) for col in range(2, 18, 2))
    text = f"7X20 h1,1 de3 {crowd}\n7X9 dw3 ice1,1-5,7 s2,4"
    assert proved(text, most_states=20).verdict is Verdict.NO_WAY


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("gate1,3:red key1,5:red", "the red gate at 1,3"),
        ("boulder1,2 chasm1,4-1,5", "the chasm at 1,"),
        ("boulder1,2 boulder1,3", "the boulder at 1,2"),
    ],
)
def test_it_names_what_stops_it(words, why):
    proof = proved(f"3X4 h1,1 s1,2\nlevel:\n3X9 h1,1 s1,7 {words}")
    assert why_not(proof).startswith(f"level 2 has no way past {why}")
