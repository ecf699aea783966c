"""Taking a step toward a goal, with nothing in pursuit."""

from sixrooms.grid import cells
from sixrooms.grid.cells import Cells
from sixrooms.grid.flood import first_steps
from sixrooms.rogue.bots.classic.moves import Move, step
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.screen import SCREEN, around
from sixrooms.rogue.bots.classic.situation import Situation


def walk(now: Situation, goals: Cells) -> Move | None:
    """To the nearest of them, round sleepers if it can. None if there is no way."""
    chart, ground = now.chart, now.walkable & ~now.occupied
    if now.status.suffers(phrases.BLIND):
        ground |= goals & chart.unknown
    goals &= ~now.hero
    wary = first_steps(SCREEN, now.hero, goals, ground & ~now.hazards) if now.hazards else 0
    steps = wary or first_steps(SCREEN, now.hero, goals, ground)

    def merit(cell: Cells) -> tuple[int, bool]:
        """How much it shows, and then whether it is known to hide no trap."""
        return (around(cell) & ~chart.known).bit_count(), bool(cell & chart.trodden)

    return step(max(cells.each(steps), key=merit)) if steps else None
