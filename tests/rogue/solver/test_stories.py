import pytest

from sixrooms.rogue.solver.proof import Verdict, why_not
from sixrooms.rogue.solver.stranding import Hunt
from tests.rogue.solver.puzzles import can_be_won, proved

ASK = 'on enter: ask "Which?" "Left":left "Right":right'
RING = '3X9 h1,3 m1,1:ring-of-stealth:"Ring" s1,4 / level: / 3X9 h1,1 person1,2:"Ann" s1,4'
SWITCHED = "3X9 h1,2 switch1,1:a gate1,4:a gate1,6:b s1,7"
PLAIN = "level: / 3X4 h1,1 s1,2"
PLATES = "boulder2,3 boulder3,4 boulder4,3 plate2,6:p plate3,6:p plate4,6:p gate1,8-5,8:p"


def lines(text):
    return "ending: Done.\n" + text.replace(" / ", "\n")


@pytest.mark.parametrize("rules", ["", "rules: delve / "])
@pytest.mark.parametrize(
    "text",
    [
        # An answer that only matters two levels down, and either way round.
        f"3X5 h1,1 s1,2 / {ASK} / {PLAIN} / level: / 3X5 h1,1 / on enter if right: win",
        f"3X5 h1,1 s1,2 / {ASK} / level: / 3X5 h1,1 / on step 1,2 if left and not right: win",
        # Events paint a bridge, move the hero, make the stairs, and spawn what holds the key.
        "3X9 h1,2 lever1,1:a chasm1,4 s1,7 / on open a: floor1,4",
        "3X9 h1,1 wall1,4 s1,7 / on step 1,3: h1,5",
        '3X9 h1,1 person1,3:"Ann" / on talk "Ann": s1,1',
        "monster: grub g hp:1 drops:key:a / 3X9 h1,1 gate1,6:a s1,7 / on step 1,2: M1,4:grub",
        "monster: grub g hp:1 drops:prize / 3X9 h1,1 M1,4:grub",
        '4X9 h1,1 M2,7:"Tom" / on kill "Tom": win',
        # A step that loses is walked round, and a switch is thrown twice.
        "4X9 h1,1 s1,7 / on step 1,4: lose",
        "4X9 h1,1 switch2,1:a gate1,4-2,4:b s1,7 / on close a: open b",
        # A boulder keeps a gate from shutting.
        "4X9 h1,1 boulder1,2 gate1,3-2,3:a gate1,6-2,6:b switch2,1:a s1,7 / on close a: open b",
        # A room must be left and entered again.
        "3X6 h1,2 lever1,1:a de1 / on enter if a: win / 3X4 dw1",
        # Gold is gathered for a toll, and a thing is put down.
        '3X9 h1,3 g1,1:5 g1,2:5 person1,4:"Al" s1,6 / on talk "Al" if has "10 gold": remove "Al"',
        'gear: dagger, spear:"Pin" / 3X6 h1,1 / on step 1,3 if not has "Pin": win',
        f"7X11 h1,1 {PLATES} / on open p: s3,9",
    ],
)
def test_its_keys_win(play, rules, text):
    text = lines(rules + text)
    assert play(text, proved(text).keys, watched=False).result["outcome"] == "won"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f'{RING} / on talk "Ann" if has "Crown": remove "Ann"', "2 has no way past the person"),
        (f"3X5 h1,1 s1,2 / {ASK} / level: / 3X5 h1,1 / on enter if left and right: win", "2 has"),
        ("3X9 h1,1 s1,7 / on step 1,4: lose", "1 has no way to stairs, a prize or an event"),
        (f"{SWITCHED} / on close a: open b / on open a: close b", "1 has no way past"),
    ],
)
def test_what_no_story_allows_is_denied(text, why):
    proof = proved(lines(text))
    assert proof.verdict is Verdict.NO_WAY and why_not(proof).startswith(f"level {why}")


def test_what_is_only_told_does_not_multiply_the_work():
    told = " / ".join(f'on step 1,{col}: say "Hm."; open n{col}' for col in range(2, 14))
    text = lines(f"4X20 h2,1 ice1,15-2,18 wall2,15-2,18 floor2,17 s2,17 / {told}")
    assert proved(text, most_states=5).verdict is Verdict.NO_WAY


def strandings(text):
    proof = proved(text)
    assert proof.verdict is Verdict.SOLVED
    hunt = Hunt(proof.expedition)
    for _ in hunt.work():
        pass
    return [*hunt.found.values()]


@pytest.mark.parametrize(
    ("text", "depth"),
    [
        (lines("3X9 h1,3 key1,1:a s1,4 / level: / 3X9 h1,1 gate1,2:a s1,3"), 1),
        (lines(f'{RING} / on talk "Ann" if has "Ring": remove "Ann"'), 1),
        (lines(f"3X5 h1,1 s1,2 / {ASK} / level: / 3X5 h1,1 / on enter if right: win"), 1),
        (
            lines(
                "3X9 h1,3 key1,1:a s1,4 / level: / 3X4 h1,1 s1,2 / level: / 3X5 h1,1 gate1,2:a s1,3"
            ),
            1,
        ),
        (
            lines(
                "3X4 h1,1 s1,2 / level: / 3X9 h1,3 key1,1:a s1,4 / level: / 3X5 h1,1 gate1,2:a s1,3"
            ),
            2,
        ),
        # With no ending there is no restart, so a door that locks behind is a dead end too.
        ("3X5 h1,1 de1 s1,2\n3X5 dw1:a", 1),
    ],
)
def test_the_keys_of_a_stranding_lead_where_nothing_wins(play, text, depth):
    (stranding,) = strandings(text)
    assert stranding.depth == depth
    assert not can_be_won(play(text, stranding.keys, watched=False).state, 300)


@pytest.mark.parametrize(
    "text",
    [
        "3X9 h1,1 key1,2:a s1,4 / level: / 3X9 h1,1 gate1,2:a s1,3",  # It cannot be missed.
        "3X9 h1,3 key1,1:a s1,4 / level: / 3X9 h1,3 gate1,2:a g1,1 s1,4",  # It is not needed.
        "3X5 h1,1 de1 s1,2 / 3X5 dw1:a",  # The level can be restarted.
    ],
)
def test_what_a_player_can_mend_is_no_stranding(text):
    assert not strandings(lines(text))
