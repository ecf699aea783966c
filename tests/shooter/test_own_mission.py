import pytest

from sixrooms.app.settings import Settings
from sixrooms.files import asset_path, read_text
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.formations import by_sector, fits
from sixrooms.shooter.mission import EnemyType, parse_mission
from sixrooms.shooter.ui.arcade import Arcade
from sixrooms.shooter.ui.controls import controls_from
from sixrooms.store.store import Store
from tests.shooter.autopilot import ace, fly, sitting_duck

MISSION = parse_mission(read_text(asset_path("long-way-home.m")).text, "long-way-home.m")


def test_it_has_four_waves_and_a_boss_and_every_type_of_pilot():
    sectors = by_sector(MISSION)
    assert list(sectors) == [1, 2, 3, 4, 5]
    assert all(map(fits, sectors.values()))
    assert {enemy.type for enemy in MISSION.enemies} == set(EnemyType)


@pytest.mark.parametrize(
    ("pilot", "shopping", "result"),
    [
        (ace, "13332", (Phase.WON, 9625, 31850, 1035)),
        (sitting_duck, "", (Phase.LOST, 6293, 4650, 350)),
    ],
)
def test_it_flies_to_the_very_step_as_in_the_first_release(pilot, shopping, result):
    world = fly(Arcade(MISSION, "", controls_from(Settings()), Store()), pilot, shopping)
    assert (world.phase, world.time, world.points, world.money) == result
