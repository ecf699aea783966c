"""One try at one mission: its world, its sky, and the score to beat."""

from dataclasses import dataclass

from sixrooms.shooter.engine.state import World
from sixrooms.shooter.saves.record import Record
from sixrooms.shooter.views.skies import Sky


@dataclass
class Flight:
    name: str
    world: World
    sky: Sky
    record: Record
    is_best: bool = False

    def offer_score(self) -> None:
        self.is_best |= self.record.offer(self.world.points)
