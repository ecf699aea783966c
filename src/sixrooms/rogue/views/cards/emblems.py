"""A small picture for each of the Delve's things."""

from sixrooms.app.art import (
    BLOOD,
    FLAME,
    GOLD,
    ICE,
    LEAF,
    MAGIC,
    STEEL,
    WATER,
    Shades,
    sheet,
)
from sixrooms.rogue.level.kinds import Kind

_PICTURES = (
    sheet(
        "sword spear axe hammer rapier dagger whip flail",
        """
        |     ▄█|    ▄▄█|▄█▄  █ |███████|     ▄▀|       | ▄▀▀▀▄ |  ▄▀▀▄ |
        |▄  ▄██▀|    ██ |███████|▀▀▀█▀▀▀| ▄ ▄▀  |   ▄██ | █  ▄▀ | █  ▄█▄|
        | ▀██▀  |  ▄▀   |▀█▀  █ |   █   | █▀▄   |▀▄██▀  |▐█▌ █  | █  ███|
        |▄▀ ▀▄  |▄▀     |     █ |   █   |▄▀▀    |▄▀▀▄   |▐█▌  ▀▀| █  ▀ ▀|
        """,
    )
    | sheet(
        "flask scroll key heart shield flame drop leaf",
        """
        |  ▀█▀  | ▄████▄| ▄▀▀▀▄ |▄██▄██▄|█▄▄█▄▄█|  ▀▄   |   █   |  ▄▄███|
        | ▄▀ ▀▄ | █▄▄▄█▀| ▀▄▄▄▀ |███████|███ ███| ▄███ ▄| ▄███▄ |▄██▀▄██|
        |█▄▄▄▄▄█| █▄▄██ |   █▄  | ▀███▀ |▀██ ██▀|███▀███|█ █████|█▀▄███▀|
        |▀█████▀|█████▀ |   █▄▄ |   ▀   |  ▀█▀  |▀█▄ ▄█▀|▀█▄███▀|▄▀▀▀▀  |
        """,
    )
    | sheet(
        "bolt flake skull boot coin eye gem blades",
        """
        |   ▄█▀ |▀▄ █ ▄▀|▄█████▄| ████  | ▄███▄ |  ▄▄▄  | ▄▄▄▄▄ |█▄   ▄█|
        | ▄██▄▄ |▄▄███▄▄|█  █  █| ▄███  |██ ▄▄██|▄▀ ▄ ▀▄|█▄█▄█▄█| ▀█▄█▀ |
        |  ▄█▀  | ▄▀█▀▄ |▀██▀██▀| ████▄▄|██▄  ██|▀▄ ▀ ▄▀| ▀███▀ |▀▄█▀█▄▀|
        | █▀    |▀  ▀  ▀| █▀█▀█ | ██▀███| ▀███▀ |  ▀▀▀  |   ▀   |▄▀▀ ▀▀▄|
        """,
    )
)
_BY_KIND = {
    Kind.POTION: ("flask", MAGIC),
    Kind.SCROLL: ("scroll", GOLD),
    Kind.GOLD: ("coin", GOLD),
    Kind.KEY: ("key", GOLD),
    Kind.WEAPON: ("sword", STEEL),
}
_SUPPLIES = {
    BLOOD: ("healing",),
    GOLD: ("vigour", "lightning"),
    FLAME: ("fire",),
    ICE: ("frost", "stillness"),
    WATER: ("flood", "warding"),
    LEAF: ("growth", "gust"),
    MAGIC: ("gas", "blinking"),
}
_BOONS = {
    ("heart", BLOOD): ("mending",),
    ("heart", GOLD): ("the ox", "triumph"),
    ("heart", ICE): ("second wind", "cold blood"),
    ("blades", BLOOD): ("last stand", "daring"),
    ("blades", GOLD): ("the duel", "the matador"),
    ("blades", MAGIC): ("riposte",),
    ("axe", BLOOD): ("the headsman",),
    ("hammer", GOLD): ("heavy hands", "the anvil", "the ram"),
    ("hammer", FLAME): ("crushing", "stoking"),
    ("hammer", ICE): ("shatter",),
    ("drop", BLOOD): ("first blood",),
    ("drop", WATER): ("the tide", "springs", "undertow", "the cloudburst"),
    ("drop", ICE): ("the thaw",),
    ("flame", FLAME): ("the brand", "the salamander", "embers", "the torch", "wildfire"),
    ("leaf", LEAF): ("the sower", "thorns"),
    ("eye", LEAF): ("ambush",),
    ("eye", MAGIC): ("dazing", "patience"),
    ("skull", MAGIC): ("spores",),
    ("skull", STEEL): ("the reaper",),
    ("flake", ICE): ("frostbite", "the glacier"),
    ("flake", FLAME): ("shrapnel",),
    ("bolt", GOLD): ("the storm",),
    ("boot", ICE): ("light feet", "hoarfrost"),
    ("boot", MAGIC): ("the dancer", "momentum"),
    ("boot", FLAME): ("firewalking",),
    ("shield", WATER): ("the bulwark", "the corner"),
    ("flask", LEAF): ("alchemy", "the brewer"),
    ("coin", GOLD): ("the magpie",),
}


def emblem(kind: Kind, name: str) -> tuple[list[str], Shades]:
    """A thing that has none of its own has its kind's."""
    picture, shades = _BY_KIND.get(kind, ("gem", MAGIC))
    if kind is Kind.BOON:
        picture, shades = next((it for it in _BOONS if name in _BOONS[it]), (picture, shades))
    elif kind is Kind.WEAPON:
        picture = name if name in _PICTURES else picture
    else:
        shades = next((it for it in _SUPPLIES if name in _SUPPLIES[it]), shades)
    return _PICTURES[picture], shades
