"""A feat's medal."""

from sixrooms.app import art
from sixrooms.app.frame import Line

_RIBBON = (
    "▀███▄       ▄███▀",
    "  ▀███▄   ▄███▀  ",
    "    ▀███████▀    ",
)
_DISC = (
    "    ▄▄█████▄▄    ",
    "  ▄████▀▀▀████▄  ",
    " ████▀ ▄█▄ ▀████ ",
    " ████▄ ▀█▀ ▄████ ",
    "  ▀████▄▄▄████▀  ",
    "    ▀▀█████▀▀    ",
)
_RIBBONS = art.BLOOD, art.WATER, art.LEAF, art.MAGIC, art.ICE, art.FLAME


def medal(name: str, is_earned: bool) -> list[Line]:
    ribbon = _RIBBONS[sum(name.encode()) % len(_RIBBONS)]
    shades = (ribbon, art.GOLD) if is_earned else (art.ASH, art.ASH)
    return art.shaded(_RIBBON, shades[0]) + art.shaded(_DISC, shades[1])
