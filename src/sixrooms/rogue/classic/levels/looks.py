"""What magic things look like before they are known. Each game deals these out afresh."""

from sixrooms.chance import Chance
from sixrooms.rogue.classic.catalogue import ITEMS
from sixrooms.rogue.level.kinds import Kind

_COLOURS = (
    "amber black blue bubbling cloudy crimson golden green grey milky "
    "murky orange pink purple silver smoking violet yellow"
)
_TITLES = (
    "ABRAX BEL-OTH CINDRA DRUMOK ELVATH FOZZIM GRELKA HUMBRA IXTLAN JORVU "
    "KAZMIR LUMEX MORDAI NIPTUK OVRIM PELGOR RUNKA SOLVEK THRIX VOMBAT"
)
_STONES = (
    "agate amethyst coral diamond emerald garnet jade jet moonstone onyx opal pearl ruby "
    "sapphire topaz"
)
_METALS = "brass bronze copper glass iron pewter steel tin"
_WOODS = "ash birch cedar ebony hazel oak willow yew"

LOOKS = {
    Kind.POTION: [f"{colour} potion" for colour in _COLOURS.split()],
    Kind.SCROLL: [f"scroll titled {title}" for title in _TITLES.split()],
    Kind.RING: [f"{stone} ring" for stone in _STONES.split()],
    Kind.WAND: [f"{metal} wand" for metal in _METALS.split()]
    + [f"{wood} staff" for wood in _WOODS.split()],
}


def deal_looks(chance: Chance) -> dict[Kind, dict[str, str]]:
    return {
        kind: dict(zip(ITEMS[kind], chance.shuffled(looks), strict=False))
        for kind, looks in LOOKS.items()
    }
