"""The kinds of ground, and what each lets through."""

from sixrooms.rogue.level.faces import Face, Tone

GROUND: dict[str, "Ground"] = {}  # By code.


class Ground(Face):
    def __init__(
        self,
        name: str,
        glyph: str,
        tone: Tone = Tone.PLAIN,
        *,
        underfoot: bool = False,
        stops_sight: bool = False,
        stops_missiles: bool = False,
        bare: bool = False,  # What is let fall comes to rest here rather than elsewhere.
        hides_items: bool = False,
    ) -> None:
        super().__init__(name, glyph, tone)
        self.underfoot = underfoot
        self.stops_sight, self.stops_missiles = stops_sight, stops_missiles
        self.bare, self.hides_items = bare, hides_items
        GROUND[self.code] = self


ROCK = Ground("rock", " ", stops_sight=True, stops_missiles=True)
WALL = Ground("wall", "-", stops_sight=True, stops_missiles=True)
SIDE_WALL = Ground("side wall", "|", stops_sight=True, stops_missiles=True)
FLOOR = Ground("floor", ".", underfoot=True, bare=True)
HALLWAY = Ground("hallway", "#", underfoot=True, bare=True)
DOOR = Ground("door", "+", Tone.WAY, underfoot=True)
STAIRS = Ground("stairs", "%", Tone.GOOD, underfoot=True, hides_items=True)
TRAP = Ground("trap", "^", Tone.DANGER, underfoot=True, hides_items=True)
