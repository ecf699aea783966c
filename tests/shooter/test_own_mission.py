from sixrooms.files import asset_path, read_text
from sixrooms.settings import Settings
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.formations import by_sector, fits
from sixrooms.shooter.mission import EnemyType, parse_mission
from sixrooms.shooter.ui.arcade import Arcade
from sixrooms.shooter.ui.controls import controls_from
from tests.shooter.autopilot import ace, fly, sitting_duck

MISSION = parse_mission(read_text(asset_path("long-way-home.m")), "long-way-home.m")


def test_it_has_four_waves_and_a_boss_and_every_type_of_pilot():
    sectors = by_sector(MISSION)
    assert list(sectors) == [1, 2, 3, 4, 5]
    assert all(map(fits, sectors.values()))
    assert {enemy.type for enemy in MISSION.enemies} == set(EnemyType)


def test_a_simple_pilot_wins_it_in_a_few_minutes():
    world = fly(Arcade(MISSION, "", controls_from(Settings())), ace)
    assert world.phase is Phase.WON
    assert 2 < world.time / 3600 < 5


def test_a_pilot_who_never_moves_outlives_the_first_wave_and_then_loses():
    world = fly(Arcade(MISSION, "", controls_from(Settings())), sitting_duck)
    assert world.phase is Phase.LOST
    assert world.wave > 1
