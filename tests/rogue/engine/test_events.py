"""What a view needs in order to show a turn happen: who went where, and who was hurt, in order."""

import pytest

from sixrooms.rogue.engine.actions import OwnMove, Rest, Walk
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.level.geometry import Direction
from tests.rogue.delve.scenes import delve

EAST = Direction.EAST


def shown(game, action):
    """With the columns of its cells."""
    return "; ".join(
        " ".join(
            [
                event.kind.name,
                *([event.monster.kind] if event.monster else []),
                "".join(str(cell.col) for cell in event.cells),
                *[f"-{event.amount}"] * bool(event.amount),
            ]
        )
        for event in act(game.state, action)
        if event.cells
    )


@pytest.mark.parametrize(
    ("room", "keys", "action", "expected"),
    [
        ("3X9 h1,1 ice1,2-1,3", "", Walk(EAST), "SLID 1234"),
        ("3X9 h1,1 boulder1,2", "", Walk(EAST), "ROLLED 23"),
        ("3X9 h1,1 M1,2:puffball", "", Walk(EAST), "WOUNDED puffball 2 -1; SLAIN puffball 2"),
        ("3X9 h1,1 M1,5:boar", "..", Rest(), "KNOCKED boar 5432; HARMED 1 -3"),
        ("3X9 h1,2 M1,5:archer", "..", Rest(), "FLEW 432; HARMED 2 -2"),
        ("3X9 h1,1 M1,5:frog", "..", Rest(), "FLEW 4321; HARMED 1 -2; SLID 1234"),
        ("3X9 h1,2 M1,3:yeti", "..", Rest(), "FLEW 2; HARMED 2 -4; SLID 21; HARMED 1 -1"),
        ("3X9 h1,2 M1,4:magpie", "..", Rest(), "KNOCKED magpie 4321; HARMED 2 -2"),
        (
            "3X9 h1,1 M1,2:yeti lava1,4",
            "",
            OwnMove(EAST),
            "KNOCKED yeti 234; FELL yeti 4; SLAIN yeti 4",
        ),
    ],
)
def test_in_the_delve(room, keys, action, expected):
    assert shown(delve(room, keys), action) == expected


def test_a_ward_leaves_only_the_hp_that_are_really_lost():
    game = delve("3X9 h1,1 M1,2:gargoyle", ".")
    game.state.hero.ward = 2
    assert shown(game, Rest()) == "HARMED 1 -1; WARDED 1 -2"


def test_nothing_is_shown_of_an_unseen_monster():
    game = delve("3X9 h1,1 grass1,5 M1,5:viper", hero="ranger")
    game.state.stage.monsters[1, 5].hit_points = 1
    events = act(game.state, OwnMove(EAST))
    assert [event.kind for event in events if event.cells] == [EventKind.FLEW]
    assert not any(event.monster or event.by for event in events)


def test_under_dice(play):
    game = play("rules: combat\n3X9 h1,1 M1,2:kobold")
    game.state.hero.level, game.state.stage.monsters[1, 2].hit_points = 20, 1
    assert shown(game, Walk(EAST)) == "WOUNDED kobold 2 -1; KILLED kobold 2"
