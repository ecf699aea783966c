from pathlib import Path

import pytest

import sixrooms.rogue.classic.content  # noqa: F401  It fills the catalogue.
from sixrooms.chance import Chance
from sixrooms.rogue.classic.levels.generator import LevelRequest, generate_rooms
from sixrooms.rogue.level.building.build import build_level
from sixrooms.rogue.level.faces import drawn
from sixrooms.rogue.level.kinds import Kind
from tests.support import maps
from tests.support.programs import run_apart

CATALOGUE = Path(__file__).with_name("seed_catalogue.txt")


def rooms_at(depth, count=100, **request):
    return [
        generate_rooms(Chance.seeded(seed), LevelRequest(depth, **request)) for seed in range(count)
    ]


def kinds(rooms):
    return [thing.kind for room in rooms for thing in room.things]


@pytest.mark.parametrize("depth", [1, 9, 26, 60])
def test_a_level_fits_the_screen_and_its_goals_need_no_secret_door(depth):
    for rooms in rooms_at(depth):
        level = build_level(rooms, hallways=True)
        assert len([*map(drawn, level.ground)]) <= 20
        assert len(level.ground[0]) <= 80
        goals = [thing.cell for thing in level.things if thing.kind in (Kind.STAIRS, Kind.AMULET)]
        assert len(goals) == (2 if depth >= 26 else 1)
        assert maps.walkable_from([*map(drawn, level.ground)], level.start).issuperset(goals)


def test_darkness_and_secret_doors_come_with_depth():
    def share(depth, has):
        return sum(has(room) for rooms in rooms_at(depth) for room in rooms) / 600

    def hides_a_door(room):
        return any(door.secret for door in room.doors)

    assert share(1, lambda room: room.dark) == share(1, hides_a_door) == 0
    assert share(6, lambda room: room.dark) == pytest.approx(0.5, abs=0.07)
    assert share(11, lambda room: room.dark) == 1
    assert 0.1 < share(11, hides_a_door) < 0.45


def test_half_the_rooms_hold_gold_and_about_as_many_a_monster():
    found = [kind for rooms in rooms_at(3) for kind in kinds(rooms)]
    assert found.count(Kind.GOLD) / 600 == pytest.approx(0.5, abs=0.07)
    assert found.count(Kind.MONSTER) / 600 == pytest.approx(0.525, abs=0.07)


def test_a_level_without_treasure_holds_only_dangers_and_stairs():
    found = {kind for rooms in rooms_at(26, treasure=False) for kind in kinds(rooms)}
    assert found == {Kind.STAIRS, Kind.MONSTER, Kind.TRAP}


def test_when_food_is_owed_the_next_item_is_food():
    for rooms in rooms_at(5, food_first=True):
        items = set(kinds(rooms)) - {Kind.STAIRS, Kind.MONSTER, Kind.TRAP, Kind.GOLD}
        assert Kind.FOOD in items or not items


@pytest.mark.parametrize(
    "entry", CATALOGUE.read_text().split("$ sixrooms ")[1:], ids=lambda e: e[:25]
)
def test_the_seed_catalogue(entry):
    arguments, _, expected = entry.partition("\n")
    assert run_apart("sixrooms", *arguments.split()).stdout == expected
