from itertools import product

from sixrooms.rogue.engine import actions
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.geometry import DIRECTIONS
from sixrooms.rogue.level.kinds import Kind

DART = Item(Kind.WEAPON, "dart")


def every_action():
    aimed = product((actions.Walk, actions.Strike, actions.OwnMove), DIRECTIONS)
    thrown = product((actions.Use, actions.Throw), DIRECTIONS)
    return [
        *(action(way) for action, way in aimed),
        *(action(DART, way) for action, way in thrown),
        *(actions.TakeStairs(up) for up in (False, True)),
        actions.Rest(),
        actions.Take(),
        actions.Use(DART),
        actions.Drop(DART),
    ]


def test_an_action_equals_the_same_action_and_no_other():
    for (place, one), (other_place, other) in product(*(enumerate(every_action()) for _ in "12")):
        assert (one == other) == (place == other_place), (one, other)
    assert len({*every_action(), *every_action()}) == len(every_action())


def test_no_action_counts_as_false():
    assert all(every_action())
