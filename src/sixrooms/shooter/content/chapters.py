"""The rules of a single mission, and the campaign's five with their three difficulties."""

from collections.abc import Mapping
from typing import NamedTuple

from sixrooms.files import asset_path
from sixrooms.shooter.content import bosses, enemies
from sixrooms.shooter.engine.route import Route, plan_route
from sixrooms.shooter.engine.state import Kind, Rules
from sixrooms.shooter.mission import EnemyType, read_mission


class Difficulty(NamedTuple):
    """The figures are against the usual."""

    name: str
    lives: int
    shot_speed: float
    reload: float
    boss_hull: float


DIFFICULTIES = (
    Difficulty("easy", lives=3, shot_speed=0.8, reload=1.3, boss_hull=0.8),
    Difficulty("normal", lives=2, shot_speed=1, reload=1, boss_hull=1),
    Difficulty("hard", lives=1, shot_speed=1.15, reload=0.8, boss_hull=1.15),
)

_USUAL_CAST = {
    EnemyType.DRONE: enemies.DRONE,
    EnemyType.LEADER: enemies.LEADER,
    EnemyType.WEAVER: enemies.WEAVER,
    EnemyType.DIVER: enemies.DIVER,
    EnemyType.GUNNER: enemies.GUNNER,
    EnemyType.BOSS: bosses.BOSS,
}
SINGLE_MISSION_RULES = Rules(_USUAL_CAST)


class Chapter(NamedTuple):
    """A mission file, and who plays each of its types."""

    name: str  # Of its file, and of its best scores.
    sky: str
    briefing: str
    cast: Mapping[EnemyType, Kind]
    toughness: float  # Of the small fry, which must keep up with the ship's guns.
    is_windy: bool = False

    @property
    def title(self) -> str:
        return " ".join(self.name.split("-")[1:]).title()

    def route(self) -> Route:
        return plan_route(read_mission(asset_path("shooter", f"{self.name}.m")))

    def rules(self, difficulty: Difficulty) -> Rules:
        kinds = {
            type_: kind._replace(
                hull=int(kind.hull * (difficulty.boss_hull if kind.is_boss else self.toughness)),
                reload=round(kind.reload * difficulty.reload),
            )
            for type_, kind in {**_USUAL_CAST, **self.cast}.items()
        }
        return Rules(kinds, difficulty.shot_speed, self.is_windy)


CHAPTERS = (
    Chapter(
        "1-the-picket",
        "orbit",
        "Squadrons guard the way out. Their leaders always drop something: go up and get it.",
        {EnemyType.BOSS: bosses.WARDEN},
        toughness=1,
    ),
    Chapter(
        "2-the-belt",
        "dust",
        "Rocks hold coins, and split when shot. When the Grinder shudders, get out from under it.",
        {EnemyType.DRONE: enemies.ROCK, EnemyType.BOSS: bosses.GRINDER},
        toughness=1.2,
    ),
    Chapter(
        "3-the-storm",
        "rain",
        "The wind bends every shot, yours and theirs. Watch the rain, and fly upwind of your mark.",
        {EnemyType.BOSS: bosses.KITE},
        toughness=1.5,
        is_windy=True,
    ),
    Chapter(
        "4-the-minefield",
        "nebula",
        "Mines creep towards you, and burst when shot. Mind where your gun is pointing.",
        {EnemyType.DRONE: enemies.MINE, EnemyType.BOSS: bosses.HIVE},
        toughness=1.9,
    ),
    Chapter(
        "5-the-citadel",
        "deck",
        "Find the gate in each wall, or make one. Turrets guard the way to the Core.",
        {
            EnemyType.DRONE: enemies.WALL,
            EnemyType.LEADER: enemies.TURRET,
            EnemyType.BOSS: bosses.CORE,
        },
        toughness=2.2,
    ),
)
