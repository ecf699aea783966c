"""The kinds of ground, and what each lets through."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

from sixrooms.rogue.level.faces import Face, Tone


class Hazard(StrEnum):
    """What the ground can do to a creature. How much it hurts is for the rules to say."""

    FIRE = auto()
    LIGHTNING = auto()
    GAS = auto()
    LAVA = auto()
    FALL = auto()


GROUND: dict[str, "Ground"] = {}  # By code.


class Ground(Face):
    def __init__(
        self,
        name: str,
        glyph: str,
        tone: Tone = Tone.PLAIN,
        note: str = "",
        *,
        word: bool = False,  # A room file can paint it, by its name.
        underfoot: bool = False,
        stops_sight: bool = False,
        stops_missiles: bool = False,
        bare: bool = False,  # What is let fall comes to rest here rather than elsewhere.
        hides_items: bool = False,
        slides: bool = False,
        conducts: bool = False,
        hot: bool = False,  # It lights gas beside it.
        takes_boulders: bool = False,
        swallows_boulders: bool = False,
        hazard: Hazard | None = None,  # To whoever is in it.
        trodden: "Ground | None" = None,  # What it becomes underfoot, in heat, frost and time.
        heated: "Ground | None" = None,
        chilled: "Ground | None" = None,
        later: "Ground | None" = None,
    ) -> None:
        super().__init__(name, glyph, tone, note)
        self.word, self.underfoot, self.bare, self.hides_items = word, underfoot, bare, hides_items
        self.stops_sight, self.stops_missiles = stops_sight, stops_missiles
        self.slides, self.conducts, self.hot = slides, conducts, hot
        self.takes_boulders = takes_boulders or swallows_boulders
        self.swallows_boulders, self.hazard = swallows_boulders, hazard
        self.trodden, self.heated, self.chilled, self.later = trodden, heated, chilled, later
        GROUND[self.code] = self

    @property
    def is_gap(self) -> bool:
        """Nobody can walk here, but what flies can cross it and what is knocked can go in."""
        return self.hazard is not None and not self.underfoot


ROCK = Ground("rock", " ", word=True, stops_sight=True, stops_missiles=True)
WALL = Ground("wall", "-", word=True, stops_sight=True, stops_missiles=True)
SIDE_WALL = Ground("side wall", "|", stops_sight=True, stops_missiles=True)
FLOOR = Ground("floor", ".", word=True, underfoot=True, bare=True, takes_boulders=True)
HALLWAY = Ground("hallway", "#", underfoot=True, bare=True)
DOOR = Ground("door", "+", Tone.WAY, underfoot=True)
STAIRS = Ground("stairs", "%", Tone.GOOD, underfoot=True, hides_items=True)
TRAP = Ground("trap", "^", Tone.DANGER, underfoot=True, hides_items=True)

# fmt: off
_flames = partial(
    Ground, glyph="}", tone=Tone.FLAME, note="It hurts, spreads through grass, and burns out.",
    underfoot=True, hot=True, hides_items=True, hazard=Hazard.FIRE, chilled=FLOOR,
)
_EMBERS = _flames("embers", later=FLOOR)
FIRE = _flames("fire", later=_flames("flames", later=_EMBERS))
WATER = Ground(
    "water", "~", Tone.WATER, "It does not burn, and carries lightning to all who stand in it.",
    word=True, underfoot=True, conducts=True, swallows_boulders=True,
)
ICE = WATER.chilled = Ground(
    "ice", "_", Tone.FROST, "Whoever steps on it slides until something stops them. Fire melts it.",
    word=True, underfoot=True, slides=True, takes_boulders=True, heated=WATER,
)
GRASS = Ground(
    "grass", '"', Tone.GROWTH, "It hides what is behind it, burns, and is trodden flat.",
    word=True, underfoot=True, stops_sight=True, takes_boulders=True,
    trodden=FLOOR, heated=FIRE,
)
LAVA = Ground(
    "lava", "&", Tone.HEAT, "It is too hot to cross, and kills what is knocked in.",
    word=True, hot=True, swallows_boulders=True, hazard=Hazard.LAVA, chilled=FLOOR,
)
CHASM = Ground(
    "chasm", ";", Tone.DEPTH, "It is too deep to cross. What is knocked in falls a level.",
    word=True, swallows_boulders=True, hazard=Hazard.FALL,
)
_rime = partial(
    Ground, glyph="_", tone=Tone.FROST, note="It is as slippery as ice, and soon gone.",
    underfoot=True, slides=True, takes_boulders=True, heated=FLOOR,
)
RIME = _rime("rime", later=_rime("old rime", later=_rime("thin rime", later=FLOOR)))
# fmt: on
GATE = Ground(
    "gate",
    "[",
    Tone.LOCK,
    "Walk into it with its key, or find its levers or plates.",
    stops_missiles=True,
)
LOCKED_DOOR = Ground(
    "locked door", "[", Tone.LOCK, GATE.note, stops_sight=True, stops_missiles=True
)
SIGN = Ground("sign", "{", Tone.GEAR, "Walk into it to read it.", stops_missiles=True)
LEVER = Ground("lever", "\\", Tone.WAY, "Walk into it to pull it.", stops_missiles=True)
PULLED_LEVER = Ground("pulled lever", "\\", note="It has done its work.", stops_missiles=True)
CRACKED_WALL = Ground(
    "cracked wall", ":", Tone.WAY, "Walk into it.", stops_sight=True, stops_missiles=True
)
SWITCH = Ground(
    "switch",
    "\\",
    Tone.WAY,
    "Walk into it to open and shut its locks by turns.",
    stops_missiles=True,
)
PERSON = Ground("person", "8", Tone.GOOD, "Walk into them to talk.", stops_missiles=True)
SEAL = Ground(
    "sealed door",
    "[",
    Tone.DANGER,
    "It opens when the fight is won.",
    stops_sight=True,
    stops_missiles=True,
)

PAINTS = {ground.name: ground for ground in GROUND.values() if ground.word}


def codes_where(is_so: Callable[[Ground], object]) -> str:
    """For asking the table about a whole map at once."""
    return "".join(code for code, ground in GROUND.items() if is_so(ground))
