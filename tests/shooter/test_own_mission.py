import pytest

from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.formations import by_sector, fits
from sixrooms.shooter.mission import EnemyType, own_mission
from tests.shooter.autopilot import fly, sitting_duck, veteran
from tests.shooter.player import Player

MISSION = own_mission()


def test_it_has_four_waves_and_a_boss_and_every_type_of_pilot():
    sectors = by_sector(MISSION)
    assert list(sectors) == [1, 2, 3, 4, 5]
    assert all(map(fits, sectors.values()))
    assert {enemy.type for enemy in MISSION.enemies} == set(EnemyType)


@pytest.mark.parametrize(
    ("pilot", "result"),
    [(veteran, (Phase.WON, 9742, 124900, 424)), (sitting_duck, (Phase.LOST, 6293, 5050, 214))],
)
def test_the_same_keys_give_the_same_flight_on_every_machine(pilot, result):
    player = Player(None).press("4")
    world = fly(player, pilot, "224488")
    assert (world.phase, world.time, world.points, world.money) == result
    assert "Long way home" in player.wait(660).text()
