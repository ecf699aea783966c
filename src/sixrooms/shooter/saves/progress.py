"""How far a campaign has got: all that its next mission begins with."""

from dataclasses import dataclass

from sixrooms.shooter.content.chapters import CHAPTERS, Difficulty
from sixrooms.shooter.content.wares import FITTINGS
from sixrooms.shooter.engine.drops import MOST_BOMBS
from sixrooms.shooter.engine.state import FEWEST_BOMBS, Ship, World
from sixrooms.shooter.engine.world import new_world

_LARGEST_SUM = 10**9


@dataclass(frozen=True)
class Progress:
    """These are the fields of a stored campaign."""

    won: int
    points: int
    money: int
    bombs: int
    wares: dict[str, int]

    def ship(self) -> Ship:
        """Raises ValueError if no shop could have sold it."""
        ship = Ship(bombs=max(self.bombs, FEWEST_BOMBS))
        for name, grade in self.wares.items():
            for _ in range(grade):
                if name not in FITTINGS or FITTINGS[name].offer(ship).price is None:
                    raise ValueError("its wares cannot be fitted")
                FITTINGS[name].fit(ship)
        return ship

    def check(self) -> None:
        self.ship()
        limits = {"won": len(CHAPTERS) - 1, "bombs": MOST_BOMBS}
        for name in ("won", "points", "money", "bombs"):
            if not 0 <= getattr(self, name) <= limits.get(name, _LARGEST_SUM):
                raise ValueError(f"'{name}' is out of range")

    def next_mission(self, difficulty: Difficulty) -> World:
        chapter = CHAPTERS[self.won]
        world = new_world(chapter.route(), chapter.rules(difficulty), seed=self.won)
        world.ship, world.money = self.ship(), self.money
        world.ship.lives = difficulty.lives
        return world

    def after(self, won: World) -> "Progress":
        ship = won.ship
        return Progress(
            self.won + 1, self.points + won.points, won.money, ship.bombs, {**ship.grades}
        )


START = Progress(won=0, points=0, money=0, bombs=0, wares={})
