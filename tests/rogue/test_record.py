import pytest

from sixrooms.rogue.record import Record, fresh


class Chest(Record):
    name: str
    gold: int = 0


class Hoard(Chest):
    gems: list[str] = fresh(factory=list)


def test_fields_are_inherited_in_order_and_fresh_defaults_are_not_shared():
    one, other = Hoard("one", 3), Hoard(name="other")
    one.gems.append("ruby")
    assert vars(one) == {"name": "one", "gold": 3, "gems": ["ruby"]}
    assert vars(other) == {"name": "other", "gold": 0, "gems": []}


def test_a_missing_or_unknown_field_is_named():
    with pytest.raises(TypeError, match="Hoard needs name"):
        Hoard()
    with pytest.raises(TypeError, match="Chest has no gems"):
        Chest("one", gems=[])
